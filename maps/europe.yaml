format: 1
name: Europe
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Berlin: {region: centre, lat: 52.52, lon: 13.41}
  Bremen: {region: centre, lat: 53.08, lon: 8.81}
  Katowice: {region: centre, lat: 50.26, lon: 19.02}
  München: {region: centre, lat: 48.14, lon: 11.58}
  Praha: {region: centre, lat: 50.09, lon: 14.42}
  Rhein-Main: {region: centre, lat: 50.12, lon: 8.68}
  Stuttgart: {region: centre, lat: 48.78, lon: 9.18}
  Bucureşti: {region: east, lat: 44.43, lon: 26.11}
  Kharkiv: {region: east, lat: 49.98, lon: 36.25}
  Kyjiv: {region: east, lat: 50.45, lon: 30.52}
  Minsk: {region: east, lat: 53.9, lon: 27.57}
  Moskwa: {region: east, lat: 55.75, lon: 37.62}
  Odessa: {region: east, lat: 46.49, lon: 30.74}
  Warszawa: {region: east, lat: 52.23, lon: 21.01}
  Helsinki: {region: north, lat: 60.17, lon: 24.94}
  København: {region: north, lat: 55.68, lon: 12.57}
  Oslo: {region: north, lat: 59.91, lon: 10.75}
  Riga: {region: north, lat: 56.95, lon: 24.11}
  St. Petersburg: {region: north, lat: 59.94, lon: 30.31}
  Stockholm: {region: north, lat: 59.33, lon: 18.07}
  Tallinn: {region: north, lat: 59.44, lon: 24.75}
  Birmingham: {region: north-west, lat: 52.48, lon: -1.9}
  Dublin: {region: north-west, lat: 53.33, lon: -6.25}
  Glasgow: {region: north-west, lat: 55.87, lon: -4.26}
  London: {region: north-west, lat: 51.51, lon: -0.13}
  Randstad: {region: north-west, lat: 52.37, lon: 4.89}
  Rhein-Ruhr: {region: north-west, lat: 51.46, lon: 7.01}
  Vlaanderen: {region: north-west, lat: 51.05, lon: 3.72}
  Budapest: {region: south, lat: 47.5, lon: 19.04}
  Milano: {region: south, lat: 45.46, lon: 9.19}
  Napoli: {region: south, lat: 40.85, lon: 14.27}
  Roma: {region: south, lat: 41.89, lon: 12.51}
  Wien: {region: south, lat: 48.21, lon: 16.37}
  Zagreb: {region: south, lat: 45.81, lon: 15.98}
  Zürich: {region: south, lat: 47.37, lon: 8.55}
  Ankara: {region: south-east, lat: 39.92, lon: 32.85}
  Athina: {region: south-east, lat: 37.98, lon: 23.73}
  Beograd: {region: south-east, lat: 44.8, lon: 20.47}
  Istanbul: {region: south-east, lat: 41.01, lon: 28.95}
  Izmir: {region: south-east, lat: 38.41, lon: 27.14}
  Sofia: {region: south-east, lat: 42.7, lon: 23.32}
  Tirana: {region: south-east, lat: 41.33, lon: 19.82}
  Barcelona: {region: south-west, lat: 41.39, lon: 2.16}
  Bordeaux: {region: south-west, lat: 44.84, lon: -0.58}
  Lisboa: {region: south-west, lat: 38.73, lon: -9.15}
  Lyon: {region: south-west, lat: 45.75, lon: 4.85}
  Madrid: {region: south-west, lat: 40.42, lon: -3.7}
  Marseille: {region: south-west, lat: 43.3, lon: 5.38}
  Paris: {region: south-west, lat: 48.85, lon: 2.35}

links:
  - [Ankara, Istanbul, 9]
  - [Ankara, Izmir, 10]
  - [Athina, Sofia, 17]
  - [Athina, Tirana, 16]
  - [Barcelona, Bordeaux, 15]
  - [Barcelona, Madrid, 14]
  - [Barcelona, Marseille, 11]
  - [Beograd, Bucureşti, 12]
  - [Beograd, Budapest, 10]
  - [Beograd, Napoli, 18]
  - [Beograd, Sofia, 11]
  - [Beograd, Tirana, 15]
  - [Beograd, Zagreb, 9]
  - [Berlin, Bremen, 6]
  - [Berlin, København, 15]
  - [Berlin, Praha, 7]
  - [Berlin, Rhein-Main, 10]
  - [Berlin, Warszawa, 11]
  - [Birmingham, Dublin, 15]
  - [Birmingham, Glasgow, 13]
  - [Birmingham, London, 4]
  - [Bordeaux, Lyon, 12]
  - [Bordeaux, Madrid, 15]
  - [Bordeaux, Marseille, 12]
  - [Bordeaux, Paris, 12]
  - [Bremen, København, 12]
  - [Bremen, Randstad, 8]
  - [Bremen, Rhein-Main, 9]
  - [Bremen, Vlaanderen, 10]
  - [Bucureşti, Budapest, 16]
  - [Bucureşti, Istanbul, 13]
  - [Bucureşti, Odessa, 10]
  - [Bucureşti, Sofia, 9]
  - [Budapest, Katowice, 11]
  - [Budapest, Kyjiv, 21]
  - [Budapest, Odessa, 25]
  - [Budapest, Wien, 5]
  - [Budapest, Zagreb, 7]
  - [Dublin, Glasgow, 17]
  - [Helsinki, St. Petersburg, 11]
  - [Helsinki, Stockholm, 21]
  - [Istanbul, Izmir, 8]
  - [Istanbul, Sofia, 13]
  - [Katowice, Praha, 8]
  - [Katowice, Warszawa, 5]
  - [Katowice, Wien, 8]
  - [Kharkiv, Kyjiv, 9]
  - [Kharkiv, Moskwa, 16]
  - [Kharkiv, Odessa, 13]
  - [Kyjiv, Minsk, 10]
  - [Kyjiv, Odessa, 9]
  - [Kyjiv, Warszawa, 14]
  - [København, Oslo, 17]
  - [København, Stockholm, 18]
  - [København, Warszawa, 25]
  - [Lisboa, Madrid, 13]
  - [London, Paris, 16]
  - [London, Randstad, 18]
  - [London, Vlaanderen, 15]
  - [Lyon, Marseille, 8]
  - [Lyon, Milano, 11]
  - [Lyon, Paris, 11]
  - [Lyon, Zürich, 14]
  - [Marseille, Milano, 13]
  - [Milano, Roma, 19]
  - [Milano, Zagreb, 17]
  - [Milano, Zürich, 11]
  - [Minsk, Moskwa, 14]
  - [Minsk, Riga, 8]
  - [Minsk, Warszawa, 10]
  - [Moskwa, Riga, 18]
  - [Moskwa, St. Petersburg, 14]
  - [München, Praha, 6]
  - [München, Rhein-Main, 6]
  - [München, Stuttgart, 5]
  - [München, Wien, 9]
  - [München, Zürich, 8]
  - [Napoli, Roma, 7]
  - [Napoli, Tirana, 25]  # allow: odd-link-cost
  - [Oslo, Stockholm, 13]
  - [Paris, Rhein-Ruhr, 10]
  - [Paris, Stuttgart, 14]
  - [Paris, Vlaanderen, 7]
  - [Paris, Zürich, 14]
  - [Praha, Rhein-Main, 10]
  - [Praha, Warszawa, 11]
  - [Praha, Wien, 7]
  - [Randstad, Vlaanderen, 4]
  - [Rhein-Main, Rhein-Ruhr, 3]
  - [Rhein-Main, Stuttgart, 3]
  - [Rhein-Main, Vlaanderen, 6]
  - [Rhein-Ruhr, Vlaanderen, 4]
  - [Riga, St. Petersburg, 13]
  - [Riga, Tallinn, 7]
  - [Riga, Warszawa, 12]
  - [Sofia, Tirana, 13]
  - [St. Petersburg, Tallinn, 9]
  - [Stuttgart, Zürich, 5]
  - [Wien, Zagreb, 8]
