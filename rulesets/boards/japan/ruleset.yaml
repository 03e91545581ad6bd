format: 1
name: Japan
about: Networks start in six cities, and each player may found a second one.
extends: recharged
map: japan
facts:
  publisher: A player may have two networks. Default starting cities cannot be used.
  summary: The starting cities, and the limit of two houses in round 1.
  single_source: >
    The map, the slots, the fuel figures and the details of founding, from boardgamers/powergrid. It uses the base
    refill table, although a summary speaks of another, and the north may lack a city with only two slots.
  our_reading: The Trust opens on empty 10 slots only, and follows no house into a city without a 15 slot.
incompatible:
  default-starting-cities: The board has starting cities of its own.

opening_price: {coal: 2, oil: 4, garbage: 6, uranium: 12}
city_groups:
  starting:
    says: A network can start here.
    cities: [Fukuoka, Kobe, Osaka, Sapporo, Tokyo, Yokohama]
    slots: [{price: 10, step: 1}, {price: 10, step: 1}, {price: 20, step: 3}]
  small:
    says: It has no third slot.
    cities: [Hamamatsu, Kochi, Koriyama, Oita]
    slots: [{price: 10, step: 1}, {price: 15, step: 2}]
  late:
    says: It opens in Step 2.
    cities: [Matsue, Miyazaki, Morioka, Saitama, Toyama]
    slots: [{price: 15, step: 2}, {price: 20, step: 3}]
routes:
  founding: {says: Found the second network.}

rules:
  starting-cities:
    says: The first house of each network must go in a starting city.
    rule: |
      forbid build when not city.starting and (route == founding or count(player.cities) == 0)
  second-network:
    says: Once in the game, a player who has a network may found a second one, and pays no path for that.
    rule: |
      var player.founded: bool = false
      route_cost = 0 when route == founding
      forbid build when route == founding and (player.founded or count(player.cities) == 0)
      on house_built when route == founding:
          player.founded = true
  first-round-houses:
    says: In round 1 a player builds at most two houses, and the second founds their second network.
    rule: |
      forbid build when round == 1 and count(player.cities) > 0 and route != founding
