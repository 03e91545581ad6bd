# Mutants that no scenario catches, and why.
"ecological-fifth-plant: < -> <= in `available = inherited + [fifth_plant] when step < 3 and fifth_plant.fuel_free`":
  In Step 3 the fifth plant is available anyway.
"ecological-fifth-plant: 3 -> 4 in `available = inherited + [fifth_plant] when step < 3 and fifth_plant.fuel_free`":
  In Step 3 the fifth plant is available anyway.
