format: 1
name: Baden-Württemberg
about: The player order follows the auction, and five cities beyond the border open in Step 2.
extends: recharged
map: baden-wurttemberg
facts:
  summary: The order of phases, the double removal, no minimum rule, the Step 2 sizes and the five cities.
  single_source: >
    The map, the slots, the fuel figures, and that recharged has the double removal but no discount token, from
    boardgamers/powergrid. It uses the base refill table, which may not be the printed one.
  our_reading: Step 2 at 6 cities against the Trust. The Trust and default starting cities avoid the five cities.

round: [auction, player_order, resources, build, bureaucracy]
step_2_cities: {2 players: 9, 3-5 players: 6, 6 players: 5}
city_groups:
  outside:
    says: It lies outside the state, and opens in Step 2.
    cities: [Augsburg, Basel, Ludwigshafen, Nürnberg, Strasbourg]
    slots: [{price: 15, step: 2}, {price: 20, step: 3}]

disable: [edition-market-rules]

rules:
  two-plants-leave:
    says: After an auction phase without a sale, the two lowest plants leave together, and two are drawn.
    rule: |
      on auction_end when not plant_sold:
          move take(market, 2) to box
          draw_plant()
          draw_plant()

sections:
  - when: {module: trust}
    step_2_cities: 6
