format: 1
name: Richer
extends: classic/germany
refill: {uranium: {step 3: 4}}
start_money: {3 players: 60}
waive:
  Each player starts with 50: Three players start with 60.
  refill-table: More uranium returns in Step 3.
rules:
  essen-coal:
    says: A player with a house in Essen pays 1 less for each coal token in Step 3.
    rule: |
      fuel_price = inherited - 1 when step == 3 and fuel == coal and player has "Essen"
