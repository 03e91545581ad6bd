"""Looks for what a sharp player would find: lopsided figures, money pumps and winning habits, each with its cause."""
