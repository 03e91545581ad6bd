"""Running one scenario or saved game, and telling what happened in it."""
