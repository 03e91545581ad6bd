format: 1
name: Benelux
about: Less coal and more oil. Ecological plants reach the auction sooner, and low plants leave faster.
extends: recharged
map: benelux
facts:
  summary: All rules and tables, from Eric Postpischil's summary of the rule sheet for the classic edition.
  our_reading: On recharged, the board keeps its own opening fuel market and rules.

opening_price: {coal: 3, oil: 1, garbage: 7, uranium: 14}
refill:
  coal:
    2 players: {step 1: 2, step 2: 2, step 3: 4}
    3 players: {step 1: 2, step 2: 3, step 3: 4}
    4 players: {step 1: 3, step 2: 4, step 3: 5}
    5 players: {step 1: 4, step 2: 5, step 3: 6}
    6 players: {step 1: 5, step 2: 6, step 3: 7}
  oil:
    2 players: {step 1: 3, step 2: 4, step 3: 3}
    3 players: {step 1: 4, step 2: 5, step 3: 3}
    4 players: {step 1: 5, step 2: 6, step 3: 4}
    5 players: {step 1: 5, step 2: 7, step 3: 5}
    6 players: {step 1: 7, step 2: 9, step 3: 6}
  garbage:
    2 players: {step 1: 1, step 2: 2, step 3: 3}
    3 players: {step 1: 1, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 3, step 3: 5}
    6 players: {step 1: 3, step 2: 5, step 3: 6}
  uranium:
    2 players: {step 1: 1, step 2: 1, step 3: 1}
    3 players: {step 1: 1, step 2: 1, step 3: 1}
    4 players: {step 1: 1, step 2: 2, step 3: 2}
    5 players: {step 1: 2, step 2: 3, step 3: 2}
    6 players: {step 1: 2, step 2: 3, step 3: 3}

rules:
  ecological-fifth-plant:
    says: The fifth plant of the market can be offered too, if it needs no fuel.
    rule: |
      value fifth_plant: plant or none = nth(market, 5)
      available = inherited + [fifth_plant] when step < 3 and fifth_plant.fuel_free
  lowest-plant-leaves:
    says: >
      In Steps 1 and 2 as well, each round ends with the lowest plant being replaced. If that turns up the
      Step 3 card, no plant goes under the deck.
    before: bury-highest
    rule: |
      on market_update when step < 3:
          let card_was_in_deck = step3 in deck
          replace_lowest()
          if card_was_in_deck and step3 not in deck:
              skip("bury-highest")
