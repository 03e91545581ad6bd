format: 1
name: Easy credit
about: Players can take loans, and buy two plants in one auction phase.
extends: recharged/germany
facts:
  our_reading: Our own invention, as a worked example.

tables:
  loan_size: {says: The money that one loan brings., values: 25}
  most_loans: {says: The loans that a player may have at once., values: {step 1: 1, step 2-3: 2}}
  interest: {says: What each loan takes from a player's income., values: 3}

rules:
  borrowing:
    says: Before each auction phase, a player below the loan limit may take one loan.
    rule: |
      var player.loans: number = 0
      on auction_start:
          for player in order:
              if player.loans < most_loans:
                  ask player "Take a loan?":
                      player.loans = player.loans + 1
                      pay(player, loan_size)
  interest:
    says: Each loan lowers a player's income by the interest.
    rule: |
      income = inherited - interest * player.loans
  repaying:
    says: After being paid, a player who can afford it may repay one loan.
    rule: |
      on income_paid when player.loans > 0 and player.money >= loan_size:
          ask player "Repay a loan?":
              player.loans = player.loans - 1
              charge(player, loan_size)
  most-powered-wins:
    replace: true
    says: The player who can power the most cities wins, but each unpaid loan counts as one city less.
    rule: |
      rank "cities powered, less loans" by most can_power(player) - player.loans
  second-plant:
    says: From round 2, a player may buy up to two plants in an auction phase.
    rule: |
      var player.plants_bought: number = 0 reset each round
      on plant_bought:
          player.plants_bought = player.plants_bought + 1
      may_buy_again = player.plants_bought < 2 when round > 1
