format: 1
name: Default starting cities
about: Each player marks a city before the game, and every network must start in a marked one.
facts:
  rulebook: The 2018 rulebook.

rules:
  mark-starting-cities:
    says: In player order, each player marks an empty, open city as a starting city.
    after: trust-opening
    rule: |
      var city.marked: bool = false
      event city_marked(city: city)
      value markable(player: player): list of city = [
          city for city in cities if not city.marked and count(city.owners) == 0 and has_open_slot(player, city)
      ]
      on opening_moves:
          for player in order:
              ask player "Mark a starting city. Any player may start there." for city in markable(player):
                  city.marked = true
                  city_marked(city)
  start-on-marked-city:
    says: A player's first house must go in a marked city, and removes the marker.
    rule: |
      forbid build when count(player.cities) == 0 and not city.marked
      on house_built when count(player.cities) == 1:
          city.marked = false
  marked-cities-reserved:
    says: In Step 1, a marked city takes only a player's first house.
    rule: |
      forbid build when step == 1 and city.marked and count(player.cities) > 0

sections:
  - when: {module: trust}
    rules:
      trust-in-marked-cities:
        says: Each marked city gets a Trust house on its 15 slot at once.
        rule: |
          on city_marked:
              place_house(trust, city, second_slot)
