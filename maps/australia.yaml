format: 1
name: Australia
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Adelaide: {region: centre, lat: -34.93, lon: 138.6}
  Alice Springs: {region: centre, lat: -23.7, lon: 133.88}
  Coober Pedy: {region: centre, lat: -29.01, lon: 134.75}
  Darwin: {region: centre, lat: -12.46, lon: 130.84}
  Katherine: {region: centre, lat: -14.47, lon: 132.26}
  Port Augusta: {region: centre, lat: -32.5, lon: 137.77}
  Tennant Creek: {region: centre, lat: -19.65, lon: 134.19}
  Albury: {region: east, lat: -36.07, lon: 146.92}
  Canberra: {region: east, lat: -35.28, lon: 149.13}
  Dubbo: {region: east, lat: -32.24, lon: 148.6}
  Newcastle: {region: east, lat: -32.93, lon: 151.78}
  Sydney 1: {region: east, lat: -33.87, lon: 151.21}
  Sydney 2: {region: east, lat: -33.87, lon: 151.21}
  Wollongong: {region: east, lat: -34.42, lon: 150.89}
  Brisbane: {region: north-east, lat: -27.47, lon: 153.03}
  Cairns: {region: north-east, lat: -16.92, lon: 145.77}
  Gold Coast: {region: north-east, lat: -28.0, lon: 153.43}
  Mackay: {region: north-east, lat: -21.15, lon: 149.17}
  Rockhampton: {region: north-east, lat: -23.38, lon: 150.51}
  Toowoomba: {region: north-east, lat: -27.56, lon: 151.95}
  Townsville: {region: north-east, lat: -19.27, lon: 146.81}
  Bendigo: {region: south-east, lat: -36.76, lon: 144.28}
  Geelong: {region: south-east, lat: -38.15, lon: 144.36}
  Hobart: {region: south-east, lat: -42.88, lon: 147.33}
  Launceston: {region: south-east, lat: -41.44, lon: 147.13}
  Melbourne 1: {region: south-east, lat: -37.81, lon: 144.96}
  Melbourne 2: {region: south-east, lat: -37.81, lon: 144.96}
  Mildura: {region: south-east, lat: -34.19, lon: 142.16}
  Albany: {region: west, lat: -35.03, lon: 117.88}  # allow: stranded-city
  Broome: {region: west, lat: -17.96, lon: 122.24}  # allow: stranded-city
  Bunbury: {region: west, lat: -33.33, lon: 115.64}
  Geraldton: {region: west, lat: -28.78, lon: 114.61}
  Kalgoorlie: {region: west, lat: -30.75, lon: 121.47}
  Perth: {region: west, lat: -31.95, lon: 115.86}
  Port Hedland: {region: west, lat: -20.31, lon: 118.61}

links:
  - [Adelaide, Geelong, 13]
  - [Adelaide, Mildura, 8]
  - [Adelaide, Port Augusta, 7]
  - [Albany, Bunbury, 6]
  - [Albany, Kalgoorlie, 16]
  - [Albany, Perth, 9]
  - [Albury, Bendigo, 6]
  - [Albury, Canberra, 7]
  - [Albury, Melbourne 2, 9]
  - [Alice Springs, Coober Pedy, 13]
  - [Alice Springs, Tennant Creek, 10]
  - [Bendigo, Geelong, 5]
  - [Bendigo, Melbourne 2, 3]
  - [Bendigo, Mildura, 7]
  - [Brisbane, Gold Coast, 2]
  - [Brisbane, Rockhampton, 15]
  - [Brisbane, Toowoomba, 5]
  - [Broome, Port Hedland, 13]
  - [Bunbury, Perth, 4]
  - [Cairns, Townsville, 9]
  - [Canberra, Dubbo, 11]
  - [Canberra, Mildura, 16]
  - [Canberra, Newcastle, 10]
  - [Canberra, Sydney 1, 8]
  - [Coober Pedy, Port Augusta, 11]
  - [Darwin, Katherine, 6]
  - [Dubbo, Mildura, 16]
  - [Dubbo, Newcastle, 10]
  - [Dubbo, Toowoomba, 18]
  - [Geelong, Melbourne 1, 2]
  - [Geraldton, Kalgoorlie, 16]
  - [Geraldton, Perth, 9]
  - [Gold Coast, Newcastle, 15]
  - [Gold Coast, Toowoomba, 6]
  - [Hobart, Launceston, 5]
  - [Kalgoorlie, Perth, 12]
  - [Katherine, Tennant Creek, 14]
  - [Launceston, Melbourne 1, 19]
  - [Mackay, Rockhampton, 8]
  - [Mackay, Townsville, 9]
  - [Melbourne 1, Melbourne 2, 0]
  - [Melbourne 1, Wollongong, 19]
  - [Mildura, Port Augusta, 11]
  - [Newcastle, Sydney 2, 4]
  - [Rockhampton, Toowoomba, 15]
  - [Sydney 1, Sydney 2, 0]
  - [Sydney 1, Wollongong, 2]
