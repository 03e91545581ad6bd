format: 1
name: Richest wins
about: Money counts toward the win, and not only as a tie-break.
rules:
  most-powered-wins:
    replace: true
    says: The player with the most money, counting 20 for each city that they can power, wins.
    rule: |
      rank "wealth" by most player.money + 20 * can_power(player)
