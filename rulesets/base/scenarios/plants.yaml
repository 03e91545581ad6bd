# The figures on the 42 plant cards.
format: 1
name: What each coal plant burns and powers
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [4, 8, 10], Bob: [15, 20, 25], Cy: [31, 36, 42]},
  fuel: {Ann: {coal: 7}, Bob: {coal: 7}, Cy: {coal: 8}}}
play:
- expect: {fuel_needed: {Ann: {4: 2, 8: 3, 10: 2}, Bob: {15: 2, 20: 3, 25: 2}, Cy: {31: 3, 36: 3, 42: 2}}}
- expect: {plant_output: {Ann: {4: 1, 8: 2, 10: 2}, Bob: {15: 3, 20: 5, 25: 5}, Cy: {31: 6, 36: 7, 42: 6}}}
- expect: {legal: [run 4, run 8, run 10, pass]}
- Ann: pass
- expect: {legal: [run 15, run 20, run 25, pass]}
- Bob: pass
- expect: {legal: [run 31, run 36, run 42, pass]}
---
format: 1
name: What each oil plant burns and powers
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [3, 7, 9], Bob: [16, 26, 32], Cy: [35, 40]},
  fuel: {Ann: {oil: 6}, Bob: {oil: 7}, Cy: {oil: 3}}}
play:
- expect: {fuel_needed: {Ann: {3: 2, 7: 3, 9: 1}, Bob: {16: 2, 26: 2, 32: 3}, Cy: {35: 1, 40: 2}}}
- expect: {plant_output: {Ann: {3: 1, 7: 2, 9: 1}, Bob: {16: 3, 26: 5, 32: 6}, Cy: {35: 5, 40: 6}}}
- expect: {legal: [run 3, run 7, run 9, pass]}
- Ann: pass
- expect: {legal: [run 16, run 26, run 32, pass]}
- Bob: pass
- expect: {legal: [run 35, run 40, pass]}
---
format: 1
name: What each hybrid plant burns and powers
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [5, 12, 21], Bob: [29, 46]},
  fuel: {Ann: {coal: 6, oil: 6}, Bob: {coal: 4, oil: 4}}}
play:
- expect: {fuel_needed: {Ann: {5: 2, 12: 2, 21: 2}, Bob: {29: 1, 46: 3}}}
- expect: {plant_output: {Ann: {5: 1, 12: 2, 21: 4}, Bob: {29: 4, 46: 7}}}
- expect: {legal: [run 5 coal coal, run 5 coal oil, run 5 oil oil, run 12 coal coal, run 12 coal oil, run 12 oil oil,
      run 21 coal coal, run 21 coal oil, run 21 oil oil, pass]}
- Ann: pass
- expect: {legal: [run 29 coal, run 29 oil, run 46 coal coal coal, run 46 coal coal oil, run 46 coal oil oil,
      run 46 oil oil oil, pass]}
---
format: 1
name: What each garbage plant burns and powers
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [6, 14, 19], Bob: [24, 30, 38]},
  fuel: {Ann: {garbage: 5}, Bob: {garbage: 8}}}
play:
- expect: {fuel_needed: {Ann: {6: 1, 14: 2, 19: 2}, Bob: {24: 2, 30: 3, 38: 3}}}
- expect: {plant_output: {Ann: {6: 1, 14: 2, 19: 3}, Bob: {24: 4, 30: 6, 38: 7}}}
- expect: {legal: [run 6, run 14, run 19, pass]}
- Ann: pass
- expect: {legal: [run 24, run 30, run 38, pass]}
---
format: 1
name: What each uranium plant burns and powers
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [11, 17, 23], Bob: [28, 34, 39]},
  fuel: {Ann: {uranium: 3}, Bob: {uranium: 3}}}
play:
- expect: {fuel_needed: {Ann: {11: 1, 17: 1, 23: 1}, Bob: {28: 1, 34: 1, 39: 1}}}
- expect: {plant_output: {Ann: {11: 2, 17: 2, 23: 3}, Bob: {28: 4, 34: 5, 39: 6}}}
- expect: {legal: [run 11, run 17, run 23, pass]}
- Ann: pass
- expect: {legal: [run 28, run 34, run 39, pass]}
---
format: 1
name: What each fuel-free plant burns and powers
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [13, 18, 22], Bob: [27, 33, 37], Cy: [44, 50]}}
play:
- expect: {fuel_needed: {Ann: {13: 0, 18: 0, 22: 0}, Bob: {27: 0, 33: 0, 37: 0}, Cy: {44: 0, 50: 0}}}
- expect: {plant_output: {Ann: {13: 1, 18: 2, 22: 2}, Bob: {27: 3, 33: 4, 37: 4}, Cy: {44: 5, 50: 6}}}
- expect: {legal: [run 13, run 18, run 22, pass]}
- Ann: pass
- expect: {legal: [run 27, run 33, run 37, pass]}
- Bob: pass
- expect: {legal: [run 44, run 50, pass]}
