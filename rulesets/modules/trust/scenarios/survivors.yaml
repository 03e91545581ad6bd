# Mutants that no scenario catches, and why.
"trust-takes-plant: < -> <= in `elif wanted != none and any(own.number < wanted.number for own in trust.plants)`":
  No two plants have the same number.
"trust-takes-fuel: - -> + in `take_for_trust(trust_source, drop(plant.fuels, (token - 1) % count(plant.fuels)) + plant.fuels)`":
  No printed plant has more than two fuels, and with two, one back and one forward are the same.
"trust-follows-house: without the `when` of `on house_built when slot == first_slot`":
  A house takes the cheapest empty slot, so after one on a dearer slot the 15 slot is full.
