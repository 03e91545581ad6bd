"""Edits by meaning: where each thing is mentioned, and changes to an author's files that keep their layout."""
