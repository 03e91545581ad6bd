"""Where the cities, links and land of a map stand on the printed board."""
