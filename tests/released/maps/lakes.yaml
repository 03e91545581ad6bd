format: 1
name: The Lakes
credit: Invented for these tests.
regions:
  north: {windy: true}
  east: {windy: no}
cities:
  Alder: {region: north, lat: 54.0, lon: 9.0, land: hills, people: 1, ferry: true}
  Birch: {region: north, lat: 54.0, lon: 10.0, land: plain, people: 1}
  Cedar: {region: north, lat: 54.0, lon: 11.0, land: plain, people: 1}
  Dúnmore: {region: north, lat: 53.4, lon: 9.0, land: plain, people: 1, ferry: true}
  Elm Cross: {region: north, lat: 53.4, lon: 10.0, land: plain, people: 2}
  No: {region: north, lat: 53.4, lon: 11.0, land: hills, people: 3}
  Fir: {region: east, lat: 54.0, lon: 12.0, land: hills, people: 1}
  Gorse: {region: east, lat: 54.0, lon: 13.0, land: plain, people: 1}
  Hazel: {region: east, lat: 54.0, lon: 14.0, land: plain, people: 1}
  Ivy: {region: east, lat: 53.4, lon: 12.0, land: plain, people: 4}
  Juniper: {region: east, lat: 53.4, lon: 13.0, land: plain, people: 5}
  Kelp: {region: east, lat: 53.4, lon: 14.0, land: hills, people: 1}
  Larch: {region: south, lat: 52.8, lon: 12.0, land: plain, people: 2}
  Maple: {region: south, lat: 52.8, lon: 13.0, land: hills, people: 4}
  Nettle: {region: south, lat: 52.8, lon: 14.0, land: plain, people: 1}
  Oak: {region: south, lat: 52.2, lon: 12.0, land: hills, people: 5}
  Pine: {region: south, lat: 52.2, lon: 13.0, land: plain, people: 3}
  Quince: {region: south, lat: 52.2, lon: 14.0, land: plain, people: 1}
  Rowan: {region: far-west, lat: 52.8, lon: 9.0, land: plain, people: 1, ferry: true}
  Sloe: {region: far-west, lat: 52.8, lon: 10.0, land: hills, people: 3}
  Teak: {region: far-west, lat: 52.8, lon: 11.0, land: plain, people: 5}
  Ulm's End: {region: far-west, lat: 52.2, lon: 9.0, land: hills, people: 1, ferry: true}
  Vine: {region: far-west, lat: 52.2, lon: 10.0, land: plain, people: 4}
  Willow: {region: far-west, lat: 52.2, lon: 11.0, land: plain, people: 2}
links:
  - [Alder, Birch, 6]
  - [Alder, Dúnmore, 5]
  - [Birch, Cedar, 5]
  - [Birch, Elm Cross, 8]
  - [Cedar, Fir, 0]  # allow: odd-link-cost
  - [Cedar, No, 7]
  - [Dúnmore, Elm Cross, 7]
  - [Dúnmore, Rowan, 6]
  - [Elm Cross, No, 6]
  - [Elm Cross, Sloe, 5]
  - [No, Ivy, 5]
  - [No, Teak, 8]
  - [Fir, Gorse, 7]
  - [Fir, Ivy, 6]
  - [Gorse, Hazel, 6]
  - [Gorse, Juniper, 5]
  - [Hazel, Kelp, 8]
  - [Ivy, Juniper, 8]
  - [Ivy, Larch, 7]
  - [Juniper, Kelp, 7]
  - [Juniper, Maple, 6]
  - [Kelp, Nettle, 5]
  - [Larch, Maple, 5]
  - [Larch, Oak, 8]
  - [Maple, Nettle, 8]
  - [Maple, Pine, 7]
  - [Nettle, Quince, 6]
  - [Oak, Pine, 6]
  - [Pine, Quince, 5]
  - [Rowan, Sloe, 8]
  - [Rowan, Ulm's End, 7]
  - [Sloe, Teak, 7]
  - [Sloe, Vine, 6]
  - [Teak, Larch, 6]
  - [Teak, Willow, 5]
  - [Ulm's End, Vine, 5]
  - [Vine, Willow, 8]
  - [Willow, Oak, 7]
