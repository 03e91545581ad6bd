format: 1
name: South Africa
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Bloemfontein: {region: east, lat: -29.12, lon: 26.21}
  Durban 1: {region: east, lat: -29.86, lon: 31.03}
  Durban 2: {region: east, lat: -29.86, lon: 31.03}
  Lesotho: {region: east, lat: -29.32, lon: 27.48}
  Mthatha: {region: east, lat: -31.59, lon: 28.78}
  Newcastle: {region: east, lat: -27.76, lon: 29.93}
  Pietermaritzburg: {region: east, lat: -29.62, lon: 30.39}
  Botswana: {region: north, lat: -24.65, lon: 25.91}
  Musina: {region: north, lat: -22.35, lon: 30.04}
  Polokwane: {region: north, lat: -23.9, lon: 29.47}
  Pretoria 1: {region: north, lat: -25.74, lon: 28.19}
  Pretoria 2: {region: north, lat: -25.74, lon: 28.19}
  Rustenburg: {region: north, lat: -25.67, lon: 27.24}
  Zimbabwe: {region: north, lat: -20.15, lon: 28.58}
  Eswatini: {region: north-east, lat: -26.32, lon: 31.13}
  Germiston: {region: north-east, lat: -26.23, lon: 28.18}
  Johannesburg 1: {region: north-east, lat: -26.2, lon: 28.04}
  Johannesburg 2: {region: north-east, lat: -26.2, lon: 28.04}
  Ladysmith: {region: north-east, lat: -28.56, lon: 29.78}
  Mbombela: {region: north-east, lat: -25.48, lon: 30.97}
  Mozambique: {region: north-east, lat: -25.97, lon: 32.58}
  Beaufort West: {region: south, lat: -32.36, lon: 22.58}
  Cape Town 1: {region: south, lat: -33.93, lon: 18.42}
  Cape Town 2: {region: south, lat: -33.93, lon: 18.42}
  De Aar: {region: south, lat: -30.65, lon: 24.01}
  East London: {region: south, lat: -33.02, lon: 27.91}
  George: {region: south, lat: -33.96, lon: 22.46}
  Port Elizabeth: {region: south, lat: -33.96, lon: 25.61}
  Kimberley: {region: west, lat: -28.73, lon: 24.76}
  Klerksdorp: {region: west, lat: -26.85, lon: 26.67}
  Kuruman: {region: west, lat: -27.46, lon: 23.44}
  Namibia: {region: west, lat: -26.58, lon: 18.13}
  Springbok: {region: west, lat: -29.66, lon: 17.89}
  Upington: {region: west, lat: -28.45, lon: 21.26}
  Welkom: {region: west, lat: -27.98, lon: 26.74}

links:
  - [Beaufort West, Cape Town 1, 22]
  - [Beaufort West, De Aar, 10]
  - [Beaufort West, George, 8]
  - [Beaufort West, Springbok, 24]
  - [Bloemfontein, De Aar, 13]
  - [Bloemfontein, East London, 22]
  - [Bloemfontein, Johannesburg 2, 16]
  - [Bloemfontein, Kimberley, 6]
  - [Bloemfontein, Ladysmith, 19]
  - [Bloemfontein, Lesotho, 30]  # allow: odd-link-cost
  - [Bloemfontein, Mthatha, 18]
  - [Bloemfontein, Welkom, 6]
  - [Botswana, Rustenburg, 30]  # allow: odd-link-cost
  - [Cape Town 1, Cape Town 2, 0]
  - [Cape Town 1, Springbok, 22]
  - [Cape Town 2, George, 16]
  - [De Aar, East London, 22]
  - [De Aar, George, 17]
  - [De Aar, Kimberley, 10]
  - [De Aar, Port Elizabeth, 18]
  - [De Aar, Springbok, 26]
  - [De Aar, Upington, 16]
  - [Durban 1, Durban 2, 0]
  - [Durban 1, Newcastle, 9]
  - [Durban 1, Pietermaritzburg, 3]
  - [Durban 2, Mthatha, 13]
  - [East London, Mthatha, 8]
  - [East London, Port Elizabeth, 13]
  - [Eswatini, Germiston, 30]  # allow: odd-link-cost
  - [George, Port Elizabeth, 12]
  - [Germiston, Johannesburg 2, 1]
  - [Germiston, Ladysmith, 13]
  - [Germiston, Mbombela, 13]
  - [Johannesburg 1, Johannesburg 2, 0]
  - [Johannesburg 1, Klerksdorp, 7]
  - [Johannesburg 1, Mbombela, 13]
  - [Johannesburg 1, Pretoria 2, 2]
  - [Johannesburg 1, Rustenburg, 4]
  - [Johannesburg 2, Ladysmith, 13]
  - [Kimberley, Kuruman, 8]
  - [Kimberley, Upington, 14]
  - [Kimberley, Welkom, 9]
  - [Klerksdorp, Kuruman, 12]
  - [Klerksdorp, Welkom, 5]
  - [Kuruman, Rustenburg, 18]
  - [Kuruman, Upington, 11]
  - [Ladysmith, Newcastle, 10]
  - [Ladysmith, Pietermaritzburg, 5]
  - [Mbombela, Mozambique, 30]  # allow: odd-link-cost
  - [Mbombela, Musina, 15]
  - [Mbombela, Polokwane, 10]
  - [Mbombela, Pretoria 1, 13]
  - [Mthatha, Pietermaritzburg, 12]
  - [Musina, Polokwane, 8]
  - [Musina, Zimbabwe, 30]  # allow: odd-link-cost
  - [Namibia, Springbok, 30]  # allow: odd-link-cost
  - [Newcastle, Pietermaritzburg, 9]
  - [Polokwane, Pretoria 1, 11]
  - [Pretoria 1, Pretoria 2, 0]
  - [Pretoria 1, Rustenburg, 4]
  - [Springbok, Upington, 16]
