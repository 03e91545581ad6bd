format: 1
name: The discount token goes on plant 15, the lowest, which can then be offered for 1 (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [15, 21, 24, 25, 26, 29, 30, 31]}
play:
- expect: {discount: 15, legal: [offer 15 1..60, offer 21 21..60, offer 24 24..60, offer 25 25..60, pass]}
---
format: 1
name: The discount token is placed in Step 3 too (ruling 6)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, round: 2, phase: auction, market: [20, 21, 24, 25, 26, 29], deck: []}
play:
- expect: {discount: 20}
---
format: 1
name: A player with 1 Elektro may offer the discounted plant, whatever its number (ruling 6)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 1}, market: [20, 21, 24, 25, 26, 29, 30, 31]}
play:
- expect: {legal: [offer 20 1, pass]}
---
format: 1
name: The discount token stays with its plant while others are sold (ruling 6)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [22, 32]}
play:
- Ann: offer 21 21
- Bob: pass
- Cy: pass
- expect: {discount: 20, market: [20, 22, 24, 25, 26, 29, 30, 31]}
---
format: 1
name: A drawn plant lower than the discounted one leaves, and takes the token with it (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [19, 32, 35]}
play:
- Ann: offer 21 21
- Bob: pass
- Cy: pass
- expect: {discount: null, market: [20, 24, 25, 26, 29, 30, 31, 32]}
- refuse: {Bob: offer 20 1}
---
format: 1
name: Only the first lower draw leaves, and no plant is removed after the phase (ruling 6)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [19, 16, 32]}
play:
- Ann: offer 21 21
- Bob: pass
- Cy: pass
- Bob: pass
- Cy: pass
- expect: {market: [16, 20, 24, 25, 26, 29, 30, 31], deck: [32]}
---
format: 1
name: Once the discounted plant is sold, a lower draw stays, and no plant is removed after the phase (ruling 6)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [16, 32]}
play:
- Ann: pass
- Bob: pass
- Cy: offer 20 1
- expect: {money: {Cy: 59}, discount: null, market: [16, 21, 24, 25, 26, 29, 30, 31]}
---
format: 1
name: An unsold discounted plant is replaced after the phase, even if others were sold
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 16, 35]}
play:
- Ann: pass
- Bob: pass
- Cy: offer 21 21
- expect: {discount: null, market: [16, 24, 25, 26, 29, 30, 31, 32]}
---
format: 1
name: If nothing is sold, only the discounted plant leaves
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {market: [21, 24, 25, 26, 29, 30, 31, 32]}
---
format: 1
name: The Step 3 card drawn for an unsold discounted plant starts Step 3 with phase 3 (ruling 8)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 40]}
play:
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {phase: resources, step: 3, market: [24, 25, 26, 29, 30, 31]}
---
format: 1
name: With the Step 3 card in the market, the unsold discounted plant is replaced before the two removals (ruling 8)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [step3, 16]}
play:
- Ann: pass
- Bob: pass
- Cy: offer 21 21
- expect: {phase: resources, step: 3, market: [24, 25, 26, 29, 30, 31], deck: []}
