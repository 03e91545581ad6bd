format: 1
name: France
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Clermont-Ferrand: {region: centre, lat: 45.78, lon: 3.09}
  Limoges: {region: centre, lat: 45.83, lon: 1.25}
  Orléans: {region: centre, lat: 47.9, lon: 1.9}
  Paris 1: {region: centre, lat: 48.85, lon: 2.35}
  Paris 2: {region: centre, lat: 48.85, lon: 2.35}
  Paris 3: {region: centre, lat: 48.85, lon: 2.35}
  Tours: {region: centre, lat: 47.39, lon: 0.7}
  Besançon: {region: east, lat: 47.25, lon: 6.02}
  Chamonix: {region: east, lat: 45.92, lon: 6.87}
  Dijon: {region: east, lat: 47.31, lon: 5.01}
  Grenoble: {region: east, lat: 45.18, lon: 5.71}
  Lyon: {region: east, lat: 45.75, lon: 4.85}
  Mulhouse: {region: east, lat: 47.75, lon: 7.33}
  Saint-Étienne: {region: east, lat: 45.43, lon: 4.39}
  Amiens: {region: north-east, lat: 49.9, lon: 2.3}
  Calais: {region: north-east, lat: 50.95, lon: 1.86}
  Lille: {region: north-east, lat: 50.63, lon: 3.06}
  Metz: {region: north-east, lat: 49.12, lon: 6.17}
  Nancy: {region: north-east, lat: 48.68, lon: 6.18}
  Reims: {region: north-east, lat: 49.27, lon: 4.03}
  Strasbourg: {region: north-east, lat: 48.58, lon: 7.75}
  Angers: {region: north-west, lat: 47.47, lon: -0.55}
  Brest: {region: north-west, lat: 48.39, lon: -4.49}
  Caen: {region: north-west, lat: 49.19, lon: -0.36}
  Le Havre: {region: north-west, lat: 49.49, lon: 0.11}
  Le Mans: {region: north-west, lat: 48.0, lon: 0.2}
  Rennes: {region: north-west, lat: 48.11, lon: -1.67}
  Rouen: {region: north-west, lat: 49.44, lon: 1.1}
  Aix-en-Provence: {region: south-east, lat: 43.53, lon: 5.45}
  Marseille: {region: south-east, lat: 43.3, lon: 5.38}
  Montpellier: {region: south-east, lat: 43.61, lon: 3.88}
  Nice: {region: south-east, lat: 43.7, lon: 7.27}
  Nîmes: {region: south-east, lat: 43.84, lon: 4.36}
  Perpignan: {region: south-east, lat: 42.7, lon: 2.9}
  Toulon: {region: south-east, lat: 43.12, lon: 5.93}
  Biarritz: {region: south-west, lat: 43.48, lon: -1.56}
  Bordeaux: {region: south-west, lat: 44.84, lon: -0.58}
  Carcassonne: {region: south-west, lat: 43.22, lon: 2.35}
  La Rochelle: {region: south-west, lat: 46.16, lon: -1.15}
  Lourdes: {region: south-west, lat: 43.09, lon: -0.05}
  Nantes: {region: south-west, lat: 47.22, lon: -1.55}
  Toulouse: {region: south-west, lat: 43.6, lon: 1.44}

links:
  - [Aix-en-Provence, Grenoble, 17]
  - [Aix-en-Provence, Marseille, 0]
  - [Aix-en-Provence, Nice, 8]
  - [Aix-en-Provence, Nîmes, 8]
  - [Amiens, Calais, 8]
  - [Amiens, Lille, 7]
  - [Amiens, Paris 1, 9]
  - [Amiens, Reims, 11]
  - [Amiens, Rouen, 6]
  - [Angers, La Rochelle, 12]
  - [Angers, Le Mans, 5]
  - [Angers, Nantes, 5]
  - [Angers, Rennes, 7]
  - [Angers, Tours, 6]
  - [Besançon, Chamonix, 19]
  - [Besançon, Dijon, 6]
  - [Besançon, Lyon, 16]
  - [Besançon, Mulhouse, 8]
  - [Besançon, Nancy, 14]
  - [Biarritz, Bordeaux, 12]
  - [Biarritz, Lourdes, 9]
  - [Bordeaux, La Rochelle, 13]
  - [Bordeaux, Limoges, 13]
  - [Bordeaux, Lourdes, 14]
  - [Bordeaux, Toulouse, 14]
  - [Brest, Nantes, 19]
  - [Brest, Rennes, 16]
  - [Caen, Le Havre, 5]
  - [Caen, Le Mans, 10]
  - [Caen, Paris 3, 12]
  - [Caen, Rennes, 12]
  - [Caen, Rouen, 9]
  - [Calais, Le Havre, 13]
  - [Calais, Lille, 7]
  - [Carcassonne, Lourdes, 15]
  - [Carcassonne, Montpellier, 9]
  - [Carcassonne, Perpignan, 6]
  - [Carcassonne, Toulouse, 6]
  - [Chamonix, Grenoble, 12]
  - [Chamonix, Lyon, 13]
  - [Clermont-Ferrand, Dijon, 19]
  - [Clermont-Ferrand, Limoges, 12]
  - [Clermont-Ferrand, Lyon, 11]
  - [Clermont-Ferrand, Montpellier, 22]
  - [Clermont-Ferrand, Orléans, 18]
  - [Clermont-Ferrand, Saint-Étienne, 10]
  - [Clermont-Ferrand, Toulouse, 24]
  - [Dijon, Lyon, 13]
  - [Dijon, Nancy, 15]
  - [Dijon, Orléans, 18]
  - [Dijon, Paris 2, 20]
  - [Grenoble, Lyon, 7]
  - [Grenoble, Nice, 19]
  - [Grenoble, Nîmes, 18]
  - [Grenoble, Saint-Étienne, 10]
  - [La Rochelle, Limoges, 13]
  - [La Rochelle, Nantes, 9]
  - [La Rochelle, Tours, 13]
  - [Le Havre, Rouen, 5]
  - [Le Mans, Orléans, 8]
  - [Le Mans, Paris 3, 10]
  - [Le Mans, Rennes, 9]
  - [Le Mans, Tours, 5]
  - [Lille, Reims, 9]
  - [Limoges, Orléans, 19]
  - [Limoges, Toulouse, 19]
  - [Limoges, Tours, 13]
  - [Lourdes, Perpignan, 20]
  - [Lourdes, Toulouse, 10]
  - [Lyon, Saint-Étienne, 6]
  - [Marseille, Toulon, 3]
  - [Metz, Nancy, 3]
  - [Metz, Reims, 12]
  - [Metz, Strasbourg, 11]
  - [Montpellier, Nîmes, 3]
  - [Montpellier, Perpignan, 11]
  - [Montpellier, Saint-Étienne, 18]
  - [Montpellier, Toulouse, 14]
  - [Mulhouse, Nancy, 12]
  - [Mulhouse, Strasbourg, 6]
  - [Nancy, Paris 2, 21]
  - [Nancy, Reims, 13]
  - [Nancy, Strasbourg, 10]
  - [Nantes, Rennes, 7]
  - [Nice, Toulon, 7]
  - [Nîmes, Saint-Étienne, 16]
  - [Orléans, Paris 3, 7]
  - [Orléans, Tours, 7]
  - [Paris 1, Paris 2, 0]
  - [Paris 1, Paris 3, 0]
  - [Paris 1, Rouen, 9]
  - [Paris 2, Paris 3, 0]
  - [Paris 2, Reims, 9]
