format: 1
name: Brazil
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Brasília: {region: centre, lat: -15.78, lon: -47.93}
  Goiânia: {region: centre, lat: -16.68, lon: -49.25}
  Montes Claros: {region: centre, lat: -16.73, lon: -43.86}
  Palmas: {region: centre, lat: -10.17, lon: -48.33}
  Porangatu: {region: centre, lat: -13.44, lon: -49.15}
  Salvador da Bahia: {region: centre, lat: -12.98, lon: -38.49}
  Uberlândia: {region: centre, lat: -18.92, lon: -48.28}
  Belém: {region: north, lat: -1.46, lon: -48.5}
  Fortaleza: {region: north, lat: -3.72, lon: -38.54}
  Imperatriz: {region: north, lat: -5.53, lon: -47.49}
  Marabá: {region: north, lat: -5.38, lon: -49.13}
  Parnaíba: {region: north, lat: -2.9, lon: -41.78}
  São Luís: {region: north, lat: -2.53, lon: -44.3}
  Teresina: {region: north, lat: -5.09, lon: -42.8}
  Aracaju: {region: north-east, lat: -10.91, lon: -37.07}
  Campina Grande: {region: north-east, lat: -7.23, lon: -35.88}
  João Pessoa: {region: north-east, lat: -7.12, lon: -34.86}
  Maceió: {region: north-east, lat: -9.67, lon: -35.74}
  Natal: {region: north-east, lat: -5.79, lon: -35.21}
  Petrolina: {region: north-east, lat: -9.4, lon: -40.5}
  Recife: {region: north-east, lat: -8.05, lon: -34.88}
  Campo Grande: {region: south, lat: -20.44, lon: -54.65}
  Curitiba: {region: south, lat: -25.43, lon: -49.27}
  Florianópolis: {region: south, lat: -27.6, lon: -48.55}
  Londrina: {region: south, lat: -23.31, lon: -51.16}
  Pelotas: {region: south, lat: -31.77, lon: -52.34}
  Porto Alegre: {region: south, lat: -30.03, lon: -51.23}
  Uruguaiana: {region: south, lat: -29.75, lon: -57.09}
  Belo Horizonte: {region: south-east, lat: -19.92, lon: -43.94}
  Campinas: {region: south-east, lat: -22.91, lon: -47.06}
  Guarulhos: {region: south-east, lat: -23.46, lon: -46.53}
  Rio de Janeiro: {region: south-east, lat: -22.91, lon: -43.18}
  São Gonçalo: {region: south-east, lat: -22.83, lon: -43.05}
  São Paulo: {region: south-east, lat: -23.55, lon: -46.64}
  Vitória: {region: south-east, lat: -20.32, lon: -40.34}
  Boa Vista: {region: west, lat: 2.82, lon: -60.67}
  Cuiabá: {region: west, lat: -15.6, lon: -56.1}
  Macapá: {region: west, lat: 0.04, lon: -51.07}
  Manaus: {region: west, lat: -3.1, lon: -60.02}
  Porto Velho: {region: west, lat: -8.76, lon: -63.9}
  Rio Branco: {region: west, lat: -9.97, lon: -67.81}
  Vilhena: {region: west, lat: -12.74, lon: -60.15}

links:
  - [Aracaju, Maceió, 3]
  - [Aracaju, Petrolina, 11]
  - [Aracaju, Salvador da Bahia, 4]
  - [Belém, Imperatriz, 9]
  - [Belém, Macapá, 10]
  - [Belém, Marabá, 9]
  - [Belém, São Luís, 10]
  - [Belo Horizonte, Brasília, 14]
  - [Belo Horizonte, Guarulhos, 10]
  - [Belo Horizonte, Montes Claros, 8]
  - [Belo Horizonte, São Gonçalo, 7]
  - [Belo Horizonte, Uberlândia, 10]
  - [Belo Horizonte, Vitória, 9]
  - [Boa Vista, Macapá, 22]
  - [Boa Vista, Manaus, 13]
  - [Boa Vista, Rio Branco, 30]
  - [Brasília, Goiânia, 4]
  - [Brasília, Montes Claros, 9]
  - [Brasília, Palmas, 13]
  - [Brasília, Petrolina, 22]
  - [Brasília, Porangatu, 6]
  - [Brasília, Uberlândia, 8]
  - [Campina Grande, Maceió, 6]
  - [Campina Grande, Natal, 4]
  - [Campina Grande, Petrolina, 12]
  - [Campina Grande, Recife, 3]
  - [Campinas, Curitiba, 6]
  - [Campinas, Guarulhos, 0]
  - [Campinas, Londrina, 9]
  - [Campinas, Uberlândia, 9]
  - [Campo Grande, Cuiabá, 13]
  - [Campo Grande, Goiânia, 16]
  - [Campo Grande, Londrina, 10]
  - [Campo Grande, Uberlândia, 13]
  - [Cuiabá, Goiânia, 15]
  - [Cuiabá, Porangatu, 16]
  - [Cuiabá, Vilhena, 10]
  - [Curitiba, Florianópolis, 4]
  - [Curitiba, Londrina, 7]
  - [Curitiba, Porto Alegre, 11]
  - [Florianópolis, Porto Alegre, 7]
  - [Florianópolis, São Paulo, 9]
  - [Fortaleza, Natal, 8]
  - [Fortaleza, Parnaíba, 7]
  - [Fortaleza, Petrolina, 14]
  - [Fortaleza, Teresina, 10]
  - [Goiânia, Porangatu, 8]
  - [Goiânia, Uberlândia, 7]
  - [Guarulhos, São Paulo, 0]
  - [Imperatriz, Marabá, 4]
  - [Imperatriz, Palmas, 9]
  - [Imperatriz, São Luís, 9]
  - [Imperatriz, Teresina, 11]
  - [João Pessoa, Natal, 3]
  - [João Pessoa, Recife, 2]
  - [Londrina, Porto Alegre, 16]
  - [Londrina, Uberlândia, 12]
  - [Londrina, Uruguaiana, 18]
  - [Macapá, Manaus, 18]
  - [Macapá, Marabá, 16]
  - [Maceió, Recife, 3]
  - [Manaus, Marabá, 22]
  - [Manaus, Porto Velho, 15]
  - [Manaus, Rio Branco, 23]
  - [Manaus, Vilhena, 21]
  - [Marabá, Palmas, 10]
  - [Marabá, Porangatu, 17]
  - [Marabá, Vilhena, 31]
  - [Montes Claros, Petrolina, 19]
  - [Montes Claros, Salvador da Bahia, 16]
  - [Montes Claros, Vitória, 14]
  - [Palmas, Petrolina, 19]
  - [Palmas, Porangatu, 8]
  - [Parnaíba, São Luís, 5]
  - [Parnaíba, Teresina, 5]
  - [Pelotas, Porto Alegre, 4]
  - [Pelotas, Uruguaiana, 9]
  - [Petrolina, Salvador da Bahia, 10]
  - [Petrolina, Teresina, 12]
  - [Porangatu, Vilhena, 23]
  - [Porto Alegre, Uruguaiana, 10]
  - [Porto Velho, Rio Branco, 10]
  - [Porto Velho, Vilhena, 12]
  - [Rio Branco, Vilhena, 18]
  - [Rio de Janeiro, São Gonçalo, 0]
  - [Rio de Janeiro, São Paulo, 7]
  - [Salvador da Bahia, Vitória, 16]
  - [São Gonçalo, Vitória, 6]
  - [São Luís, Teresina, 8]
