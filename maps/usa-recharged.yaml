format: 1
name: USA (Recharged)
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Chicago: {region: midwest, lat: 41.85, lon: -87.65}
  Cincinnati: {region: midwest, lat: 39.13, lon: -84.51}
  Duluth: {region: midwest, lat: 46.78, lon: -92.11}
  Fargo: {region: midwest, lat: 46.88, lon: -96.79}
  Knoxville: {region: midwest, lat: 35.96, lon: -83.92}
  Minneapolis: {region: midwest, lat: 44.98, lon: -93.26}
  St. Louis: {region: midwest, lat: 38.63, lon: -90.2}
  Boston: {region: north-east, lat: 42.36, lon: -71.06}
  Buffalo: {region: north-east, lat: 42.89, lon: -78.88}
  Detroit: {region: north-east, lat: 42.33, lon: -83.05}
  New York: {region: north-east, lat: 40.71, lon: -74.01}
  Philadelphia: {region: north-east, lat: 39.95, lon: -75.16}
  Pittsburgh: {region: north-east, lat: 40.44, lon: -80.0}
  Washington: {region: north-east, lat: 38.9, lon: -77.04}
  Billings: {region: north-west, lat: 45.78, lon: -108.5}
  Boise: {region: north-west, lat: 43.61, lon: -116.2}
  Cheyenne: {region: north-west, lat: 41.14, lon: -104.82}
  Denver: {region: north-west, lat: 39.74, lon: -104.98}
  Omaha: {region: north-west, lat: 41.26, lon: -95.94}
  Portland: {region: north-west, lat: 45.52, lon: -122.68}
  Seattle: {region: north-west, lat: 47.61, lon: -122.33}
  Birmingham: {region: south, lat: 33.52, lon: -86.8}
  Dallas: {region: south, lat: 32.78, lon: -96.81}
  Houston: {region: south, lat: 29.76, lon: -95.36}
  Kansas City: {region: south, lat: 39.1, lon: -94.58}
  Memphis: {region: south, lat: 35.15, lon: -90.05}
  New Orleans: {region: south, lat: 29.95, lon: -90.08}
  Oklahoma City: {region: south, lat: 35.47, lon: -97.52}
  Atlanta: {region: south-east, lat: 33.75, lon: -84.39}
  Jacksonville: {region: south-east, lat: 30.33, lon: -81.66}
  Miami: {region: south-east, lat: 25.77, lon: -80.19}
  Norfolk: {region: south-east, lat: 36.85, lon: -76.29}
  Raleigh: {region: south-east, lat: 35.77, lon: -78.64}
  Savannah: {region: south-east, lat: 32.08, lon: -81.1}
  Tampa: {region: south-east, lat: 27.95, lon: -82.46}
  Las Vegas: {region: south-west, lat: 36.17, lon: -115.14}
  Los Angeles: {region: south-west, lat: 34.05, lon: -118.24}
  Phoenix: {region: south-west, lat: 33.45, lon: -112.07}
  Salt Lake City: {region: south-west, lat: 40.76, lon: -111.89}
  San Diego: {region: south-west, lat: 32.72, lon: -117.16}
  San Francisco: {region: south-west, lat: 37.77, lon: -122.42}
  Santa Fe: {region: south-west, lat: 35.69, lon: -105.94}

links:
  - [Atlanta, Birmingham, 3]
  - [Atlanta, Knoxville, 5]
  - [Atlanta, Raleigh, 7]
  - [Atlanta, Savannah, 7]
  - [Atlanta, St. Louis, 12]
  - [Billings, Boise, 12]
  - [Billings, Cheyenne, 9]
  - [Billings, Fargo, 17]
  - [Billings, Minneapolis, 18]
  - [Billings, Seattle, 9]  # allow: odd-link-cost
  - [Birmingham, Jacksonville, 9]
  - [Birmingham, Memphis, 6]
  - [Birmingham, New Orleans, 11]
  - [Boise, Portland, 13]
  - [Boise, Salt Lake City, 8]
  - [Boise, San Francisco, 23]
  - [Boise, Seattle, 12]
  - [Boston, New York, 3]
  - [Buffalo, Detroit, 7]
  - [Buffalo, New York, 8]
  - [Buffalo, Pittsburgh, 7]
  - [Cheyenne, Denver, 0]
  - [Cheyenne, Minneapolis, 18]
  - [Cheyenne, Omaha, 14]
  - [Chicago, Cincinnati, 7]
  - [Chicago, Detroit, 7]
  - [Chicago, Duluth, 12]
  - [Chicago, Kansas City, 8]
  - [Chicago, Minneapolis, 8]
  - [Chicago, Omaha, 12]
  - [Chicago, St. Louis, 10]
  - [Cincinnati, Detroit, 4]
  - [Cincinnati, Knoxville, 6]
  - [Cincinnati, Pittsburgh, 7]
  - [Cincinnati, St. Louis, 12]
  - [Dallas, Houston, 5]
  - [Dallas, Memphis, 12]
  - [Dallas, New Orleans, 12]
  - [Dallas, Oklahoma City, 3]
  - [Dallas, Santa Fe, 16]
  - [Denver, Kansas City, 16]
  - [Denver, Salt Lake City, 21]
  - [Denver, Santa Fe, 13]
  - [Detroit, Duluth, 15]
  - [Detroit, Pittsburgh, 6]
  - [Duluth, Fargo, 6]
  - [Duluth, Minneapolis, 5]
  - [Fargo, Minneapolis, 6]
  - [Houston, New Orleans, 8]
  - [Houston, Santa Fe, 20]
  - [Jacksonville, New Orleans, 16]
  - [Jacksonville, Savannah, 0]
  - [Jacksonville, Tampa, 4]
  - [Kansas City, Memphis, 12]
  - [Kansas City, Oklahoma City, 8]
  - [Kansas City, Omaha, 5]
  - [Kansas City, Santa Fe, 16]
  - [Kansas City, St. Louis, 6]
  - [Knoxville, Raleigh, 11]
  - [Las Vegas, Los Angeles, 9]
  - [Las Vegas, Phoenix, 15]
  - [Las Vegas, Salt Lake City, 18]
  - [Las Vegas, San Diego, 9]
  - [Las Vegas, San Francisco, 14]
  - [Las Vegas, Santa Fe, 27]
  - [Los Angeles, San Diego, 3]
  - [Los Angeles, San Francisco, 9]
  - [Memphis, New Orleans, 7]
  - [Memphis, Oklahoma City, 14]
  - [Memphis, St. Louis, 7]
  - [Miami, Tampa, 4]
  - [Minneapolis, Omaha, 8]
  - [New York, Philadelphia, 0]
  - [Norfolk, Raleigh, 3]
  - [Norfolk, Washington, 5]
  - [Oklahoma City, Santa Fe, 15]
  - [Philadelphia, Washington, 3]
  - [Phoenix, San Diego, 14]
  - [Phoenix, Santa Fe, 18]
  - [Pittsburgh, Raleigh, 7]
  - [Pittsburgh, Washington, 6]
  - [Portland, San Francisco, 24]
  - [Portland, Seattle, 3]
  - [Raleigh, Savannah, 7]
  - [Salt Lake City, San Francisco, 27]
  - [Salt Lake City, Santa Fe, 28]  # allow: odd-link-cost
