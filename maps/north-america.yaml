format: 1
name: North America
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Charlotte: {region: east, lat: 35.23, lon: -80.84}
  Columbus: {region: east, lat: 39.96, lon: -83.0}
  Detroit: {region: east, lat: 42.33, lon: -83.05}
  Nashville: {region: east, lat: 36.17, lon: -86.78}
  Pittsburgh: {region: east, lat: 40.44, lon: -80.0}
  Toronto: {region: east, lat: 43.71, lon: -79.4}
  Washington: {region: east, lat: 38.9, lon: -77.04}
  Chicago: {region: midwest, lat: 41.85, lon: -87.65}
  Indianapolis: {region: midwest, lat: 39.77, lon: -86.16}
  Kansas City: {region: midwest, lat: 39.1, lon: -94.58}
  Memphis: {region: midwest, lat: 35.15, lon: -90.05}
  Milwaukee: {region: midwest, lat: 43.04, lon: -87.91}
  Oklahoma City: {region: midwest, lat: 35.47, lon: -97.52}
  St. Louis: {region: midwest, lat: 38.63, lon: -90.2}
  Boston: {region: north-east, lat: 42.36, lon: -71.06}
  Montréal: {region: north-east, lat: 45.51, lon: -73.59}
  New York 1: {region: north-east, lat: 40.71, lon: -74.01}
  New York 2: {region: north-east, lat: 40.71, lon: -74.01}
  Ottawa: {region: north-east, lat: 45.41, lon: -75.7}
  Philadelphia: {region: north-east, lat: 39.95, lon: -75.16}
  Québec: {region: north-east, lat: 46.81, lon: -71.21}
  Calgary: {region: north-west, lat: 51.05, lon: -114.09}
  Edmonton: {region: north-west, lat: 53.55, lon: -113.47}
  Minneapolis: {region: north-west, lat: 44.98, lon: -93.26}
  Regina: {region: north-west, lat: 50.45, lon: -104.62}
  Seattle: {region: north-west, lat: 47.61, lon: -122.33}
  Vancouver: {region: north-west, lat: 49.25, lon: -123.12}
  Winnipeg: {region: north-west, lat: 49.88, lon: -97.15}
  Atlanta: {region: south, lat: 33.75, lon: -84.39}
  Dallas-Fort Worth: {region: south, lat: 32.78, lon: -96.81}
  Houston: {region: south, lat: 29.76, lon: -95.36}
  Jacksonville: {region: south, lat: 30.33, lon: -81.66}
  Miami: {region: south, lat: 25.77, lon: -80.19}
  New Orleans: {region: south, lat: 29.95, lon: -90.08}
  San Antonio: {region: south, lat: 29.42, lon: -98.49}
  Albuquerque: {region: south-west, lat: 35.08, lon: -106.65}
  Chihuahua: {region: south-west, lat: 28.64, lon: -106.09}
  Guadalajara: {region: south-west, lat: 20.68, lon: -103.35}
  Juárez: {region: south-west, lat: 31.72, lon: -106.46}
  Mexico City 1: {region: south-west, lat: 19.43, lon: -99.13}
  Mexico City 2: {region: south-west, lat: 19.43, lon: -99.13}
  Monterrey: {region: south-west, lat: 25.68, lon: -100.32}
  Denver: {region: west, lat: 39.74, lon: -104.98}
  Las Vegas: {region: west, lat: 36.17, lon: -115.14}
  Los Angeles: {region: west, lat: 34.05, lon: -118.24}
  Portland: {region: west, lat: 45.52, lon: -122.68}
  Salt Lake City: {region: west, lat: 40.76, lon: -111.89}
  San Diego: {region: west, lat: 32.72, lon: -117.16}
  San Francisco: {region: west, lat: 37.77, lon: -122.42}

links:
  - [Albuquerque, Denver, 12]
  - [Albuquerque, Juárez, 9]
  - [Albuquerque, Las Vegas, 18]
  - [Albuquerque, Los Angeles, 25]
  - [Albuquerque, Oklahoma City, 18]
  - [Atlanta, Charlotte, 8]
  - [Atlanta, Jacksonville, 10]
  - [Atlanta, Memphis, 12]
  - [Atlanta, Nashville, 9]
  - [Atlanta, New Orleans, 16]
  - [Boston, Montréal, 9]
  - [Boston, New York 2, 7]
  - [Calgary, Edmonton, 5]
  - [Calgary, Regina, 14]
  - [Calgary, Vancouver, 16]
  - [Charlotte, Jacksonville, 12]
  - [Charlotte, Nashville, 12]
  - [Charlotte, Washington, 12]
  - [Chicago, Columbus, 10]
  - [Chicago, Detroit, 10]
  - [Chicago, Indianapolis, 6]
  - [Chicago, Kansas City, 16]
  - [Chicago, Milwaukee, 3]
  - [Chicago, St. Louis, 9]
  - [Chihuahua, Guadalajara, 23]
  - [Chihuahua, Juárez, 8]
  - [Chihuahua, Monterrey, 14]
  - [Chihuahua, San Antonio, 16]
  - [Columbus, Detroit, 7]
  - [Columbus, Indianapolis, 7]
  - [Columbus, Nashville, 15]
  - [Columbus, Pittsburgh, 6]
  - [Columbus, Washington, 12]
  - [Dallas-Fort Worth, Houston, 8]
  - [Dallas-Fort Worth, Juárez, 19]
  - [Dallas-Fort Worth, Memphis, 15]
  - [Dallas-Fort Worth, New Orleans, 16]
  - [Dallas-Fort Worth, Oklahoma City, 7]
  - [Dallas-Fort Worth, San Antonio, 9]
  - [Denver, Kansas City, 19]
  - [Denver, Las Vegas, 25]
  - [Denver, Minneapolis, 23]
  - [Denver, Oklahoma City, 17]
  - [Denver, Regina, 24]
  - [Denver, Salt Lake City, 14]
  - [Denver, Winnipeg, 26]
  - [Detroit, Toronto, 8]
  - [Edmonton, Regina, 15]
  - [Guadalajara, Mexico City 2, 10]
  - [Guadalajara, Monterrey, 16]
  - [Houston, New Orleans, 12]
  - [Houston, San Antonio, 6]
  - [Indianapolis, Nashville, 9]
  - [Indianapolis, St. Louis, 8]
  - [Jacksonville, Miami, 12]
  - [Jacksonville, New Orleans, 20]
  - [Juárez, San Antonio, 18]
  - [Juárez, San Diego, 22]
  - [Kansas City, Memphis, 14]
  - [Kansas City, Minneapolis, 14]
  - [Kansas City, Oklahoma City, 10]
  - [Kansas City, St. Louis, 8]
  - [Las Vegas, Los Angeles, 8]
  - [Las Vegas, Salt Lake City, 14]
  - [Las Vegas, San Francisco, 16]
  - [Los Angeles, San Diego, 3]
  - [Los Angeles, San Francisco, 12]
  - [Memphis, Nashville, 7]
  - [Memphis, New Orleans, 14]
  - [Memphis, Oklahoma City, 15]
  - [Memphis, St. Louis, 9]
  - [Mexico City 1, Mexico City 2, 0]
  - [Mexico City 2, Monterrey, 17]
  - [Milwaukee, Minneapolis, 10]
  - [Minneapolis, Winnipeg, 13]
  - [Monterrey, San Antonio, 10]
  - [Montréal, New York 2, 12]
  - [Montréal, Ottawa, 3]
  - [Montréal, Québec, 5]
  - [Nashville, St. Louis, 9]
  - [Nashville, Washington, 22]
  - [New York 1, New York 2, 0]
  - [New York 2, Ottawa, 13]
  - [New York 2, Philadelphia, 3]
  - [New York 2, Pittsburgh, 11]
  - [New York 2, Toronto, 14]
  - [Ottawa, Toronto, 8]
  - [Philadelphia, Pittsburgh, 9]
  - [Philadelphia, Washington, 5]
  - [Pittsburgh, Toronto, 11]
  - [Pittsburgh, Washington, 7]
  - [Portland, Salt Lake City, 22]
  - [Portland, San Francisco, 20]
  - [Portland, Seattle, 5]
  - [Regina, Salt Lake City, 29]
  - [Regina, Vancouver, 28]
  - [Regina, Winnipeg, 11]
  - [Salt Lake City, San Francisco, 22]
  - [Seattle, Vancouver, 4]
