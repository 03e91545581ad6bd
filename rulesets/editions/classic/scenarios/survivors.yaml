# Mutants that no scenario catches, and why.
"minimum-rule: 1 -> 2 in `while any(plant.number <= most_cities for plant in take(market, 1))`":
  The market is sorted, so the second plant is too low only if the first is.
