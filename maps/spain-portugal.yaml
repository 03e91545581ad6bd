format: 1
name: Spain and Portugal
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Albacete: {region: centre, lat: 38.99, lon: -1.86}
  Cáceres: {region: centre, lat: 39.48, lon: -6.37}
  Ciudad Real: {region: centre, lat: 38.99, lon: -3.93}
  Cuenca: {region: centre, lat: 40.07, lon: -2.13}
  Mérida: {region: centre, lat: 38.92, lon: -6.34}
  Murcia: {region: centre, lat: 37.99, lon: -1.13}
  Toledo: {region: centre, lat: 39.86, lon: -4.02}
  Alicante: {region: east, lat: 38.35, lon: -0.48}
  Barcelona: {region: east, lat: 41.39, lon: 2.16}
  Castellón de la Plana: {region: east, lat: 39.99, lon: -0.05}
  Gerona: {region: east, lat: 41.98, lon: 2.82}
  Lérida: {region: east, lat: 41.62, lon: 0.62}
  Tarragona: {region: east, lat: 41.12, lon: 1.25}
  Valencia: {region: east, lat: 39.47, lon: -0.38}
  Bilbao: {region: north, lat: 43.26, lon: -2.93}
  Logroño: {region: north, lat: 42.47, lon: -2.45}
  Madrid: {region: north, lat: 40.42, lon: -3.7}
  Pamplona: {region: north, lat: 42.82, lon: -1.64}
  San Sebastián: {region: north, lat: 43.31, lon: -1.97}
  Santander: {region: north, lat: 43.47, lon: -3.8}
  Zaragoza: {region: north, lat: 41.66, lon: -0.88}
  Gijón: {region: north-west, lat: 43.54, lon: -5.66}
  La Coruña: {region: north-west, lat: 43.37, lon: -8.4}
  León: {region: north-west, lat: 42.6, lon: -5.57}
  Orense: {region: north-west, lat: 42.34, lon: -7.86}
  Salamanca: {region: north-west, lat: 40.97, lon: -5.66}
  Santiago de Compostela: {region: north-west, lat: 42.88, lon: -8.55}
  Valladolid: {region: north-west, lat: 41.66, lon: -4.72}
  Braga: {region: portugal, lat: 41.55, lon: -8.42}
  Évora: {region: portugal, lat: 38.57, lon: -7.9}
  Faro: {region: portugal, lat: 37.02, lon: -7.93}
  Lisboa: {region: portugal, lat: 38.73, lon: -9.15}
  Portimão: {region: portugal, lat: 37.14, lon: -8.54}
  Porto: {region: portugal, lat: 41.15, lon: -8.61}
  Setúbal: {region: portugal, lat: 38.52, lon: -8.89}
  Almería: {region: south, lat: 36.84, lon: -2.46}
  Cádiz: {region: south, lat: 36.53, lon: -6.29}
  Córdoba: {region: south, lat: 37.89, lon: -4.77}
  Granada: {region: south, lat: 37.19, lon: -3.61}
  Huelva: {region: south, lat: 37.27, lon: -6.94}
  Málaga: {region: south, lat: 36.72, lon: -4.42}
  Sevilla: {region: south, lat: 37.38, lon: -5.97}

links:
  - [Albacete, Alicante, 11]
  - [Albacete, Almería, 19]
  - [Albacete, Ciudad Real, 13]
  - [Albacete, Cuenca, 8]
  - [Albacete, Granada, 19]
  - [Albacete, Murcia, 10]
  - [Albacete, Toledo, 14]
  - [Albacete, Valencia, 11]
  - [Alicante, Murcia, 4]
  - [Alicante, Valencia, 9]
  - [Almería, Granada, 9]
  - [Almería, Murcia, 13]
  - [Barcelona, Gerona, 6]
  - [Barcelona, Lérida, 10]
  - [Barcelona, Tarragona, 6]
  - [Bilbao, Logroño, 9]
  - [Bilbao, San Sebastián, 5]
  - [Bilbao, Santander, 6]
  - [Braga, Orense, 9]
  - [Braga, Porto, 3]
  - [Braga, Salamanca, 19]
  - [Braga, Santiago de Compostela, 11]
  - [Braga, Valladolid, 24]
  - [Cáceres, Ciudad Real, 16]
  - [Cáceres, Lisboa, 19]
  - [Cáceres, Mérida, 4]
  - [Cáceres, Porto, 21]
  - [Cáceres, Salamanca, 13]
  - [Cáceres, Toledo, 16]
  - [Cádiz, Huelva, 9]
  - [Cádiz, Málaga, 12]
  - [Cádiz, Sevilla, 8]
  - [Castellón de la Plana, Cuenca, 14]
  - [Castellón de la Plana, Lérida, 13]
  - [Castellón de la Plana, Tarragona, 12]
  - [Castellón de la Plana, Valencia, 4]
  - [Castellón de la Plana, Zaragoza, 15]
  - [Ciudad Real, Córdoba, 10]
  - [Ciudad Real, Granada, 16]
  - [Ciudad Real, Mérida, 16]
  - [Ciudad Real, Toledo, 7]
  - [Córdoba, Granada, 11]
  - [Córdoba, Málaga, 11]
  - [Córdoba, Mérida, 14]
  - [Córdoba, Sevilla, 8]
  - [Cuenca, Madrid, 11]
  - [Cuenca, Toledo, 13]
  - [Cuenca, Valencia, 13]
  - [Cuenca, Zaragoza, 16]
  - [Évora, Faro, 13]
  - [Évora, Huelva, 12]
  - [Évora, Lisboa, 9]
  - [Évora, Mérida, 9]
  - [Évora, Setúbal, 6]
  - [Faro, Huelva, 6]
  - [Faro, Portimão, 4]
  - [Faro, Setúbal, 14]
  - [Gerona, Lérida, 13]
  - [Gijón, La Coruña, 9]
  - [Gijón, León, 9]
  - [Gijón, Orense, 10]
  - [Gijón, Santander, 11]
  - [Granada, Málaga, 7]
  - [Huelva, Mérida, 15]
  - [Huelva, Sevilla, 6]
  - [La Coruña, Orense, 6]
  - [La Coruña, Santiago de Compostela, 4]
  - [León, Orense, 14]
  - [León, Santander, 13]
  - [León, Valladolid, 9]
  - [Lérida, Pamplona, 17]
  - [Lérida, Tarragona, 6]
  - [Lérida, Zaragoza, 8]
  - [Lisboa, Mérida, 16]
  - [Lisboa, Porto, 18]
  - [Lisboa, Setúbal, 4]
  - [Logroño, Madrid, 18]
  - [Logroño, Pamplona, 7]
  - [Logroño, San Sebastián, 9]
  - [Logroño, Santander, 13]
  - [Logroño, Valladolid, 15]
  - [Logroño, Zaragoza, 11]
  - [Madrid, Salamanca, 14]
  - [Madrid, Toledo, 6]
  - [Madrid, Valladolid, 13]
  - [Madrid, Zaragoza, 19]
  - [Málaga, Sevilla, 12]
  - [Mérida, Sevilla, 14]
  - [Orense, Santiago de Compostela, 7]
  - [Orense, Valladolid, 22]
  - [Pamplona, San Sebastián, 6]
  - [Pamplona, Zaragoza, 11]
  - [Portimão, Setúbal, 12]
  - [Porto, Salamanca, 19]
  - [Salamanca, Toledo, 14]
  - [Salamanca, Valladolid, 7]
  - [Santander, Valladolid, 16]
