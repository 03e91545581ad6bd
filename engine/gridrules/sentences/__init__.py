"""Rules as plain English: reads any rule back, and builds one from phrases with blanks."""
