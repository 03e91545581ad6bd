"""The table in a browser. Nothing here is public, its routes included."""
