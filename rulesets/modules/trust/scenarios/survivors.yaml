# Mutants that no scenario catches, and why.
"trust-takes-plant: < -> <= in `elif wanted != none and any(own.sort_key < wanted.sort_key for own in trust.plants)`":
  No two plants sort alike.
"trust-follows-house: without the `when` of `on house_built when slot == first_slot`":
  A house takes the cheapest empty slot, so after one on a dearer slot the 15 slot is full.
