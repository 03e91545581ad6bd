format: 1
name: In India the seventh house of a round brings three players a power cut
ruleset: recharged/india
players: [Ann, Bob, Cy]
given:
  round: 2
  phase: build
  money: {Ann: 300, Bob: 300, Cy: 300}
  cities: {Ann: [Chennai], Bob: [Bhopal], Cy: [Patna]}
play:
  - Cy: build Kolkata
  - Cy: build Dhanbad
  - Cy: pass
  - Bob: build Nagpur
  - Bob: build Jabalpur
  - Bob: pass
  - Ann: build Sambalpur
  - Ann: build Bhubaneswar
  - expect: {power_cut: false}
  - Ann: build Visakhapatnam
  - expect: {power_cut: true}
---
format: 1
name: India's power cut takes 3 for each city, powered or not, down to 0, and lasts one round
ruleset: recharged/india
players: [Ann, Bob, Cy]
given:
  round: 3
  phase: bureaucracy
  new_houses: 7
  plants: {Ann: [18]}
  cities: {Ann: 3, Bob: 5, Cy: 1}
play:
  - Ann: run 18
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {money: {Ann: 74, Bob: 50, Cy: 57}, round: 4, power_cut: false}
---
format: 1
name: In India a power cut in the last round is paid before money breaks the tie
ruleset: recharged/india
players: [Ann, Bob, Cy]
given:
  step: 3
  phase: build
  turn: Ann
  new_houses: 7
  plants: {Ann: [25], Bob: [44]}
  fuel: {Ann: {coal: 2}}
  cities: {Ann: 17, Bob: 5}
  money: {Ann: 60, Bob: 30}
play:
  - Ann: pass
  - expect: {powered: {Ann: 5, Bob: 5}, money: {Ann: 73, Bob: 79}, winners: [Bob]}
---
format: 1
name: In India nothing is paid in a last round without a power cut
ruleset: recharged/india
players: [Ann, Bob, Cy]
given:
  step: 3
  phase: build
  turn: Ann
  new_houses: 6
  plants: {Ann: [25], Bob: [44]}
  fuel: {Ann: {coal: 2}}
  cities: {Ann: 17, Bob: 5}
  money: {Ann: 60, Bob: 30}
play:
  - Ann: pass
  - expect: {money: {Ann: 60, Bob: 30}, winners: [Ann]}
---
format: 1
name: In India neither the Trust nor its houses count for a power cut
ruleset: recharged/india
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: build, money: {Bob: 300}, cities: {Bob: [Patna]}}
play:
  - Bob: build Kolkata
  - Bob: build Dhanbad
  - Bob: build Sambalpur
  - Bob: build Bhubaneswar
  - expect: {cities: {Trust: 4}, power_cut: false}
  - Bob: build Nagpur
  - expect: {power_cut: true}
