"""Reports and pages as typed blocks, and their writers for the terminal, HTML and Markdown."""
