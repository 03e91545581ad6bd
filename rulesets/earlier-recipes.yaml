# What release 0.2.0 pasted into a variant with a recipe, and the recipe no longer has. It goes when the recipe is removed.
wider-market:
  - [current_market_size, round 6+]
