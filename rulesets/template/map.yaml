# Edit this map, or replace it with your spreadsheet: gridrules import cities.csv links.csv -o map.yaml --force
# Five regions of seven cities are enough for the usual game with 2 to 6 players.
format: 1
name: Five shires

# Each city has a region, and may have a position (y grows downwards). Any other key is an attribute that rules
# can read: after `Ashby: {region: hills, mine: true}`, a rule can ask `city.mine`.
cities:
  Ashby: {region: hills, x: 20, y: 20}
  Bracken: {region: hills, x: 15, y: 32}
  Cragside: {region: hills, x: 7, y: 22}
  Dunmore: {region: hills, x: 12, y: 12}
  Eyrie: {region: hills, x: 24, y: 7}
  Fellgate: {region: hills, x: 33, y: 15}
  Gorse: {region: hills, x: 30, y: 28}
  Heron: {region: lakes, x: 44, y: 46}
  Inlet: {region: lakes, x: 43, y: 57}
  Juniper: {region: lakes, x: 32, y: 49}
  Kestrel: {region: lakes, x: 33, y: 39}
  Lochend: {region: lakes, x: 45, y: 33}
  Mere: {region: lakes, x: 55, y: 40}
  Newferry: {region: lakes, x: 52, y: 54}
  Oatfield: {region: plains, x: 14, y: 62}
  Pasture: {region: plains, x: 15, y: 76}
  Quern: {region: plains, x: 4, y: 68}
  Ryedale: {region: plains, x: 2, y: 57}
  Stubble: {region: plains, x: 14, y: 50}
  Thresher: {region: plains, x: 25, y: 55}
  Upton: {region: plains, x: 27, y: 66}
  Alder: {region: forest, x: 56, y: 14}
  Birchwood: {region: forest, x: 58, y: 25}
  Cedar: {region: forest, x: 46, y: 20}
  Deerleap: {region: forest, x: 47, y: 8}
  Elmhurst: {region: forest, x: 55, y: 2}
  Fernlea: {region: forest, x: 68, y: 7}
  Glade: {region: forest, x: 66, y: 20}
  Anchorage: {region: coast, x: 78, y: 46}
  Brinemouth: {region: coast, x: 75, y: 60}
  Cliffe: {region: coast, x: 65, y: 47}
  Dunes: {region: coast, x: 71, y: 37}
  Eastport: {region: coast, x: 82, y: 35}
  Foreland: {region: coast, x: 88, y: 42}
  Gullwick: {region: coast, x: 84, y: 56}

# Two cities and a cost. A link works both ways, so list it once.
links:
  - [Ashby, Bracken, 11]
  - [Ashby, Cragside, 11]
  - [Ashby, Dunmore, 9]
  - [Ashby, Eyrie, 11]
  - [Ashby, Fellgate, 11]
  - [Ashby, Gorse, 10]
  - [Bracken, Cragside, 10]
  - [Bracken, Gorse, 13]
  - [Bracken, Stubble, 15]
  - [Cragside, Dunmore, 9]
  - [Dunmore, Eyrie, 11]
  - [Eyrie, Fellgate, 10]
  - [Fellgate, Gorse, 11]
  - [Fellgate, Cedar, 11]
  - [Fellgate, Deerleap, 13]
  - [Gorse, Kestrel, 9]
  - [Heron, Inlet, 9]
  - [Heron, Juniper, 10]
  - [Heron, Kestrel, 11]
  - [Heron, Lochend, 11]
  - [Heron, Mere, 10]
  - [Heron, Newferry, 9]
  - [Inlet, Juniper, 11]
  - [Inlet, Newferry, 8]
  - [Inlet, Upton, 15]
  - [Juniper, Kestrel, 8]
  - [Juniper, Thresher, 7]
  - [Kestrel, Lochend, 11]
  - [Lochend, Mere, 10]
  - [Lochend, Birchwood, 12]
  - [Lochend, Cedar, 11]
  - [Mere, Newferry, 12]
  - [Mere, Birchwood, 12]
  - [Mere, Cliffe, 10]
  - [Newferry, Cliffe, 12]
  - [Oatfield, Pasture, 11]
  - [Oatfield, Quern, 9]
  - [Oatfield, Ryedale, 11]
  - [Oatfield, Stubble, 10]
  - [Oatfield, Thresher, 11]
  - [Oatfield, Upton, 11]
  - [Pasture, Quern, 11]
  - [Pasture, Upton, 13]
  - [Quern, Ryedale, 9]
  - [Ryedale, Stubble, 11]
  - [Stubble, Thresher, 10]
  - [Thresher, Upton, 9]
  - [Alder, Birchwood, 9]
  - [Alder, Cedar, 9]
  - [Alder, Deerleap, 9]
  - [Alder, Elmhurst, 10]
  - [Alder, Fernlea, 11]
  - [Alder, Glade, 9]
  - [Birchwood, Cedar, 11]
  - [Birchwood, Glade, 8]
  - [Birchwood, Dunes, 14]
  - [Cedar, Deerleap, 10]
  - [Deerleap, Elmhurst, 8]
  - [Elmhurst, Fernlea, 11]
  - [Fernlea, Glade, 11]
  - [Anchorage, Cliffe, 11]
  - [Anchorage, Dunes, 9]
  - [Anchorage, Eastport, 9]
  - [Anchorage, Foreland, 9]
  - [Anchorage, Gullwick, 9]
  - [Brinemouth, Cliffe, 13]
  - [Brinemouth, Gullwick, 8]
  - [Cliffe, Dunes, 9]
  - [Dunes, Eastport, 9]
  - [Eastport, Foreland, 7]
