"""The table: a game in the browser, with a link for each seat."""
