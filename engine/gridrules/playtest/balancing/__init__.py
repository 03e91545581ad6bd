"""The search for the smallest changes that bring a ruleset to a target."""
