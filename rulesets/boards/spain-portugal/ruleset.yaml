format: 1
name: Spain & Portugal
about: Three ecological plants arrive with Step 2. A network only in Portugal cannot go nuclear.
extends: recharged
map: spain-portugal
facts:
  summary: Three plants top the deck when Step 2 begins. The ban on uranium plants in Portugal.
  single_source: >
    The map, the fuel figures, which plants are set aside, and that they join the deck before Step 2's draw, from
    boardgamers/powergrid.
  our_reading: The three plants still join the deck if Step 3 comes first. A player with no city is not barred.

opening_price: {garbage: 6, uranium: 5}
refill:
  coal:
    2 players: {step 1: 3, step 2: 4, step 3: 2}
    3 players: {step 1: 4, step 2: 5, step 3: 2}
    4 players: {step 1: 4, step 2: 6, step 3: 3}
    5 players: {step 1: 4, step 2: 7, step 3: 3}
    6 players: {step 1: 6, step 2: 8, step 3: 4}
  oil:
    2 players: {step 1: 2, step 2: 3, step 3: 5}
    3 players: {step 1: 2, step 2: 4, step 3: 5}
    4 players: {step 1: 3, step 2: 5, step 3: 6}
    5 players: {step 1: 4, step 2: 6, step 3: 7}
    6 players: {step 1: 5, step 2: 7, step 3: 9}
  uranium:
    2 players: {step 1: 0, step 2: 2, step 3: 1}
    3 players: {step 1: 0, step 2: 2, step 3: 1}
    4 players: {step 1: 0, step 2: 4, step 3: 1}
    5 players: {step 1: 0, step 2: 5, step 3: 1}
    6 players: {step 1: 0, step 2: 5, step 3: 2}
piles:
  set_aside: {says: The plants that wait for Step 2.}

rules:
  set-aside-plants:
    says: Plants 18, 22 and 27 are set aside before any card is removed.
    rule: |
      on gather_cards:
          move [18, 22, 27] to set_aside
  plants-join-in-step-2:
    says: When Step 2 begins, the plants set aside go on top of the deck, in time for Step 2's draw.
    before: step-2
    rule: |
      on step_start when step == 2:
          move set_aside to top of deck
  no-uranium-in-portugal:
    says: A player whose cities are all in Portugal can neither offer nor bid on a uranium plant.
    rule: |
      forbid offer, bid
          when plant burns uranium and count(player.cities) > 0
          and all(city.region == "portugal" for city in player.cities)
