format: 1
name: Bremen
about: A small city board without uranium. A path pays for each district that it enters.
extends: recharged
map: bremen
facts:
  single_source: >
    Everything, from boardgamers/powergrid, which calls its borders unfinished. It draws on the recharged sheet, and
    its classic set-up looks like a guess.
  our_reading: The Trust uses the 8 and 14 slots.

fuels: {coal: {tokens: 22}, oil: {tokens: 22}, garbage: {tokens: 22}, uranium: {tokens: 0}}
fuel_markets:
  main:
    tracks: {coal: {7-8: 2}, oil: {7-8: 2}, garbage: {7-8: 2}, uranium: remove}
opening_price: {garbage: 3}
refill:
  coal:
    2-3 players: {step 1: 4, step 2: 5, step 3: 3}
    4 players: {step 1: 5, step 2: 6, step 3: 4}
    5 players: {step 1: 5, step 2: 7, step 3: 5}
    6 players: {step 1: 7, step 2: 9, step 3: 6}
  oil:
    2-3 players: {step 1: 2, step 2: 3, step 3: 4}
    4 players: {step 1: 3, step 2: 4, step 3: 5}
    5 players: {step 1: 4, step 2: 5, step 3: 6}
    6 players: {step 1: 5, step 2: 6, step 3: 7}
  garbage:
    2-3 players: {step 1: 1, step 2: 2, step 3: 1}
    4 players: {step 1: 2, step 2: 3, step 3: 2}
    5 players: 3
    6 players: {step 1: 3, step 2: 5, step 3: 3}
  uranium: 0
unused_plants:
  2-4 players: [11, 17, 23, 28, 31, 34, 36, 38, 39, 46, 50]
  5-6 players: [11, 17, 23, 28, 34, 36, 38, 39, 46]
step_2_cities: {2-5 players: 5, 6 players: 4}
end_cities: {2-4 players: 13, 5 players: 12, 6 players: 11}
slots: [{price: 8, step: 1}, {price: 14, step: 2}, {price: 20, step: 3}]

rules:
  district-costs:
    says: A path pays the entry cost of each district that it enters, the last one included.
    rule: |
      link_cost = destination.entry_cost

sections:
  - when: {edition: classic}
    cards_removed: 0
  - when: {edition: recharged}
    plugs_removed: 0
    sockets_removed: 0
