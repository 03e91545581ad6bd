format: 1
name: France
about: Cheap uranium, and plant 11 in place of plant 13. Paris is three cities.
extends: recharged
map: france
facts:
  publisher: Plant 13 is out of the game. The recharged set-up.
  summary: The opening fuel market, the classic set-up, and that Paris is three cities.
  single_source: The map, the refill table, and that garbage opens at 7 on recharged too, from boardgamers/powergrid.

opening_price: {garbage: 7, uranium: 5}
unused_plants: [13]

sections:
  - when: {edition: classic}
    top_plants: [11]
  - when: {edition: recharged}
    opening_plants: [11]
    plugs_removed: {2 players: 0, 3 players: 1, 4 players: 0}
