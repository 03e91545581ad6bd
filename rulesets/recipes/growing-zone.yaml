format: 1
name: Growing zone
about: Late in the game, one more region comes into play.
tables:
  zone_growth_round: {says: The round in which a region is added., values: 8}
rules:
  growing-zone:
    says: At the start of round {zone_growth_round}, the last player in the order adds a neighbouring region to the playing zone.
    rule: |
      on round_start when round == zone_growth_round:
          let beside = [far for far in map_regions - regions if any(own in far.bordering for own in regions)]
          if count(beside) > 0:
              ask last(order) "Which region opens?" for added in beside:
                  play_on(regions + [added])
