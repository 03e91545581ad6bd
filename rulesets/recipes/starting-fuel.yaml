format: 1
name: Starting fuel
about: Each first plant comes with fuel for one run.
rules:
  starting-fuel:
    says: A plant bought in round 1 comes with fuel for one run, from the supply.
    rule: |
      on plant_bought when round == 1:
          for fuel in take(plant.fuels, 1):
              give_fuel(player, fuel, plant.burns)
