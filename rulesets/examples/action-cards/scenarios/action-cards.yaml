format: 1
name: Each player is dealt a card in round 3
ruleset: examples/action-cards
players: [Ann, Bob, Cy]
given: {round: 3, piles: {action_deck: [strike, permit_2, windfall, permit]}}
play:
  - expect: {hands: {Ann: [strike], Bob: [permit_2], Cy: [windfall]}}
---
format: 1
name: A Windfall brings 10, and only one card is played a round
ruleset: examples/action-cards
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, hands: {Ann: [windfall_2, permit]}}
play:
  - refuse: {Ann: do play_card strike}
  - Ann: do play_card windfall_2
  - expect: {money: {Ann: 60}, hands: {Ann: [permit]}, piles: {played_cards: [windfall_2]}, turn: Ann}
  - refuse: {Ann: do play_card permit}
---
format: 1
name: A Permit takes 4 off each house
ruleset: examples/action-cards
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, hands: {Ann: [permit]}}
play:
  - expect: {cost: {build Essen: 10}}
  - Ann: do play_card permit
  - expect: {cost: {build Essen: 6}}
---
format: 1
name: A Strike takes three tokens off the market
ruleset: examples/action-cards
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, hands: {Ann: [strike]}}
play:
  - Ann: do play_card strike
  - Ann: choose oil
  - expect: {fuel_market: {oil: 15}}
