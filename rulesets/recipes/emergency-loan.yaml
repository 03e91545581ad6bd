format: 1
name: Emergency loan
about: Once in the game, a player who is short of money may borrow.
rules:
  emergency-loan:
    says: Once, a player with under 5 before buying fuel may borrow 15. Their later incomes are 2 lower.
    rule: |
      var player.borrowed: bool = false
      on turn_start when phase == "resources" and player.money < 5 and not player.borrowed:
          ask player "Borrow 15?":
              player.borrowed = true
              pay(player, 15)
      income = inherited - 2 when player.borrowed
