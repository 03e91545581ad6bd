format: 1
name: The Flux Generator sorts between 33 and 34, and is offered from 33
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [34, flux_generator, 33, 20, 40, 42, 44, 46]}
play:
  - expect: {market: [20, 33, flux_generator, 34, 40, 42, 44, 46]}
  - refuse: {Ann: offer flux_generator 32}
    because: is 33
  - Ann: offer flux_generator 33
---
format: 1
name: The Flux Generator stores six tokens of any mix, and burns three for six cities
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given:
  {phase: resources, turn: Ann, plants: {Ann: [flux_generator]}, cities: {Ann: 7}, fuel: {Ann: {coal: 2, oil: 1, garbage: 1, uranium: 1}}}
play:
  - Ann: buy oil
  - refuse: {Ann: buy garbage}
    because: no room
  - expect: {powered: {Ann: 6}}
---
format: 1
name: The Flux Generator runs on any three tokens
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [flux_generator]}, cities: {Ann: 6}, fuel: {Ann: {coal: 2, garbage: 1, uranium: 1}}}
play:
  - Ann: run flux_generator coal garbage uranium
  - Ann: pass
  - expect: {money: {Ann: 123}, fuel: {Ann: {coal: 1}}}
---
format: 1
name: Drawing the Flux Generator replaces the lowest plant
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [flux_generator, 20, 21], plants: {Ann: [12, 13], Bob: [11]}}
play:
  - Cy: offer 3 3
  - expect: {market: [5, 6, 7, 8, 9, 10, 20, flux_generator], deck: [21]}
---
format: 1
name: The Flux Generator leaves if it is itself the lowest
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [34, 35, 36, 37, 38, 39, 40, 42], deck: [flux_generator, 44]}
play:
  - Cy: offer 34 34
  - expect: {market: [35, 36, 37, 38, 39, 40, 42, 44]}
---
format: 1
name: The Flux Generator acts again when it returns from under the deck
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, flux_generator], deck: []}
play:
  - Cy: pass
  - expect: {market: [4, 5, 6, 7, 8, 9, flux_generator]}
---
format: 1
name: The Flux Generator takes the discount away with its plant
ruleset: recharged/germany
modules: [flux-generator]
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [flux_generator, 20, 21], discount: 3}
play:
  - Cy: offer 4 4
  - expect: {market: [5, 6, 7, 8, 9, 10, 20, flux_generator], discount: null, deck: [21]}
---
format: 1
name: The Flux Generator is ahead of plant 33 in the player order
ruleset: classic/germany
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {round: 2, plants: {Ann: [33], Bob: [flux_generator], Cy: [34]}}
play:
  - expect: {order: [Cy, Bob, Ann]}
---
format: 1
name: The Flux Generator is no uranium plant for a board's ban
ruleset: classic/central-europe
modules: [flux-generator]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 28, flux_generator, 35, 40, 42, 44, 46]}
play:
  - refuse: {Ann: offer 28 28}
  - Ann: offer flux_generator 33
---
format: 1
name: A promotional card is shuffled in after the removal, between the top card and the Step 3 card
ruleset: classic/germany
modules: [flux-generator]
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 28, market: [3, 4, 5, 6, 7, 8, 9, 10]}
---
format: 1
name: A promotional card joins the recharged deck after the removal too
ruleset: recharged/germany
modules: [flux-generator]
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 28, plug_on_top: true}
