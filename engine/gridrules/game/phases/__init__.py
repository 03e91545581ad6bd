"""One file for each kind of phase. A phase lists and refuses moves by the same tests."""
