# Mutants that no scenario catches, and why.
"discount-knocked-off: < -> <= in `on card_drawn when discount != none and card.sort_key < discount.sort_key`":
  No two plants sort alike.
