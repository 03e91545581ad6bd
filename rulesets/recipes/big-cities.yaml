format: 1
name: Big cities
about: Berlin and Hamburg have room for two from the start, at a price.
city_groups:
  big:
    says: It takes two houses in Step 1, and four in all.
    cities: [Berlin, Hamburg]
    slots: [{price: 15}, {price: 15}, {price: 20, step: 2}, {price: 25, step: 3}]
