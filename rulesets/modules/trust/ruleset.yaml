format: 1
name: The Trust
about: An automatic third company for two players. It blocks cities, and takes plants and fuel for nothing.
players: 2
facts:
  rulebook: The 2018 rulebook.

owners:
  trust: {name: Trust, says: The automatic third company.}

rules:
  trust-is-second:
    says: The Trust is second in the player order, always.
    rule: |
      turn_order = take(inherited, 1) + [trust] + drop(inherited, 1)
  trust-houses:
    says: The Trust has 16 houses.
    rule: |
      house_limit = 16 when player == trust
  trust-slots:
    says: The Trust uses only slots priced like the first two of an ordinary city, the 10 and the 15.
    rule: |
      value first_slot: number = min(slot_prices)
      value second_slot: number or none = nth(slot_prices, 2)
  trust-opening:
    says: >
      The players put six Trust houses on 10 slots, in six linked cities: the first player one, then each
      player two, then the second player the last.
    rule: |
      value trust_sites: list of city = [
          city for city in cities
          if first_slot in empty_slots(city) and not trust has city
          and (count(trust.cities) == 0 or any(trust has other for other in city.neighbours))
      ]
      on opening_moves:
          for place in [1, 2, 2, 1, 1, 2]:
              ask nth(order, place) "Choose a city for a house of the Trust, next to any that it has." for city in trust_sites:
                  place_house(trust, city, first_slot)
  trust-takes-plant:
    says: >
      Once a round, after the first sale or the first pass, the Trust takes the highest plant on offer. With
      three plants, it does so only to replace its lowest with a higher one.
    rule: |
      var trust_had_its_chance: bool = false reset each round
      on sale_over, opted_out when not trust_had_its_chance:
          trust_had_its_chance = true
          let wanted = highest(available)
          if count(trust.plants) < 3:
              move wanted to trust
          elif wanted != none and any(own.sort_key < wanted.sort_key for own in trust.plants):
              move lowest(trust.plants) to box
              move wanted to trust
  trust-takes-fuel:
    says: >
      The Trust takes fuel from the market for one run of each plant, lowest plant first. A hybrid takes its
      fuels in turn, and the other one when one is not to be had.
    rule: |
      value trust_source: source or none = first(sources)
      procedure take_for_trust(source: source, choices: list of fuel):
          take_fuel(trust, source, first(fuel for fuel in choices if for_sale(trust, source, fuel)))
      on automatic_turn when player == trust and phase == "resources" and trust_source != none:
          for plant in trust.plants:
              for token in numbers(1, fuel_needed(trust, plant)):
                  take_for_trust(trust_source, rotated(plant.fuels, token))
  trust-follows-house:
    says: A player's house on a 10 slot brings a Trust house onto the city's 15 slot.
    rule: |
      on house_built when slot == first_slot:
          place_house(trust, city, second_slot)
  trust-burns-fuel:
    says: In the bureaucracy phase, all the Trust's fuel returns to the supply.
    rule: |
      on automatic_turn when player == trust and phase == "bureaucracy":
          for fuel in fuels:
              return_fuel(trust, fuel, held(trust, fuel))
