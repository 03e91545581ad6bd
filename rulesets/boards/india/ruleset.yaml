format: 1
name: India
about: Fuel is rationed by price and bought a token at a time. Building too fast brings a power cut.
extends: recharged
map: india
facts:
  summary: There are power cuts, and the fuel market is restricted.
  single_source: >
    The map, every figure and all other rules, from boardgamers/powergrid. The payment after a power cut in the
    last round is doubtful, since a power cut then brings money.
  our_reading: >
    A run that would leave a player unable to power the most cities is refused. The Trust obeys the price cap,
    takes all its fuel on its first visit, and does not count for a power cut.

fuels:
  uranium: {tokens: 8}
fuel_markets:
  main:
    tracks:
      coal: {1-2: 4, 7-8: 2}
      garbage: {1-6: 4, 7-8: 0}
      uranium: {10-16: 0}
opening_price: {oil: 2, garbage: 2, uranium: 6}
refill:
  coal:
    2 players: {step 1: 4, step 2: 5, step 3: 4}
    3 players: {step 1: 5, step 2: 6, step 3: 4}
    4 players: {step 1: 6, step 2: 7, step 3: 5}
    5 players: {step 1: 7, step 2: 8, step 3: 6}
    6 players: {step 1: 8, step 2: 10, step 3: 7}
  oil:
    2 players: {step 1: 1, step 2: 2, step 3: 2}
    3 players: {step 1: 2, step 2: 2, step 3: 2}
    4 players: {step 1: 2, step 2: 3, step 3: 3}
    5 players: {step 1: 3, step 2: 4, step 3: 4}
    6 players: {step 1: 4, step 2: 5, step 3: 5}
  garbage:
    2 players: {step 1: 1, step 2: 3, step 3: 4}
    3 players: {step 1: 1, step 2: 3, step 3: 4}
    4 players: {step 1: 3, step 2: 4, step 3: 6}
    5 players: {step 1: 4, step 2: 5, step 3: 7}
    6 players: {step 1: 4, step 2: 7, step 3: 9}
  uranium:
    2 players: {step 1: 1, step 2: 1, step 3: 1}
    3 players: {step 1: 1, step 2: 1, step 3: 1}
    4 players: {step 1: 1, step 2: 2, step 3: 1}
    5 players: {step 1: 2, step 2: 2, step 3: 2}
    6 players: {step 1: 2, step 2: 3, step 3: 2}
unused_plants: [11]
tables:
  price_cap:
    says: The highest price at which a token can be bought.
    type: number or none
    values: {step 1: 3, step 2: 5, step 3: null}

rules:
  poor-garbage:
    says: A garbage plant burns one token more than printed, but stores no more than usual.
    rule: |
      fuel_needed = inherited + 1 when plant burns garbage
  price-cap:
    says: Until Step 3, a token that costs more than the price cap cannot be bought.
    rule: |
      forbid buy when price_cap != none and price > price_cap
  one-token-a-visit:
    says: Fuel is bought one token at a time, round and round, until everyone has passed.
    rule: |
      turn_over = true when phase == "resources"
  power-cut:
    says: >
      A round in which more houses are built than twice the number of players has a power cut. Everyone's
      income then falls by 3 for each city of their network, but not below 0.
    rule: |
      var new_houses: number = 0 reset each round
      on house_built:
          new_houses = new_houses + 1
      value power_cut: bool = new_houses > 2 * count(players)
      income = max(0, inherited - 3 * network_size(player)) when power_cut
  last-power-cut:
    says: If the last round has a power cut, its reduced income is paid before money breaks ties.
    rule: |
      on game_end when power_cut:
          for player in players:
              pay(player, income(player, can_power(player)))
  duty-to-power:
    says: A player must power as many of their cities as their plants and fuel allow.
    rule: |
      forbid run when still_possible < can_power(player)
      forbid end_powering when powered(player) < can_power(player)
