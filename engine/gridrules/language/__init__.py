"""The rule language: parsing, checking and compiling. It knows nothing of the game."""
