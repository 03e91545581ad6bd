format: 1
name: Border toll
about: Crossing from one region into another costs more.
rules:
  border-toll:
    says: A link between two regions costs 3 more.
    rule: |
      link_cost = inherited + 3 when inherited != none and origin.region != destination.region
