format: 1
name: Russia
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Bratsk: {region: east, lat: 56.13, lon: 101.61}
  Chita: {region: east, lat: 52.04, lon: 113.49}
  Irkutsk: {region: east, lat: 52.3, lon: 104.29}
  Kemerovo: {region: east, lat: 55.35, lon: 86.1}
  Krasnoyarsk: {region: east, lat: 56.04, lon: 92.93}
  Novokuznetsk: {region: east, lat: 53.76, lon: 87.14}
  Ulan-Ude: {region: east, lat: 51.83, lon: 107.6}
  Arkhangelsk: {region: north, lat: 64.55, lon: 40.55}
  Cheboksary: {region: north, lat: 56.13, lon: 47.25}
  Kazan: {region: north, lat: 55.79, lon: 49.12}
  Kirov: {region: north, lat: 58.6, lon: 49.66}
  Murmansk: {region: north, lat: 68.97, lon: 33.1}
  Syktyvkar: {region: north, lat: 61.66, lon: 50.82}
  Ulyanovsk: {region: north, lat: 54.33, lon: 48.39}
  Astrakhan: {region: south, lat: 46.35, lon: 48.04}
  Krasnodar: {region: south, lat: 45.05, lon: 38.98}
  Makhachkala: {region: south, lat: 42.98, lon: 47.5}
  Rostov: {region: south, lat: 47.22, lon: 39.71}
  Saratov: {region: south, lat: 51.54, lon: 45.99}
  Volgograd: {region: south, lat: 48.71, lon: 44.5}
  Voronezh: {region: south, lat: 51.67, lon: 39.19}
  Chelyabinsk: {region: urals, lat: 55.16, lon: 61.43}
  Naberezhnye Chelny: {region: urals, lat: 55.74, lon: 52.42}
  Orenburg: {region: urals, lat: 51.77, lon: 55.1}
  Perm: {region: urals, lat: 58.01, lon: 56.25}
  Samara: {region: urals, lat: 53.21, lon: 50.14}
  Ufa: {region: urals, lat: 54.74, lon: 55.97}
  Yekaterinburg: {region: urals, lat: 56.86, lon: 60.62}
  Kaliningrad: {region: west, lat: 54.71, lon: 20.51}
  Moscow: {region: west, lat: 55.75, lon: 37.62}
  Nizhny Novgorod: {region: west, lat: 56.33, lon: 44.0}
  Ryazan: {region: west, lat: 54.63, lon: 39.7}
  St. Petersburg: {region: west, lat: 59.94, lon: 30.31}
  Tula: {region: west, lat: 54.2, lon: 37.62}
  Yaroslavl: {region: west, lat: 57.63, lon: 39.87}
  Barnaul: {region: west-siberia, lat: 53.36, lon: 83.73}
  Norilsk: {region: west-siberia, lat: 69.35, lon: 88.2}
  Novosibirsk: {region: west-siberia, lat: 55.02, lon: 82.93}
  Omsk: {region: west-siberia, lat: 54.99, lon: 73.37}
  Surgut: {region: west-siberia, lat: 61.26, lon: 73.42}
  Tomsk: {region: west-siberia, lat: 56.5, lon: 84.98}
  Tyumen: {region: west-siberia, lat: 57.15, lon: 65.53}

links:
  - [Arkhangelsk, Murmansk, 15]
  - [Arkhangelsk, Nizhny Novgorod, 15]
  - [Arkhangelsk, St. Petersburg, 14]
  - [Arkhangelsk, Syktyvkar, 10]
  - [Arkhangelsk, Yaroslavl, 12]
  - [Astrakhan, Makhachkala, 8]
  - [Astrakhan, Volgograd, 6]
  - [Barnaul, Novokuznetsk, 6]
  - [Barnaul, Novosibirsk, 4]
  - [Barnaul, Omsk, 11]
  - [Bratsk, Irkutsk, 10]
  - [Bratsk, Krasnoyarsk, 10]
  - [Bratsk, Norilsk, 29]
  - [Bratsk, Tomsk, 17]
  - [Bratsk, Ulan-Ude, 14]
  - [Cheboksary, Kazan, 2]
  - [Cheboksary, Kirov, 5]
  - [Cheboksary, Nizhny Novgorod, 3]
  - [Cheboksary, Ulyanovsk, 4]
  - [Chelyabinsk, Omsk, 13]
  - [Chelyabinsk, Tyumen, 5]
  - [Chelyabinsk, Ufa, 8]
  - [Chelyabinsk, Yekaterinburg, 3]
  - [Chita, Ulan-Ude, 6]
  - [Irkutsk, Krasnoyarsk, 17]
  - [Irkutsk, Novokuznetsk, 21]
  - [Irkutsk, Ulan-Ude, 6]
  - [Kaliningrad, St. Petersburg, 15]
  - [Kaliningrad, Tula, 20]
  - [Kazan, Kirov, 5]
  - [Kazan, Naberezhnye Chelny, 3]
  - [Kazan, Perm, 8]
  - [Kazan, Samara, 4]
  - [Kazan, Ulyanovsk, 3]
  - [Kemerovo, Krasnoyarsk, 7]
  - [Kemerovo, Novokuznetsk, 3]
  - [Kemerovo, Novosibirsk, 4]
  - [Kemerovo, Tomsk, 3]
  - [Kirov, Perm, 6]
  - [Kirov, Syktyvkar, 6]
  - [Krasnodar, Makhachkala, 14]
  - [Krasnodar, Rostov, 4]
  - [Krasnodar, Volgograd, 9]
  - [Krasnoyarsk, Novokuznetsk, 7]
  - [Makhachkala, Volgograd, 11]
  - [Moscow, Nizhny Novgorod, 7]
  - [Moscow, Ryazan, 3]
  - [Moscow, St. Petersburg, 10]
  - [Moscow, Tula, 3]
  - [Moscow, Yaroslavl, 3]
  - [Murmansk, St. Petersburg, 19]
  - [Naberezhnye Chelny, Orenburg, 7]
  - [Naberezhnye Chelny, Perm, 6]
  - [Naberezhnye Chelny, Samara, 5]
  - [Naberezhnye Chelny, Ufa, 4]
  - [Naberezhnye Chelny, Yekaterinburg, 8]
  - [Nizhny Novgorod, Syktyvkar, 11]
  - [Nizhny Novgorod, Yaroslavl, 4]
  - [Norilsk, Surgut, 19]
  - [Norilsk, Tomsk, 24]
  - [Novokuznetsk, Novosibirsk, 5]
  - [Novosibirsk, Omsk, 10]
  - [Novosibirsk, Tomsk, 4]
  - [Omsk, Tomsk, 12]
  - [Omsk, Tyumen, 9]
  - [Orenburg, Samara, 6]
  - [Orenburg, Ufa, 6]
  - [Perm, Syktyvkar, 8]
  - [Perm, Yekaterinburg, 5]
  - [Rostov, Volgograd, 7]
  - [Rostov, Voronezh, 9]
  - [Ryazan, Tula, 0]
  - [Ryazan, Ulyanovsk, 9]
  - [Ryazan, Voronezh, 5]
  - [Samara, Saratov, 5]
  - [Samara, Ulyanovsk, 3]
  - [Saratov, Ulyanovsk, 6]
  - [Saratov, Volgograd, 6]
  - [Saratov, Voronezh, 8]
  - [St. Petersburg, Tula, 13]
  - [St. Petersburg, Yaroslavl, 9]
  - [Surgut, Syktyvkar, 21]
  - [Surgut, Tomsk, 15]
  - [Surgut, Tyumen, 10]
  - [Syktyvkar, Tyumen, 17]
  - [Tomsk, Tyumen, 19]
  - [Tula, Voronezh, 5]
  - [Tyumen, Yekaterinburg, 5]
  - [Ufa, Yekaterinburg, 6]
  - [Ulyanovsk, Voronezh, 11]
  - [Volgograd, Voronezh, 8]
