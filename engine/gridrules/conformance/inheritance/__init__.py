"""What an author's rules make of the scenarios that they inherit, and which outcomes they have accepted."""
