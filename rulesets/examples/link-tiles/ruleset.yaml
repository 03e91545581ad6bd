format: 1
name: Link tiles
about: Random tiles set the links' costs, and players can pay to lower them.
extends: recharged/germany
players: 3-6

actions:
  upgrade:
    says: Pay 3 to swap the tile on a link at one of your cities for one that is 6 lower. It stays so for everybody.
    during: [build]
    limit: 1 each round
    takes: {link: "[link for link in links if link.tile > 6 and any(player has end for end in link.ends)]"}

rules:
  link-tiles:
    says: At set-up, each link in play gets a random tile of 3, 6, 9, 12 or 15. That is its cost.
    rule: |
      var link.tile: number = 0
      on opening_moves:
          for link in links:
              pick tile in [3, 6, 9, 12, 15]:
                  link.tile = tile
      link_cost = link.tile
  upgrades:
    says: An upgrade costs 3, and lowers the link's tile by 6.
    rule: |
      forbid upgrade when player.money < 3
      on upgrade:
          charge(player, 3)
          link.tile = link.tile - 6
