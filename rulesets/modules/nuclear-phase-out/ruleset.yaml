format: 1
name: Nuclear phase-out
about: Buying plant 39 ends the supply of uranium.
facts:
  rulebook: The 2018 rulebook, for Germany.

rules:
  nuclear-phase-out:
    says: Once a player has bought plant 39, uranium is never refilled.
    rule: |
      var phased_out: bool = false
      on plant_bought when plant.number == 39:
          phased_out = true
      refill = 0 when fuel == uranium and phased_out
