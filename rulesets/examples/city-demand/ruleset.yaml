format: 1
name: City demand
about: Big cities take more power and pay more, so a player who is short of power chooses which cities to light.
extends: recharged/germany
players: 3-6

attributes:
  city: {demand: 1}
cities:
  Berlin: {demand: 3}
  Hamburg: {demand: 2}
  München: {demand: 2}
  Köln: {demand: 2}
  Frankfurt-M: {demand: 2}
  Essen: {demand: 2}

rules:
  city-demand:
    says: It takes as much power to light a city as its demand, which is 1 unless more is printed.
    rule: |
      power_demand = city.demand
  big-cities-pay:
    says: A lit city counts as one for income, and pays 9 more for each power that it takes beyond the first.
    rule: |
      income = inherited + 9 * sum(city.demand - 1 for city in lit_cities(player))
