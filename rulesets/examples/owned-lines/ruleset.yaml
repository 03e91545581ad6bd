format: 1
name: Owned lines
about: Whoever first builds over a link owns it, and rivals who use it pay them.
extends: recharged/germany
players: 3-6

rules:
  owned-lines:
    says: The first player to build over a link owns it. A rival who builds over it pays its cost to the owner.
    rule: |
      var link.owner: player or none = none
      on link_crossed:
          if link.owner == none:
              link.owner = player
          else:
              pay(link.owner, price)
  own-lines-are-free:
    says: A player's own links cost them nothing.
    rule: |
      link_cost = 0 when link.owner == player
