format: 1
name: Italy
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Ancona: {region: centre, lat: 43.61, lon: 13.51}
  Firenze: {region: centre, lat: 43.78, lon: 11.25}
  Livorno: {region: centre, lat: 43.54, lon: 10.33}  # allow: split-region
  Perugia: {region: centre, lat: 43.11, lon: 12.39}
  Ravenna: {region: centre, lat: 44.41, lon: 12.2}
  Rimini: {region: centre, lat: 44.06, lon: 12.57}
  San Marino: {region: centre, lat: 43.94, lon: 12.45}
  Bologna: {region: emilia, lat: 44.49, lon: 11.34}
  Ferrara: {region: emilia, lat: 44.84, lon: 11.62}
  La Spezia: {region: emilia, lat: 44.1, lon: 9.82}
  Modena: {region: emilia, lat: 44.65, lon: 10.93}
  Parma: {region: emilia, lat: 44.8, lon: 10.33}
  Pisa: {region: emilia, lat: 43.71, lon: 10.4}
  Reggio: {region: emilia, lat: 44.7, lon: 10.63}
  Catania: {region: far-south, lat: 37.49, lon: 15.07}
  Cosenza: {region: far-south, lat: 39.3, lon: 16.25}
  Messina: {region: far-south, lat: 38.19, lon: 15.55}
  Palermo: {region: far-south, lat: 38.12, lon: 13.36}
  Reggio di Calabria: {region: far-south, lat: 38.11, lon: 15.66}
  Siracusa: {region: far-south, lat: 37.08, lon: 15.29}
  Taranto: {region: far-south, lat: 40.46, lon: 17.25}
  Bolzano: {region: north-east, lat: 46.49, lon: 11.34}
  Mestre: {region: north-east, lat: 45.49, lon: 12.25}
  Padova: {region: north-east, lat: 45.41, lon: 11.89}
  Trieste: {region: north-east, lat: 45.65, lon: 13.78}
  Udine: {region: north-east, lat: 46.07, lon: 13.24}
  Venezia: {region: north-east, lat: 45.44, lon: 12.33}
  Vicenza: {region: north-east, lat: 45.55, lon: 11.55}
  Bergamo: {region: north-west, lat: 45.7, lon: 9.67}
  Brescia: {region: north-west, lat: 45.54, lon: 10.21}
  Genova: {region: north-west, lat: 44.4, lon: 8.94}
  Milano: {region: north-west, lat: 45.46, lon: 9.19}
  Piacenza: {region: north-west, lat: 45.05, lon: 9.69}
  Torino: {region: north-west, lat: 45.07, lon: 7.69}
  Verona: {region: north-west, lat: 45.44, lon: 10.99}
  Bari: {region: south, lat: 41.12, lon: 16.87}
  Brindisi: {region: south, lat: 40.63, lon: 17.94}
  Foggia: {region: south, lat: 41.46, lon: 15.55}
  Napoli: {region: south, lat: 40.85, lon: 14.27}
  Pescara: {region: south, lat: 42.46, lon: 14.2}
  Roma: {region: south, lat: 41.89, lon: 12.51}
  Salerno: {region: south, lat: 40.68, lon: 14.79}

links:
  - [Ancona, Perugia, 10]
  - [Ancona, Pescara, 9]
  - [Ancona, Rimini, 6]
  - [Ancona, Roma, 17]
  - [Bari, Brindisi, 7]
  - [Bari, Foggia, 8]
  - [Bari, Salerno, 16]
  - [Bari, Taranto, 7]
  - [Bergamo, Bolzano, 12]
  - [Bergamo, Brescia, 3]
  - [Bergamo, Milano, 3]
  - [Bologna, Ferrara, 3]
  - [Bologna, Firenze, 8]
  - [Bologna, Modena, 3]
  - [Bologna, Pisa, 12]
  - [Bologna, Ravenna, 4]
  - [Bolzano, Brescia, 12]
  - [Bolzano, Mestre, 12]
  - [Bolzano, Udine, 14]
  - [Bolzano, Vicenza, 10]
  - [Brescia, Milano, 4]
  - [Brescia, Parma, 6]
  - [Brescia, Piacenza, 5]
  - [Brescia, Verona, 4]
  - [Brindisi, Taranto, 4]
  - [Catania, Messina, 6]
  - [Catania, Palermo, 15]
  - [Catania, Siracusa, 3]
  - [Cosenza, Reggio di Calabria, 13]
  - [Cosenza, Salerno, 18]
  - [Cosenza, Taranto, 15]
  - [Ferrara, Modena, 4]
  - [Ferrara, Padova, 7]
  - [Ferrara, Ravenna, 4]
  - [Ferrara, Venezia, 9]
  - [Ferrara, Verona, 7]
  - [Firenze, Perugia, 13]
  - [Firenze, Pisa, 5]
  - [Firenze, Ravenna, 10]
  - [Firenze, Roma, 20]
  - [Firenze, San Marino, 12]
  - [Foggia, Napoli, 12]
  - [Foggia, Pescara, 10]
  - [Foggia, Roma, 22]
  - [Foggia, Salerno, 10]
  - [Genova, La Spezia, 5]
  - [Genova, Milano, 9]
  - [Genova, Parma, 11]
  - [Genova, Piacenza, 7]
  - [Genova, Torino, 12]
  - [La Spezia, Parma, 9]
  - [La Spezia, Pisa, 5]
  - [La Spezia, Reggio, 9]
  - [Livorno, Pisa, 0]
  - [Livorno, Roma, 19]
  - [Messina, Palermo, 15]
  - [Messina, Reggio di Calabria, 3]
  - [Mestre, Padova, 3]
  - [Mestre, Venezia, 0]
  - [Milano, Piacenza, 4]
  - [Milano, Torino, 8]
  - [Modena, Reggio, 2]
  - [Modena, Verona, 8]
  - [Napoli, Roma, 14]
  - [Napoli, Salerno, 3]
  - [Padova, Verona, 5]
  - [Padova, Vicenza, 3]
  - [Parma, Piacenza, 4]
  - [Parma, Reggio, 2]
  - [Parma, Verona, 6]
  - [Perugia, Roma, 13]
  - [Perugia, San Marino, 12]
  - [Pescara, Roma, 14]
  - [Pisa, Reggio, 10]
  - [Ravenna, Rimini, 4]
  - [Ravenna, Venezia, 12]
  - [Rimini, San Marino, 0]
  - [Salerno, Taranto, 19]
  - [Trieste, Udine, 4]
  - [Udine, Venezia, 7]
  - [Verona, Vicenza, 3]
