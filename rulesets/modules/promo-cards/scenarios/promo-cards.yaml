format: 1
name: A card that is no plant is dealt with, and replaced; the discount ignores it
ruleset: recharged/germany
modules: [promo-cards, helpers/blank-card.yaml]
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann, Bob], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [blank, 20, 50], discount: 3}
play:
  - Ann: offer 4 4
  - Bob: pass
  - expect: {market: [3, 5, 6, 7, 8, 9, 10, 20], discount: 3, piles: {promos_drawn: [blank]}}
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {piles: {promos_drawn: []}, deck: [50], turn: Bob, legal: [offer 3 1, offer 5 5, offer 6 6, offer 7 7, pass]}
---
format: 1
name: Promotional cards and plants join the deck after the removal, and never open the market
ruleset: classic/germany
modules: [promo-cards, helpers/blank-card.yaml]
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 29, market: [3, 4, 5, 6, 7, 8, 9, 10]}
