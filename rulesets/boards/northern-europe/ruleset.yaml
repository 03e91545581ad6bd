format: 1
name: Northern Europe
about: Each region in play brings two plants of its own. Nuclear plants need a city in the right country.
extends: recharged
map: northern-europe
facts:
  summary: Each region replaces two plants. The ban on uranium plants.
  single_source: >
    The map, the fuel figures and the twelve cards, from boardgamers/powergrid. That the new 18 and 26 burn oil is
    doubtful, since it first had them burn coal.

opening_price: {coal: 3, garbage: 5, uranium: 7}
refill:
  coal:
    2 players: {step 1: 2, step 2: 4, step 3: 3}
    3 players: {step 1: 3, step 2: 4, step 3: 4}
    4 players: {step 1: 4, step 2: 5, step 3: 5}
    5 players: {step 1: 4, step 2: 5, step 3: 6}
    6 players: {step 1: 6, step 2: 8, step 3: 5}
  oil:
    2 players: {step 1: 1, step 2: 2, step 3: 3}
    3 players: {step 1: 2, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 4, step 3: 5}
    6 players: {step 1: 4, step 2: 5, step 3: 6}
  garbage:
    2-3 players: {step 1: 1, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 3, step 3: 5}
    6 players: {step 1: 3, step 2: 5, step 3: 6}
  uranium:
    2-3 players: {step 1: 1, step 2: 2, step 3: 2}
    4 players: {step 1: 2, step 2: 3, step 3: 2}
    5 players: {step 1: 2, step 2: 4, step 3: 3}
    6 players: {step 1: 2, step 2: 4, step 3: 4}
plants:
  norway_7: {name: Norway, number: 7, powers: 1}
  norway_46: {name: Norway, number: 46, powers: 6}
  denmark_19: {name: Denmark, number: 19, fuel: oil, burns: 2, powers: 4}
  denmark_26: {name: Denmark, number: 26, fuel: oil, burns: 3, powers: 5}
  south_sweden_10: {name: South Sweden, number: 10, fuel: uranium, burns: 2, powers: 3}
  south_sweden_39: {name: South Sweden, number: 39, powers: 5}
  north_sweden_21: {name: North Sweden, number: 21, powers: 2}
  north_sweden_25: {name: North Sweden, number: 25, fuel: uranium, burns: 1, powers: 4}
  finland_32: {name: Finland, number: 32, fuel: garbage, burns: 2, powers: 6}
  finland_44: {name: Finland, number: 44, fuel: uranium, burns: 1, powers: 7}
  baltics_18: {name: Baltic states, number: 18, fuel: oil, burns: 1, powers: 3}
  baltics_22: {name: Baltic states, number: 22, powers: 3}
tables:
  regional_plants:
    says: The plants that a region brings into the game.
    by: [region]
    type: list of plant
    values:
      norway: [norway_7, norway_46]
      denmark: [denmark_19, denmark_26]
      south-sweden: [south_sweden_10, south_sweden_39]
      north-sweden: [north_sweden_21, north_sweden_25]
      finland: [finland_32, finland_44]
      baltics: [baltics_18, baltics_22]
attributes:
  region: {nuclear: true}
regions:
  norway: {nuclear: false}
  denmark: {nuclear: false}

rules:
  regional-plants:
    says: Each plant of a region in play takes the place of the usual plant with its number, wherever that lies.
    rule: |
      value regional(plant: plant): bool = any(plant in regional_plants(region) for region in map_regions)
      unused_plants = inherited + [plant for plant in plants if regional(plant)]
      on opening_moves:
          for region in regions:
              for card in regional_plants(region):
                  for usual in [plant for plant in plants if plant.number == card.number and not regional(plant)]:
                      swap(usual, card)
  nuclear-countries:
    says: A uranium plant is only for players with a city in Sweden, Finland or the Baltic states.
    rule: |
      forbid offer, bid when plant burns uranium and not any(city.region.nuclear for city in player.cities)
