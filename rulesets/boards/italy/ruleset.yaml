format: 1
name: Italy
about: Little coal and oil, but more garbage. On recharged, buying plant 39 ends the supply of uranium.
extends: recharged
map: italy
facts:
  publisher: The opening fuel market, and that recharged phases out uranium.
  single_source: The map, the refill table, and that plant 39 starts the phase-out, from boardgamers/powergrid.

opening_price: {coal: 3, oil: 4, garbage: 5}

sections:
  - when: {edition: recharged}
    modules: [nuclear-phase-out]
