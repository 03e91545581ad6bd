format: 1
name: Two players keep classic's limit of four plants in Central Europe (ruling 20)
ruleset: classic/central-europe
when: {edition: classic}
players: [Ann, Bob]
play:
- expect: {plant_limit: {Ann: 4, Bob: 4}}
