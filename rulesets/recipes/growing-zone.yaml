format: 1
name: Growing zone
about: In round 8, one more region comes into play.
rules:
  growing-zone:
    says: At the start of round 8, the last player in the order adds a neighbouring region to the playing zone.
    rule: |
      on round_start when round == 8:
          let beside = [far for far in map_regions - regions if any(own in far.bordering for own in regions)]
          if count(beside) > 0:
              ask last(order) "Which region opens?" for added in beside:
                  play_on(regions + [added])
