format: 1
name: The Patent's plant runs on two tokens instead of three
ruleset: recharged/germany
modules: [../patent.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, plants: {Bob: [20]}, fuel: {Bob: {coal: 2}}, cities: {Bob: 5}}
play:
  - Ann: pass
  - Bob: bid 5
  - Cy: pass
  - Bob: choose 20
  - expect: {attached: {patent: 20}, powered: {Bob: 5}}
