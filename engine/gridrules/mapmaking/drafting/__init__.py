"""A playable map from nothing but the name of a place: its towns, links, costs, mountains and regions."""
