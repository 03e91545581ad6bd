format: 1
name: Solo
about: One player against an automatic rival, whose habits are three tiles drawn at the start.
extends: classic/germany
players: 1
end_cities: 17
incompatible:
  fast-bid: The Automaton makes no sealed bids, so you would win every plant at its least bid.
owners:
  rival: {name: Automaton, says: "The automatic rival, and the second player.", competes: true}
cards:
  thrifty: {name: Thrifty, says: It bids up to 2 over a plant's number.}
  bold: {name: Bold, says: "It bids up to a plant's number, and 3 for each city that it powers."}
  lean: {name: Lean, says: It buys fuel for one run.}
  hoarder: {name: Hoarder, says: It buys fuel for two runs.}
  careful: {name: Careful, says: It builds only what its plants can power.}
  eager: {name: Eager, says: It builds up to two cities beyond what its plants can power.}

rules:
  draw-tiles:
    says: At the start, the Automaton gets one tile each for bidding, buying and building, at random.
    rule: |
      procedure draw_tile(tiles: list of card):
          pick tile in tiles:
              move tile to rival
      on opening_moves:
          draw_tile([thrifty, bold])
          draw_tile([lean, hoarder])
          draw_tile([careful, eager])
  automaton-wants:
    says: >
      The Automaton wants a plant while it can power at most two cities more than it has, if that plant powers more than
      the one it would scrap, its weakest. It offers the strongest such plant that it can pay for.
    rule: |
      value capacity: number = sum(plant.powers for plant in rival.plants)
      value weakest: plant or none = first(plant for plant in rival.plants by least plant.powers)
      value to_beat: number = weakest.powers otherwise 0 if count(rival.plants) >= plant_limit(rival) else 0
      value wants(plant: plant): bool = capacity <= network_size(rival) + 2 and plant.powers > to_beat
      wanted_plant = first(p for p in available if wants(p) and p.number <= rival.money by most p.powers)
      plant_to_scrap = weakest
  automaton-bids:
    says: The Automaton bids for a plant that it wants, as far as its bidding tile says.
    rule: |
      bid_limit = plant.number + (3 * plant.powers if rival has bold else 2) when wants(plant)
  automaton-buys:
    says: The Automaton buys the cheapest fuel for each plant, for as many runs as its buying tile says.
    rule: |
      value fuel_wanted(plant: plant): number = (2 if rival has hoarder else 1) * sum(
          other.burns for other in rival.plants if any(fuel in plant.fuels for fuel in other.fuels)
      )
      on automatic_turn when phase == "resources":
          for plant in reversed(rival.plants):
              for token in numbers(1, fuel_wanted(plant) - sum(held(rival, fuel) for fuel in plant.fuels)):
                  buy_fuel(rival, first(fuel for fuel in plant.fuels by least token_cost(rival, fuel) otherwise 99))
  automaton-builds:
    says: The Automaton builds in the cheapest city, again and again, as far as its building tile says.
    rule: |
      value next_city: city or none = first(
          city for city in cities if house_cost(rival, city) != none
          by least house_cost(rival, city) otherwise 0, most count(city.neighbours)
      )
      on automatic_turn when phase == "build":
          for house in numbers(1, capacity + (2 if rival has eager else 0) - network_size(rival)):
              build_house(rival, next_city)
  automaton-powers:
    says: The Automaton runs its plants, highest first, until its cities are powered, and is paid as usual.
    rule: |
      on automatic_turn when phase == "bureaucracy":
          for plant in reversed(rival.plants):
              if powered(rival) < network_size(rival):
                  run_plant(rival, plant)
          collect_income(rival)
