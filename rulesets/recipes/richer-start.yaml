format: 1
name: Richer start
about: The money that players start with depends on how many they are.
start_money: {2-4 players: 60, 5-6 players: 70}
