format: 1
name: River valley
about: A small map without regions. Going upstream costs a toll, and nobody gets up a waterfall.
extends: recharged
map: map.yaml
players: 2-4
facts:
  our_reading: Our own invention, as a worked example.

step_2_cities: {2 players: 6, 3 players: 6, 4 players: 5}
end_cities: 14

rules:
  upstream-toll:
    says: A link costs 4 more on the way upstream.
    rule: |
      link_cost = cost + 4 when destination.height > origin.height
  waterfalls:
    says: A city at a waterfall cannot be entered from below.
    rule: |
      link_cost = none when destination.falls and destination.height > origin.height
