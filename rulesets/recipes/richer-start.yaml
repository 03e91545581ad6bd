format: 1
name: Richer start
about: Players start with more money, and most of all at a full table.
start_money: {2-4 players: 60, 5-6 players: 70}
