format: 1
name: Germany
about: The base game. On recharged, buying plant 39 ends the supply of uranium.
extends: recharged
map: germany
facts:
  rulebook: The rules of both editions.
  single_source: The redrawn recharged map, from boardgamers/powergrid.

sections:
  - when: {edition: recharged}
    map: germany-recharged
    modules: [nuclear-phase-out]
