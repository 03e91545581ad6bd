format: 1
name: UK & Ireland
about: Two islands, with a network on each. The Republic of Ireland has no nuclear power, and Step 3 comes early.
extends: recharged
map: uk-ireland
facts:
  summary: A network on each island, the ban on uranium plants, and that a full zone starts Step 2.
  single_source: >
    The map, the fuel figures, the zones, the crossing, the place of the Step 3 card and the smaller end size, from
    boardgamers/powergrid. That two classic players need 10 cities for Step 2 is doubtful.
  our_reading: The Trust's houses count towards a full zone.
known_flaws:
  lock-out: The only source lets a network on the other island start in an empty city alone, and we keep to it.

opening_price: {garbage: 5, uranium: null}
refill:
  coal:
    2 players: {step 1: 3, step 2: 4, step 3: 3}
    3 players: {step 1: 3, step 2: 5, step 3: 3}
    4 players: {step 1: 4, step 2: 6, step 3: 4}
    5 players: {step 1: 4, step 2: 7, step 3: 5}
    6 players: {step 1: 6, step 2: 8, step 3: 6}
  oil:
    2 players: {step 1: 2, step 2: 3, step 3: 2}
    3 players: {step 1: 2, step 2: 4, step 3: 2}
    4 players: {step 1: 3, step 2: 5, step 3: 3}
    5 players: {step 1: 4, step 2: 6, step 3: 4}
    6 players: {step 1: 5, step 2: 7, step 3: 5}
  garbage:
    2-3 players: {step 1: 1, step 2: 2, step 3: 2}
    4 players: {step 1: 2, step 2: 3, step 3: 3}
    5 players: {step 1: 3, step 2: 3, step 3: 5}
    6 players: {step 1: 3, step 2: 5, step 3: 5}
  uranium:
    2 players: 1
    3 players: {step 1: 1, step 2: 2, step 3: 1}
    4 players: {step 1: 1, step 2: 3, step 3: 1}
    5 players: {step 1: 2, step 2: 4, step 3: 2}
    6 players: {step 1: 2, step 2: 4, step 3: 3}

rules:
  other-island:
    says: Starting a network on the other island costs 20 on top of the slot, in a city with no house yet.
    rule: |
      route_cost = 20 when route == path and distance == none
      forbid build when count(city.owners) > 0 and distance(player, city) == none
  no-uranium-in-the-republic:
    says: A uranium plant is only for players with a city outside the Republic of Ireland.
    rule: |
      forbid offer, bid when plant burns uranium and all(city.region == "ireland" for city in player.cities)
  early-step-3-card:
    says: Two plants start beneath the Step 3 card.
    rule: |
      on stack_deck:
          move take(reversed(deck), 2) to bottom of deck
  full-zone-starts-step-2:
    says: Once every city in the zone has a house, any network is large enough to start Step 2.
    rule: |
      step_2_cities = 0 when all(count(city.owners) > 0 for city in cities)
  small-zone-ends-sooner:
    says: The end size is never more than the number of cities in the zone.
    rule: |
      end_cities = min(inherited, count(cities))
