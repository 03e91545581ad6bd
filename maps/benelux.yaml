format: 1
name: Benelux
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Antwerpen: {region: flanders, lat: 51.22, lon: 4.4}
  Brugge: {region: flanders, lat: 51.21, lon: 3.22}
  Brussel: {region: flanders, lat: 50.85, lon: 4.35}
  Gent: {region: flanders, lat: 51.05, lon: 3.72}
  Kortrijk: {region: flanders, lat: 50.83, lon: 3.26}
  Leuven: {region: flanders, lat: 50.88, lon: 4.7}
  Oostende: {region: flanders, lat: 51.22, lon: 2.93}
  Apeldoorn: {region: north, lat: 52.21, lon: 5.97}
  Arnhem: {region: north, lat: 51.98, lon: 5.91}
  Den Helder: {region: north, lat: 52.96, lon: 4.76}
  Enschede: {region: north, lat: 52.22, lon: 6.9}
  Groningen: {region: north, lat: 53.22, lon: 6.57}
  Leeuwarden: {region: north, lat: 53.2, lon: 5.81}
  Nijmegen: {region: north, lat: 51.84, lon: 5.85}
  Amsterdam: {region: randstad, lat: 52.37, lon: 4.89}
  Den Haag: {region: randstad, lat: 52.08, lon: 4.3}
  Haarlem: {region: randstad, lat: 52.38, lon: 4.64}
  Leiden: {region: randstad, lat: 52.16, lon: 4.49}
  Rotterdam: {region: randstad, lat: 51.92, lon: 4.48}
  Utrecht: {region: randstad, lat: 52.09, lon: 5.12}
  Zaanstad: {region: randstad, lat: 52.44, lon: 4.83}
  Breda: {region: south-netherlands, lat: 51.59, lon: 4.78}
  Den Bosch: {region: south-netherlands, lat: 51.7, lon: 5.3}
  Eindhoven: {region: south-netherlands, lat: 51.44, lon: 5.48}
  Maastricht: {region: south-netherlands, lat: 50.85, lon: 5.69}
  Middelburg: {region: south-netherlands, lat: 51.5, lon: 3.61}
  Tilburg: {region: south-netherlands, lat: 51.56, lon: 5.09}
  Venlo: {region: south-netherlands, lat: 51.37, lon: 6.17}
  Arlon: {region: wallonia, lat: 49.68, lon: 5.82}
  Bruxelles: {region: wallonia, lat: 50.85, lon: 4.35}
  Charleroi: {region: wallonia, lat: 50.41, lon: 4.44}
  Liège: {region: wallonia, lat: 50.63, lon: 5.57}
  Luxembourg: {region: wallonia, lat: 49.61, lon: 6.13}
  Mons: {region: wallonia, lat: 50.45, lon: 3.95}
  Namur: {region: wallonia, lat: 50.47, lon: 4.87}

links:
  - [Amsterdam, Apeldoorn, 7]
  - [Amsterdam, Haarlem, 2]
  - [Amsterdam, Leiden, 4]
  - [Amsterdam, Utrecht, 4]
  - [Amsterdam, Zaanstad, 1]
  - [Antwerpen, Breda, 5]
  - [Antwerpen, Brugge, 9]
  - [Antwerpen, Brussel, 4]
  - [Antwerpen, Eindhoven, 8]
  - [Antwerpen, Gent, 5]
  - [Antwerpen, Leuven, 4]
  - [Antwerpen, Middelburg, 8]
  - [Antwerpen, Tilburg, 6]
  - [Apeldoorn, Arnhem, 3]
  - [Apeldoorn, Enschede, 9]
  - [Apeldoorn, Leeuwarden, 15]
  - [Apeldoorn, Utrecht, 6]
  - [Arlon, Charleroi, 18]
  - [Arlon, Liège, 18]
  - [Arlon, Luxembourg, 5]
  - [Arlon, Namur, 16]
  - [Arnhem, Enschede, 7]
  - [Arnhem, Nijmegen, 2]
  - [Arnhem, Utrecht, 6]
  - [Breda, Den Bosch, 5]
  - [Breda, Middelburg, 9]
  - [Breda, Rotterdam, 8]
  - [Breda, Tilburg, 2]
  - [Brugge, Gent, 3]
  - [Brugge, Kortrijk, 4]
  - [Brugge, Oostende, 2]
  - [Brussel, Bruxelles, 0]
  - [Brussel, Gent, 7]
  - [Brussel, Leuven, 2]
  - [Bruxelles, Charleroi, 5]
  - [Bruxelles, Kortrijk, 10]
  - [Bruxelles, Mons, 5]
  - [Bruxelles, Namur, 5]
  - [Charleroi, Mons, 4]
  - [Charleroi, Namur, 3]
  - [Den Bosch, Eindhoven, 4]
  - [Den Bosch, Nijmegen, 6]
  - [Den Bosch, Rotterdam, 11]
  - [Den Bosch, Tilburg, 3]
  - [Den Bosch, Utrecht, 8]
  - [Den Haag, Leiden, 2]
  - [Den Haag, Rotterdam, 3]
  - [Den Helder, Haarlem, 7]
  - [Den Helder, Leeuwarden, 13]
  - [Den Helder, Zaanstad, 6]
  - [Eindhoven, Leuven, 9]
  - [Eindhoven, Maastricht, 8]
  - [Eindhoven, Nijmegen, 7]
  - [Eindhoven, Tilburg, 4]
  - [Eindhoven, Venlo, 5]
  - [Enschede, Groningen, 12]
  - [Enschede, Leeuwarden, 13]
  - [Gent, Kortrijk, 4]
  - [Groningen, Leeuwarden, 6]
  - [Haarlem, Leiden, 3]
  - [Haarlem, Zaanstad, 2]
  - [Kortrijk, Mons, 8]
  - [Kortrijk, Oostende, 5]
  - [Leiden, Rotterdam, 3]
  - [Leiden, Utrecht, 4]
  - [Leuven, Liège, 7]
  - [Leuven, Maastricht, 7]
  - [Leuven, Namur, 5]
  - [Liège, Luxembourg, 20]
  - [Liège, Maastricht, 3]
  - [Liège, Namur, 6]
  - [Maastricht, Venlo, 10]
  - [Nijmegen, Venlo, 7]
  - [Rotterdam, Utrecht, 5]
