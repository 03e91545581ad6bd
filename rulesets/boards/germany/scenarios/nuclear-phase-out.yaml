format: 1
name: Classic Germany goes on refilling uranium after plant 39 is bought
ruleset: classic/germany
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [39, 40], deck: []}
play:
- Ann: offer 39 39
- expect: {refill: {uranium: {main: 1}}}
