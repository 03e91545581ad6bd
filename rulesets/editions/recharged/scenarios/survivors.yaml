# Mutants that no scenario catches, and why.
"discount-knocked-off: < -> <= in `on card_drawn when discount != none and card.number < discount.number`":
  No two plants have the same number.
