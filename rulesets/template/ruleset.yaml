# A variant says only how it differs from what it extends. A line that starts with # is a comment.
format: 1
name: My variant
about: A new map, on which the leader pays a little more for each house.
# author: Your name
# version: 1

# An edition (recharged or classic), or a whole board such as recharged/germany. See `gridrules list`.
extends: recharged
map: map.yaml

# Settings. Take away the # to use one; `gridrules show ruleset.yaml` lists them all.
# players: 3-5
# start_money: 60
# end_cities: {2-4 players: 15}
# opening_price: {coal: 2, oil: 2}
# refill: {coal: {4 players: {step 1: 6}}}

# Each rule has a name, says what it does in plain words, and then says it in the rule language.
# `gridrules reference` lists what a rule can use, with recipes to copy.
rules:
  leader-surcharge:
    says: From Step 2, a player with more cities than anyone else pays 2 more for each house.
    rule: |
      slot_price = inherited + 2
          when step >= 2 and all(network_size(player) > network_size(other) for other in players - [player])
