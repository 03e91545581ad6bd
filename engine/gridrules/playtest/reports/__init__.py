"""A playtest's report for people: its wording and tables, and the page that shows them."""
