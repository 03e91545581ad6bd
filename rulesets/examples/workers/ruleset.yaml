format: 1
name: Workers
about: A plant runs only with a worker, who is hired anew each round at a rising price unless you can house them.
extends: recharged/germany
players: 3-6
counters:
  worker: {says: A plant needs one to run., colour: "#2f7fc1", prices: {1-6: 3}}
  hostel: {says: It keeps one of your workers from round to round., colour: "#3d9a5b", prices: {8-15: 1}}

actions:
  hire:
    says: Hire the cheapest worker, for one of your plants that has none.
    during: [resources]
    takes: {plant: "[own for own in player.plants if not own has worker]"}
  open_hostel:
    says: Buy the cheapest hostel.
    during: [build]
    limit: 1 each round

rules:
  crews:
    says: A plant without a worker cannot run.
    rule: |
      forbid run when not plant has worker
  hiring:
    says: A worker costs the price of the cheapest on the track.
    rule: |
      forbid hire when not can_buy(player, worker)
      on hire:
          buy_counter(player, worker)
          move_counters(player, plant, worker, 1)
  hostels:
    says: A hostel costs the price of the cheapest on the track.
    rule: |
      forbid open_hostel when not can_buy(player, hostel)
      on open_hostel:
          buy_counter(player, hostel)
  going-home:
    says: At the end of a round the workers return to the track, but for one on your highest plants for each hostel.
    rule: |
      on round_end:
          for player in players:
              for plant in drop([own for own in reversed(player.plants) if own has worker], held(player, hostel)):
                  return_counters(plant, worker, 1)
