format: 1
name: Border toll
about: Crossing from one region into another costs more.
tables:
  border_toll: {says: The toll between two regions., values: 3}
rules:
  border-toll:
    says: A link between two regions costs {border_toll} more.
    rule: |
      link_cost = inherited + border_toll when inherited != none and origin.region != destination.region
waive:
  "A path stays in the zone, even if a way outside it is cheaper (ruling 13)": Some links cost more.
  "Anna adds Düsseldorf and Köln for 36 in Step 2, on the recharged map (rulebook example)": Some links cost more.
  "Anna's and Bob's building costs in Step 1, on the recharged map (rulebook example)": Some links cost more.
