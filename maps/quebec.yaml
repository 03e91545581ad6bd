format: 1
name: Québec
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Beauport: {region: capital, lat: 46.86, lon: -71.19}
  Charlesbourg: {region: capital, lat: 46.86, lon: -71.27}
  Québec: {region: capital, lat: 46.81, lon: -71.21}
  Sherbrooke: {region: capital, lat: 45.4, lon: -71.9}
  St-Georges: {region: capital, lat: 46.11, lon: -70.67}
  St-Siméon: {region: capital, lat: 47.84, lon: -69.88}
  Victoriaville: {region: capital, lat: 46.05, lon: -71.97}
  Drummondville: {region: centre, lat: 45.88, lon: -72.48}
  Lachute: {region: centre, lat: 45.65, lon: -74.33}
  Laval: {region: centre, lat: 45.57, lon: -73.69}
  Longueuil: {region: centre, lat: 45.52, lon: -73.47}
  Repentigny: {region: centre, lat: 45.74, lon: -73.45}
  Shawinigan: {region: centre, lat: 46.57, lon: -72.75}
  Trois-Rivières: {region: centre, lat: 46.35, lon: -72.55}
  Gaspé: {region: gaspesie, lat: 48.83, lon: -64.48}
  Matane: {region: gaspesie, lat: 48.83, lon: -67.52}
  Montmagny: {region: gaspesie, lat: 46.98, lon: -70.55}
  Pointe-à-la-Croix: {region: gaspesie, lat: 48.02, lon: -66.69}
  Rimouski: {region: gaspesie, lat: 48.45, lon: -68.52}
  Rivière-du-Loup: {region: gaspesie, lat: 47.83, lon: -69.54}
  Ste-Anne-des-Monts: {region: gaspesie, lat: 49.12, lon: -66.49}
  Alma: {region: north, lat: 48.55, lon: -71.65}
  Baie-Comeau: {region: north, lat: 49.22, lon: -68.15}
  Chicoutimi: {region: north, lat: 48.43, lon: -71.06}
  Jonquière: {region: north, lat: 48.42, lon: -71.25}
  Port-Cartier: {region: north, lat: 50.03, lon: -66.87}
  Roberval: {region: north, lat: 48.52, lon: -72.23}
  Sept-Îles: {region: north, lat: 50.2, lon: -66.38}
  Brossard: {region: south, lat: 45.45, lon: -73.47}
  Granby: {region: south, lat: 45.4, lon: -72.73}
  Montréal: {region: south, lat: 45.51, lon: -73.59}
  Pointe-Claire: {region: south, lat: 45.45, lon: -73.82}
  St-Hyacinthe: {region: south, lat: 45.63, lon: -72.96}
  Valleyfield: {region: south, lat: 45.25, lon: -74.13}
  Vaudreuil-Dorion: {region: south, lat: 45.4, lon: -74.03}
  Amos: {region: west, lat: 48.57, lon: -78.12}
  Gatineau: {region: west, lat: 45.48, lon: -75.7}
  Hull: {region: west, lat: 45.43, lon: -75.73}
  Maniwaki: {region: west, lat: 46.38, lon: -75.97}
  Mont-Laurier: {region: west, lat: 46.55, lon: -75.5}
  Rouyn-Noranda: {region: west, lat: 48.24, lon: -79.02}
  Val-d'Or: {region: west, lat: 48.1, lon: -77.8}

links:
  - [Alma, Chicoutimi, 4]
  - [Alma, Jonquière, 4]
  - [Amos, Rouyn-Noranda, 9]
  - [Amos, Val-d'Or, 8]
  - [Baie-Comeau, Chicoutimi, 23]
  - [Baie-Comeau, Port-Cartier, 16]
  - [Baie-Comeau, St-Siméon, 23]
  - [Beauport, Charlesbourg, 0]
  - [Beauport, Québec, 0]
  - [Beauport, Shawinigan, 14]
  - [Beauport, Trois-Rivières, 15]
  - [Beauport, Victoriaville, 12]
  - [Brossard, Montréal, 4]
  - [Brossard, St-Hyacinthe, 5]
  - [Brossard, Valleyfield, 8]
  - [Charlesbourg, Jonquière, 21]
  - [Charlesbourg, Québec, 0]
  - [Charlesbourg, St-Siméon, 18]
  - [Chicoutimi, Jonquière, 0]
  - [Drummondville, Granby, 4]
  - [Drummondville, Sherbrooke, 9]
  - [Drummondville, St-Hyacinthe, 6]
  - [Drummondville, Trois-Rivières, 9]
  - [Drummondville, Victoriaville, 6]
  - [Gaspé, Pointe-à-la-Croix, 25]
  - [Gaspé, Ste-Anne-des-Monts, 21]
  - [Gatineau, Hull, 0]
  - [Gatineau, Lachute, 14]
  - [Gatineau, Mont-Laurier, 16]
  - [Granby, Sherbrooke, 8]
  - [Granby, St-Hyacinthe, 4]
  - [Hull, Maniwaki, 15]
  - [Jonquière, Roberval, 10]
  - [Jonquière, St-Siméon, 16]
  - [Lachute, Laval, 6]
  - [Lachute, Mont-Laurier, 18]
  - [Laval, Longueuil, 0]
  - [Laval, Pointe-Claire, 0]
  - [Longueuil, Montréal, 0]
  - [Longueuil, Repentigny, 3]
  - [Maniwaki, Mont-Laurier, 5]
  - [Maniwaki, Val-d'Or, 24]
  - [Matane, Pointe-à-la-Croix, 15]
  - [Matane, Rimouski, 11]
  - [Matane, Ste-Anne-des-Monts, 10]
  - [Mont-Laurier, Shawinigan, 28]
  - [Montmagny, Québec, 5]
  - [Montmagny, Rivière-du-Loup, 16]
  - [Montmagny, St-Georges, 12]
  - [Montréal, Pointe-Claire, 0]
  - [Pointe-à-la-Croix, Ste-Anne-des-Monts, 16]
  - [Pointe-Claire, Vaudreuil-Dorion, 3]
  - [Port-Cartier, Sept-Îles, 6]
  - [Québec, St-Georges, 12]
  - [Repentigny, St-Hyacinthe, 7]
  - [Repentigny, Trois-Rivières, 13]
  - [Rimouski, Rivière-du-Loup, 12]
  - [Roberval, Shawinigan, 25]
  - [Rouyn-Noranda, Val-d'Or, 12]
  - [Shawinigan, Trois-Rivières, 3]
  - [Sherbrooke, St-Georges, 15]
  - [Sherbrooke, Victoriaville, 9]
  - [St-Georges, Victoriaville, 10]
  - [Trois-Rivières, Victoriaville, 9]
  - [Valleyfield, Vaudreuil-Dorion, 4]
