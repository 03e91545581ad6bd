format: 1
name: Big cities
about: Some cities have room for more houses, at a price.
city_groups:
  big:
    says: It has room for four houses.
    cities: [Berlin, Hamburg]
    slots: [{price: 15}, {price: 15}, {price: 20, step: 2}, {price: 25, step: 3}]
