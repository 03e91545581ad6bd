format: 1
name: Fast bid
about: Each auction is one round of sealed bids. The winner pays about the second highest.
facts:
  single_source: All of it is an option of boardgamers/powergrid, and no published rule.
  our_reading: The bids are asked for in turn, which changes nothing as they are secret. An auction for a card stays open.

rules:
  fast-bid-offer:
    says: An offer names only the plant, at its least bid. Then all who are still in the phase bid in secret.
    rule: |
      maximum_bid = minimum_bid(player, plant)
      hidden var player.sealed_bid: number = 0 reset each turn
      on plant_offered when count(waiting) > 1 or any(rival not in players for rival in bidders(player)):
          ask player hidden "Your sealed bid for {plant}?" for sum in allowed_bids(player, plant, amount):
              player.sealed_bid = sum
          for rival in bidders(player):
              if rival in players:
                  ask rival hidden "Your sealed bid for {plant}?" for optional sum in allowed_bids(rival, plant, amount):
                      rival.sealed_bid = sum
                  else or none:
                      rival.sealed_bid = 0
              else:
                  let limit = bid_limit(rival, plant)
                  rival.sealed_bid = last(sum for sum in allowed_bids(rival, plant, amount) if sum <= limit) otherwise 0
          later(open_sealed_bids([player] + bidders(player), amount))
  fast-bid-winner:
    says: >
      The highest bid wins; of equals, the first clockwise from the offerer. The price is the second highest bid, plus 1
      if that bidder sits before the winner. A lone bid pays the least.
    rule: |
      procedure open_sealed_bids(seats: list of player, least_bid: number):
          let named = [seat for seat in seats if seat.sealed_bid > 0 by most seat.sealed_bid]
          for bidder in named:
              announce("{bidder} has bid {bidder.sealed_bid}")
          for winner in take(named, 1):
              let second = nth(named, 2)
              let sits_before = first(seat for seat in seats if seat in [winner, second]) != winner
              sell_to(winner, (second.sealed_bid otherwise least_bid) + (1 if sits_before else 0))
