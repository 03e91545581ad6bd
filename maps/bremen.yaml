format: 1
name: Bremen
credit: Coordinates estimated, and a few from GeoNames (geonames.org), CC BY 4.0

cities:
  Findorff: {region: centre, lat: 53.096, lon: 8.807, entry_cost: 3, slots: [8, 14]}
  Mitte: {region: centre, lat: 53.076, lon: 8.807, entry_cost: 1, slots: [8, 14, 20]}
  Östliche Vorstadt: {region: centre, lat: 53.069, lon: 8.842, entry_cost: 2, slots: [8, 14, 20]}
  Schwachhausen: {region: centre, lat: 53.089, lon: 8.84, entry_cost: 5, slots: [8, 14, 20]}
  Walle: {region: centre, lat: 53.1, lon: 8.78, entry_cost: 6, slots: [8, 14, 20]}
  Borgfeld: {region: east, lat: 53.13, lon: 8.905, entry_cost: 15, slots: [8, 14]}
  Horn-Lehe: {region: east, lat: 53.103, lon: 8.868, entry_cost: 9, slots: [8, 14, 20]}
  Oberneuland: {region: east, lat: 53.092, lon: 8.935, entry_cost: 14, slots: [8, 14, 20]}
  Osterholz: {region: east, lat: 53.058, lon: 8.94, entry_cost: 11, slots: [8, 14, 20]}
  Vahr: {region: east, lat: 53.078, lon: 8.888, entry_cost: 6, slots: [8, 14, 20]}
  Blockland: {region: north, lat: 53.142, lon: 8.805, entry_cost: 11, slots: [8, 14, 20]}
  Blumenthal: {region: north, lat: 53.19, lon: 8.572, entry_cost: 15, slots: [8, 14]}
  Burglesum: {region: north, lat: 53.165, lon: 8.689, entry_cost: 13, slots: [8, 14, 20]}
  Gröpelingen: {region: north, lat: 53.122, lon: 8.755, entry_cost: 8, slots: [8, 14, 20]}
  Vegesack: {region: north, lat: 53.179, lon: 8.622, entry_cost: 10, slots: [8, 14, 20]}
  Hemelingen: {region: south, lat: 53.052, lon: 8.888, entry_cost: 8, slots: [8, 14, 20]}
  Huchting: {region: south, lat: 53.05, lon: 8.738, entry_cost: 12, slots: [8, 14]}
  Mahndorf: {region: south, lat: 53.035, lon: 8.945, entry_cost: 10, slots: [8, 14, 20]}
  Neustadt: {region: south, lat: 53.06, lon: 8.792, entry_cost: 5, slots: [8, 14, 20]}
  Obervieland: {region: south, lat: 53.038, lon: 8.83, entry_cost: 10, slots: [8, 14, 20]}
  Häfen: {region: west, lat: 53.132, lon: 8.712, entry_cost: 9, slots: [8, 14, 20]}
  Neustadtshafen: {region: west, lat: 53.097, lon: 8.738, entry_cost: 8, slots: [8, 14, 20]}
  Pusdorf: {region: west, lat: 53.08, lon: 8.765, entry_cost: 7, slots: [8, 14, 20]}
  Seehausen: {region: west, lat: 53.112, lon: 8.7, entry_cost: 14, slots: [8, 14]}
  Strom: {region: west, lat: 53.08, lon: 8.7, entry_cost: 14, slots: [8, 14, 20]}

links:
  - [Blockland, Burglesum, 0]
  - [Blockland, Findorff, 0]
  - [Blockland, Gröpelingen, 0]
  - [Blockland, Horn-Lehe, 0]
  - [Blockland, Walle, 0]
  - [Blumenthal, Vegesack, 0]
  - [Borgfeld, Horn-Lehe, 0]
  - [Borgfeld, Oberneuland, 0]
  - [Burglesum, Gröpelingen, 0]
  - [Burglesum, Häfen, 0]
  - [Burglesum, Seehausen, 0]
  - [Burglesum, Vegesack, 0]
  - [Findorff, Horn-Lehe, 0]
  - [Findorff, Mitte, 0]
  - [Findorff, Schwachhausen, 0]
  - [Findorff, Walle, 0]
  - [Gröpelingen, Häfen, 0]
  - [Gröpelingen, Walle, 0]
  - [Häfen, Neustadtshafen, 0]
  - [Häfen, Seehausen, 0]
  - [Häfen, Walle, 0]
  - [Hemelingen, Mahndorf, 0]
  - [Hemelingen, Obervieland, 0]
  - [Hemelingen, Osterholz, 0]
  - [Hemelingen, Östliche Vorstadt, 0]
  - [Hemelingen, Vahr, 0]
  - [Horn-Lehe, Oberneuland, 0]
  - [Horn-Lehe, Schwachhausen, 0]
  - [Horn-Lehe, Vahr, 0]
  - [Huchting, Neustadt, 0]
  - [Huchting, Pusdorf, 0]
  - [Huchting, Strom, 0]
  - [Mahndorf, Osterholz, 0]
  - [Mitte, Neustadt, 0]
  - [Mitte, Östliche Vorstadt, 0]
  - [Mitte, Schwachhausen, 0]
  - [Mitte, Walle, 0]
  - [Neustadt, Obervieland, 0]
  - [Neustadt, Östliche Vorstadt, 0]
  - [Neustadt, Pusdorf, 0]
  - [Neustadtshafen, Pusdorf, 0]
  - [Neustadtshafen, Seehausen, 0]
  - [Neustadtshafen, Strom, 0]
  - [Neustadtshafen, Walle, 0]
  - [Oberneuland, Osterholz, 0]
  - [Oberneuland, Vahr, 0]
  - [Obervieland, Östliche Vorstadt, 0]
  - [Osterholz, Vahr, 0]
  - [Östliche Vorstadt, Schwachhausen, 0]
  - [Pusdorf, Strom, 0]
  - [Pusdorf, Walle, 0]
  - [Schwachhausen, Vahr, 0]
  - [Seehausen, Strom, 0]
