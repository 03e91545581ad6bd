format: 1
name: The Lakes
about: A board with components of every kind.
extends: classic
map: ../maps/lakes.yaml
players: 2-4
modules: [../modules/taxes.yaml]
incompatible:
  default-starting-cities: The ferry decides where networks start.
facts:
  rulebook: None.
  publisher: None.
  summary: None.
  single_source: None.
  our_reading: Invented for these tests.

start_money: 55
house_limit: 14
plant_limit: {2 players: 4, 3-4 players: {step 1-2: 3, step 3: 4}}
money_hidden: false
regions_in_play: {2-3 players: 3, 4 players: 4}
step_2_cities: 4
end_cities: {2 players: 12, 3-4 players: 11}
payment: {0: 12, 20+: 160}
market_size: 7
current_market_size: 3
unused_plants: [50]
opening_plants: [11]
top_plants: [18, 13]

fuels:
  peat: {tokens: 18, colour: "#3f8fd2", says: Cut from the bog.}
fuel_markets:
  main:
    tracks:
      peat: {3-8: 3}
      uranium: {16: 0}
  depot:
    says: Oil at one price.
    via: true
    sells_supply: {oil: 6}
opening_price: {peat: 4, uranium: 10}
refill:
  peat: {round 1-3: 1, round 4+: 3}
  coal: {step 1: 6}
plants:
  9: {fuel: peat}
  41: {fuel: [oil, peat], burns: 2, powers: 6}
  42: remove
  20: {prestige: 2}
slots: [{price: 8, step: 1}, {price: 14, step: 2}, {price: 20, step: 3}]
city_groups:
  port:
    says: It has a harbour.
    cities: [Alder, Kelp, Quince]
    slots: [{price: 5}, {price: 20, step: 2}]
attributes:
  region: {toll: 0}
  city: {capital: false}
  plant: {prestige: 0}
regions:
  south: {toll: 2}
cities:
  Oak: {capital: true, slots: [{price: 20}, {price: 20}]}
routes:
  boat: {says: Reach a ferry city by water.}
piles:
  museum: {sorted: true, says: Scrapped plants.}
  vault: {hidden: true, says: A plant that waits for Step 2.}
cards:
  storm: {says: Every player loses a little money.}

tables:
  subsidy:
    says: What the state pays for a network of this size.
    by: [cities]
    values: {0-3: 4, 4+: 0}
  price_cap: {says: The dearest token allowed., type: number or none, values: {step 1: 10, step 2-3: null}}
  fare: {says: The boat's fare., by: [region], values: {north: 9, east: 9, south: 9, far-west: 7}}
  dirty: {says: Whether a fuel smokes., by: [fuel], type: bool, values: {coal: true, oil: true, garbage: false, uranium: false, peat: true}}
  spas: {says: Cities that pay a builder., type: list of city, values: [Birch, Maple]}
  milestone: {says: The network that earns a prize., reachable_in_step: 1, values: 3}

disable: [nothing-sold, discount-unsold]
rules:
  boats:
    says: A player with a network may reach a ferry city for the fare.
    rule: |
      route_cost = fare(city.region) when route == boat and city.ferry and count(player.cities) > 0
  tolls:
    says: Links into the south pay its toll, and hills cost 1 more.
    rule: |
      link_cost = cost + destination.region.toll
      slot_price = inherited + 1 when city.land == "hills" and not city.port
  cap:
    says: Nobody may pay more than the cap for a token.
    rule: |
      forbid buy when price_cap != none and price > price_cap
  grants:
    says: Small networks, spas, capitals, wind and prestige bring money.
    rule: |
      income = inherited + subsidy(count(player.cities)) + sum(p.prestige for p in player.plants)
      on house_built:
          if city in spas or city.capital:
              pay(player, city.people)
          elif city.region.windy and count(player.cities) == milestone:
              pay(player, 3)
      on plant_run when any(dirty(f) for f in plant.fuels) and player.money > 0:
          charge(player, 1)
  exhibits:
    says: Scrapped plants go to the museum.
    rule: |
      on plant_scrapped:
          move plant to museum
  locked-away:
    says: Plant 27 waits in the vault, and tops the deck in Step 2.
    after: gather-plants
    before: [step-2]
    rule: |
      on gather_cards:
          move 27 to vault
          move storm to deck
      on step_start when step == 2:
          move vault to top of deck
  weather:
    says: The storm costs each player 2, and is replaced.
    before: minimum-rule
    rule: |
      on card_drawn when card == storm:
          move storm to box
          for player in players:
              charge(player, min(2, player.money))
          draw_plant()
          stop
  spare-the-storm:
    says: The storm is never removed at set-up.
    rule: |
      removable = false when plant == storm

sections:
  - when: {edition: classic}
    cards_removed: {2-3 players: 12, 4 players: 9}
  - when: {edition: classic, players: 2}
    start_money: 60
  - when: {module: nuclear-phase-out}
    opening_price: {uranium: 8}
