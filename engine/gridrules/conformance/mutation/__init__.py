"""How well the scenarios guard the rules: coverage, and small mistakes made on purpose."""
