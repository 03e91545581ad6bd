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
    rules:
      nuclear-phase-out:
        says: Once a player has bought plant 39, uranium is never refilled.
        rule: |
          var phased_out: bool = false
          on plant_bought when plant.number == 39:
              phased_out = true
          refill = 0 when fuel == uranium and phased_out
