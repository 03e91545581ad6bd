"""The workshop: all that a designer does, in a browser. The files in the folder stay the only truth."""
