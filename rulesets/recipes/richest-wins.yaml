format: 1
name: Richest wins
about: Money counts toward the win, and not only as a tie-break.
tables:
  wealth_per_city: {says: What each powered city is worth at the end., values: 20}
rules:
  most-powered-wins:
    replace: true
    says: The player with the most money, counting {wealth_per_city} for each city that they can power, wins.
    rule: |
      rank "wealth" by most player.money + wealth_per_city * can_power(player)
