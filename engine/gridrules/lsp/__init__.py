"""The language server, for authors who write the files in an editor of their own."""
