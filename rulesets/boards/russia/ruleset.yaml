format: 1
name: Russia
about: A market of six plants, whose lowest leaves as soon as somebody opts out. Much oil, and no garbage at first.
extends: recharged
map: russia
facts:
  publisher: Plants 6 and 14 are out of the game. The recharged set-up.
  summary: The size of the market, the removal on opting out, and that no other rule removes an unsold plant.
  single_source: >
    The map, the fuel figures, the classic set-up, one removal a round, and that recharged has no discount token, from
    boardgamers/powergrid. The last is doubtful, and so is the refill of oil for three players.
  our_reading: The removal comes before the Trust takes its plant.

opening_price: {coal: 3, oil: 1, garbage: null, uranium: 6}
refill:
  coal:
    2 players: {step 1: 2, step 2: 2, step 3: 4}
    3 players: {step 1: 2, step 2: 3, step 3: 4}
    4 players: {step 1: 3, step 2: 4, step 3: 5}
    5 players: {step 1: 4, step 2: 5, step 3: 6}
    6 players: {step 1: 5, step 2: 6, step 3: 7}
  oil:
    2-3 players: {step 1: 3, step 2: 4, step 3: 3}
    4 players: {step 1: 5, step 2: 6, step 3: 4}
    5 players: {step 1: 5, step 2: 7, step 3: 5}
    6 players: {step 1: 7, step 2: 9, step 3: 6}
  garbage:
    2-3 players: {step 1: 2, step 2: 2, step 3: 3}
    4 players: {step 1: 3, step 2: 3, step 3: 4}
    5 players: {step 1: 4, step 2: 3, step 3: 5}
    6 players: {step 1: 4, step 2: 5, step 3: 6}
  uranium:
    2-3 players: 1
    4 players: {step 1: 1, step 2: 2, step 3: 2}
    5 players: {step 1: 2, step 2: 3, step 3: 2}
    6 players: {step 1: 2, step 2: 3, step 3: 3}
unused_plants: [6, 14]
market_size: 6
current_market_size: 3

disable: [edition-market-rules]

rules:
  first-to-opt-out:
    says: Each round's first opt-out from the auctions costs the market its lowest plant, which is replaced.
    before: trust-takes-plant
    rule: |
      var somebody_opted_out: bool = false reset each round
      on opted_out when not somebody_opted_out:
          somebody_opted_out = true
          replace_lowest()

sections:
  - when: {edition: classic}
    top_plants: [13, 10, 11]
    rules:
      ten-and-eleven-come-early:
        says: Beneath plant 13, plants 10 and 11 are shuffled with the next three cards.
        rule: |
          on stack_deck:
              move take(deck - [13], 5) to shuffling
              shuffle(shuffling)
              move take(deck, 1) + shuffling to top of deck
  - when: {edition: recharged}
    plugs_removed: 0
    sockets_removed: {2 players: 6, 3 players: 8, 4 players: 4}
    rules:
      all-plugs-on-top:
        says: All the plug plants that are left lie shuffled on top of the deck.
        rule: |
          on thin_deck:
              draw_at_random(plugs, count(plugs), deck_top)
