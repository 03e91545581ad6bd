format: 1
name: Sealed tender
about: Once, the highest plant of the market goes to the best secret bid.
tables:
  tender_round: {says: The round of the tender., values: 7}
rules:
  sealed-tender:
    says: As round {tender_round} starts, all bid in secret for the highest plant. The best bid buys it; of equals, the first in order.
    rule: |
      hidden var player.tender: number = 0
      procedure open_tenders(plant: plant):
          for winner in take([p for p in order if p.tender > 0 by most p.tender], 1):
              announce("{winner} wins the tender with {winner.tender}")
              acquire(winner, plant, winner.tender)
      on round_start when round == tender_round:
          for plant in [highest(market)]:
              for player in order:
                  ask player hidden "Your tender for {plant}?" for optional sum in allowed_bids(player, plant, plant.number):
                      player.tender = sum
                  else or none:
                      player.tender = 0
              later(open_tenders(plant))
