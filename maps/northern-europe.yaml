format: 1
name: Northern Europe
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Daugavpils: {region: baltics, lat: 55.88, lon: 26.53}
  Kaunas: {region: baltics, lat: 54.9, lon: 23.91}
  Klaipėda: {region: baltics, lat: 55.71, lon: 21.14}
  Rīga: {region: baltics, lat: 56.95, lon: 24.11}
  Tallinn: {region: baltics, lat: 59.44, lon: 24.75}
  Tartu: {region: baltics, lat: 58.38, lon: 26.73}
  Vilnius: {region: baltics, lat: 54.69, lon: 25.28}
  Aalborg: {region: denmark, lat: 57.05, lon: 9.92}
  Aarhus: {region: denmark, lat: 56.16, lon: 10.21}
  Esbjerg: {region: denmark, lat: 55.47, lon: 8.45}
  København: {region: denmark, lat: 55.68, lon: 12.57}
  Nykøbing Falster: {region: denmark, lat: 54.77, lon: 11.87}
  Odense: {region: denmark, lat: 55.4, lon: 10.39}
  Ringkøbing: {region: denmark, lat: 56.09, lon: 8.24}
  Espoo: {region: finland, lat: 60.21, lon: 24.65}
  Helsinki: {region: finland, lat: 60.17, lon: 24.94}
  Kuopio: {region: finland, lat: 62.89, lon: 27.68}
  Oulu: {region: finland, lat: 65.01, lon: 25.47}
  Pori: {region: finland, lat: 61.48, lon: 21.79}
  Tampere: {region: finland, lat: 61.5, lon: 23.79}
  Turku: {region: finland, lat: 60.45, lon: 22.27}
  Luleå: {region: north-sweden, lat: 65.58, lon: 22.15}
  Örebro: {region: north-sweden, lat: 59.27, lon: 15.21}
  Östersund: {region: north-sweden, lat: 63.18, lon: 14.64}
  Stockholm: {region: north-sweden, lat: 59.33, lon: 18.07}
  Sundsvall: {region: north-sweden, lat: 62.39, lon: 17.31}
  Uppsala: {region: north-sweden, lat: 59.86, lon: 17.64}
  Västerås: {region: north-sweden, lat: 59.62, lon: 16.55}
  Arendal: {region: norway, lat: 58.46, lon: 8.77}
  Bergen: {region: norway, lat: 60.39, lon: 5.32}
  Bodø: {region: norway, lat: 67.28, lon: 14.38}
  Oslo: {region: norway, lat: 59.91, lon: 10.75}
  Stavanger: {region: norway, lat: 58.97, lon: 5.73}
  Tromsø: {region: norway, lat: 69.65, lon: 18.96}
  Trondheim: {region: norway, lat: 63.43, lon: 10.4}
  Göteborg: {region: south-sweden, lat: 57.71, lon: 11.97}
  Jönköping: {region: south-sweden, lat: 57.78, lon: 14.16}
  Karlstad: {region: south-sweden, lat: 59.38, lon: 13.5}
  Kristianstad: {region: south-sweden, lat: 56.03, lon: 14.15}
  Linköping: {region: south-sweden, lat: 58.41, lon: 15.62}
  Malmö: {region: south-sweden, lat: 55.61, lon: 13.0}
  Visby: {region: south-sweden, lat: 57.64, lon: 18.3}

links:
  - [Aalborg, Aarhus, 3]
  - [Aalborg, Arendal, 16]  # allow: odd-link-cost
  - [Aalborg, Göteborg, 11]
  - [Aalborg, Ringkøbing, 5]
  - [Aarhus, Esbjerg, 5]
  - [Aarhus, København, 10]
  - [Aarhus, Odense, 7]
  - [Arendal, Göteborg, 19]  # allow: odd-link-cost
  - [Arendal, Oslo, 7]
  - [Arendal, Ringkøbing, 19]
  - [Arendal, Stavanger, 8]
  - [Bergen, Oslo, 15]
  - [Bergen, Stavanger, 9]
  - [Bergen, Trondheim, 17]
  - [Bodø, Luleå, 16]
  - [Bodø, Östersund, 18]
  - [Bodø, Tromsø, 17]
  - [Bodø, Trondheim, 21]
  - [Daugavpils, Kaunas, 7]
  - [Daugavpils, Rīga, 7]
  - [Daugavpils, Tartu, 9]
  - [Daugavpils, Vilnius, 5]
  - [Esbjerg, Odense, 5]
  - [Esbjerg, Ringkøbing, 4]
  - [Espoo, Helsinki, 2]
  - [Espoo, Tallinn, 7]
  - [Espoo, Tampere, 5]
  - [Espoo, Turku, 4]
  - [Göteborg, Jönköping, 4]
  - [Göteborg, Karlstad, 9]
  - [Göteborg, København, 18]  # allow: odd-link-cost
  - [Göteborg, Oslo, 11]
  - [Helsinki, Tallinn, 7]
  - [Helsinki, Tampere, 6]
  - [Jönköping, Karlstad, 9]
  - [Jönköping, København, 12]
  - [Jönköping, Kristianstad, 8]
  - [Jönköping, Linköping, 5]
  - [Jönköping, Malmö, 10]
  - [Karlstad, Linköping, 7]
  - [Karlstad, Örebro, 4]
  - [Karlstad, Oslo, 7]
  - [Karlstad, Östersund, 16]
  - [Kaunas, Klaipėda, 7]
  - [Kaunas, Rīga, 8]
  - [Kaunas, Vilnius, 3]
  - [Klaipėda, Rīga, 8]
  - [Klaipėda, Visby, 19]
  - [København, Malmö, 3]
  - [København, Nykøbing Falster, 6]
  - [København, Odense, 7]
  - [Kristianstad, Linköping, 9]
  - [Kristianstad, Malmö, 3]
  - [Kristianstad, Visby, 13]
  - [Kuopio, Oulu, 10]
  - [Kuopio, Tampere, 10]
  - [Linköping, Örebro, 3]
  - [Linköping, Stockholm, 7]
  - [Linköping, Visby, 9]
  - [Luleå, Östersund, 17]
  - [Luleå, Oulu, 13]
  - [Luleå, Pori, 22]
  - [Luleå, Sundsvall, 16]
  - [Luleå, Tromsø, 19]
  - [Nykøbing Falster, Odense, 8]
  - [Örebro, Stockholm, 7]
  - [Örebro, Västerås, 5]
  - [Oslo, Östersund, 18]
  - [Oslo, Stavanger, 11]
  - [Oslo, Trondheim, 17]
  - [Östersund, Sundsvall, 7]
  - [Östersund, Trondheim, 9]
  - [Oulu, Pori, 15]
  - [Oulu, Tampere, 14]
  - [Oulu, Tromsø, 25]
  - [Pori, Sundsvall, 17]
  - [Pori, Tampere, 4]
  - [Pori, Turku, 4]
  - [Pori, Uppsala, 17]
  - [Rīga, Tallinn, 11]
  - [Rīga, Tartu, 7]
  - [Rīga, Visby, 20]
  - [Stockholm, Uppsala, 2]
  - [Stockholm, Västerås, 4]
  - [Stockholm, Visby, 12]
  - [Sundsvall, Uppsala, 11]
  - [Sundsvall, Västerås, 10]
  - [Tallinn, Tartu, 5]
  - [Tampere, Turku, 5]
  - [Turku, Uppsala, 15]
  - [Uppsala, Västerås, 2]
