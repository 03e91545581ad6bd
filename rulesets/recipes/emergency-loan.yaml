format: 1
name: Emergency loan
about: Once in the game, a player who is short of money may borrow.
tables:
  loan_threshold: {says: A player with less than this may borrow., values: 5}
  loan_amount: {says: The loan., values: 15}
  loan_interest: {says: What the loan takes from each income., values: 2}
rules:
  emergency-loan:
    says: Once, a player with under {loan_threshold} before buying fuel may borrow {loan_amount}. Their later incomes are {loan_interest} lower.
    rule: |
      var player.borrowed: bool = false
      on turn_start when phase == "resources" and player.money < loan_threshold and not player.borrowed:
          ask player "Borrow {loan_amount}?":
              player.borrowed = true
              pay(player, loan_amount)
      income = inherited - loan_interest when player.borrowed
