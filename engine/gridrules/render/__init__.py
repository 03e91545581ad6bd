"""Boards, sheets and reports as pictures and pages."""
