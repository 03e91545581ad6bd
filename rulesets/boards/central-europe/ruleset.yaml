format: 1
name: Central Europe
about: Plenty of coal. Nuclear plants need a house in the right country, and Wien makes garbage cheaper.
extends: recharged
map: central-europe
facts:
  summary: All rules and tables, from Eric Postpischil's summary of the rule sheet for the classic edition.
  our_reading: On recharged, the board keeps its own opening fuel market and rules.

opening_price: {coal: 1, oil: 3, garbage: 7, uranium: 8}
refill:
  coal:
    2 players: {step 1: 4, step 2: 5, step 3: 3}
    3 players: {step 1: 5, step 2: 6, step 3: 3}
    4 players: {step 1: 6, step 2: 7, step 3: 5}
    5 players: {step 1: 7, step 2: 8, step 3: 5}
    6 players: {step 1: 8, step 2: 10, step 3: 6}
  oil:
    2 players: {step 1: 1, step 2: 2, step 3: 3}
    3 players: {step 1: 2, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 4, step 3: 5}
    6 players: {step 1: 4, step 2: 5, step 3: 6}
  garbage:
    2 players: {step 1: 1, step 2: 3, step 3: 3}
    3 players: {step 1: 1, step 2: 3, step 3: 3}
    4 players: {step 1: 2, step 2: 4, step 3: 4}
    5 players: {step 1: 3, step 2: 4, step 3: 5}
    6 players: {step 1: 3, step 2: 6, step 3: 6}
  uranium:
    2 players: {step 1: 1, step 2: 1, step 3: 1}
    3 players: {step 1: 1, step 2: 1, step 3: 1}
    4 players: {step 1: 1, step 2: 2, step 3: 1}
    5 players: {step 1: 2, step 2: 2, step 3: 2}
    6 players: {step 1: 2, step 2: 3, step 3: 2}

attributes:
  region: {nuclear: false}
regions:
  czechia: {nuclear: true}
  hungary: {nuclear: true}
  slovakia: {nuclear: true}

rules:
  nuclear-ban:
    says: A uranium plant is only for players with a house in Czechia, Hungary or Slovakia.
    rule: |
      forbid offer, bid when plant burns uranium and not any(city.region.nuclear for city in player.cities)
  wien-garbage:
    says: A player with a house in Wien pays 1 less for each garbage token.
    rule: |
      fuel_price = inherited - 1 when fuel == garbage and player has "Wien"
