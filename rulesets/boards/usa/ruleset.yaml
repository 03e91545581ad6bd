format: 1
name: USA
about: The base game. On recharged, coal can be bought from a storage once the market has none.
extends: recharged
map: usa
facts:
  rulebook: The rules of both editions.
  single_source: The redrawn recharged map, from boardgamers/powergrid.

sections:
  - when: {edition: recharged}
    map: usa-recharged
    fuel_markets:
      storage:
        says: The coal storage, which is the coal supply.
        sells_supply: {coal: 8}
    rules:
      coal-storage:
        says: The storage sells coal only when the market has none.
        rule: |
          forbid buy when source == storage and stock(main, coal) > 0
