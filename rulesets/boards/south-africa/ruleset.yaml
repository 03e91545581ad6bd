format: 1
name: South Africa
about: Plenty of coal, with a storage that always sells it. Six neighbouring countries each take one house.
extends: recharged
map: south-africa
facts:
  publisher: There are six links abroad, and much coal.
  single_source: >
    The map, every figure and all other rules, from boardgamers/powergrid. That two classic players end at 18 cities
    is doubtful.
  our_reading: Coal lost by scrapping goes to the storage too. The Trust and default starting cities stay at home.

opening_price: {oil: 4, garbage: 5, uranium: 12}
refill:
  coal:
    2-3 players: {step 1: 4, step 2: 7, step 3: 5}
    4 players: {step 1: 5, step 2: 8, step 3: 6}
    5 players: {step 1: 6, step 2: 9, step 3: 7}
    6 players: {step 1: 7, step 2: 10, step 3: 8}
  oil:
    2-3 players: {step 1: 1, step 2: 2, step 3: 1}
    4 players: {step 1: 2, step 2: 3, step 3: 2}
    5 players: {step 1: 2, step 2: 4, step 3: 3}
    6 players: {step 1: 4, step 2: 5, step 3: 4}
  garbage:
    2-3 players: {step 1: 1, step 2: 3, step 3: 3}
    4 players: {step 1: 2, step 2: 4, step 3: 4}
    5 players: {step 1: 3, step 2: 4, step 3: 5}
    6 players: {step 1: 3, step 2: 6, step 3: 6}
  uranium:
    2-3 players: {step 1: 1, step 2: 1, step 3: 2}
    4 players: {step 1: 2, step 2: 2, step 3: 3}
    5 players: {step 1: 2, step 2: 3, step 3: 3}
    6 players: {step 1: 2, step 2: 3, step 3: 4}
unused_plants: [7]
end_cities: {2 players: 18}
fuel_markets:
  storage:
    says: The coal storage, which is the coal supply. It sells even while the market has coal.
    via: true
    sells_supply: {coal: 8}
city_groups:
  abroad:
    says: A neighbouring country, with one free slot.
    cities: [Botswana, Eswatini, Lesotho, Mozambique, Namibia, Zimbabwe]
    slots: [{price: 0, step: 1}]

rules:
  start-at-home:
    says: No network can start abroad.
    rule: |
      forbid build when city.abroad and count(player.cities) == 0
      forbid choose when city.abroad and phase == "setup"
