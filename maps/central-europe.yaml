format: 1
name: Central Europe
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Graz: {region: austria, lat: 47.07, lon: 15.44}
  Innsbruck: {region: austria, lat: 47.26, lon: 11.39}
  Klagenfurt: {region: austria, lat: 46.62, lon: 14.31}
  Linz: {region: austria, lat: 48.31, lon: 14.29}
  Salzburg: {region: austria, lat: 47.8, lon: 13.04}
  Villach: {region: austria, lat: 46.61, lon: 13.86}
  Wien: {region: austria, lat: 48.21, lon: 16.37}
  Brno: {region: czechia, lat: 49.2, lon: 16.61}
  České Budějovice: {region: czechia, lat: 48.97, lon: 14.47}
  Hradec Králové: {region: czechia, lat: 50.21, lon: 15.83}
  Ostrava: {region: czechia, lat: 49.83, lon: 18.28}
  Plzeň: {region: czechia, lat: 49.75, lon: 13.38}
  Praha: {region: czechia, lat: 50.09, lon: 14.42}
  Ústí nad Labem: {region: czechia, lat: 50.66, lon: 14.03}
  Białystok: {region: east-poland, lat: 53.13, lon: 23.16}
  Częstochowa: {region: east-poland, lat: 50.8, lon: 19.12}
  Katowice: {region: east-poland, lat: 50.26, lon: 19.02}
  Kraków: {region: east-poland, lat: 50.06, lon: 19.94}
  Lublin: {region: east-poland, lat: 51.25, lon: 22.57}
  Sosnowiec: {region: east-poland, lat: 50.29, lon: 19.1}
  Warszawa: {region: east-poland, lat: 52.23, lon: 21.01}
  Budapest: {region: hungary, lat: 47.5, lon: 19.04}
  Győr: {region: hungary, lat: 47.68, lon: 17.64}
  Kecskemét: {region: hungary, lat: 46.91, lon: 19.69}
  Miskolc: {region: hungary, lat: 48.1, lon: 20.78}
  Nyíregyháza: {region: hungary, lat: 47.96, lon: 21.72}
  Pécs: {region: hungary, lat: 46.08, lon: 18.23}
  Szeged: {region: hungary, lat: 46.25, lon: 20.15}
  Banská Bystrica: {region: slovakia, lat: 48.74, lon: 19.15}
  Bratislava: {region: slovakia, lat: 48.15, lon: 17.11}
  Košice: {region: slovakia, lat: 48.71, lon: 21.26}
  Poprad: {region: slovakia, lat: 49.06, lon: 20.3}
  Prešov: {region: slovakia, lat: 49.0, lon: 21.24}
  Trnava: {region: slovakia, lat: 48.38, lon: 17.59}
  Žilina: {region: slovakia, lat: 49.22, lon: 18.74}
  Bydgoszcz: {region: west-poland, lat: 53.12, lon: 18.01}
  Gdańsk: {region: west-poland, lat: 54.35, lon: 18.65}
  Gdynia: {region: west-poland, lat: 54.52, lon: 18.53}
  Łódź: {region: west-poland, lat: 51.77, lon: 19.47}
  Poznań: {region: west-poland, lat: 52.41, lon: 16.93}
  Szczecin: {region: west-poland, lat: 53.43, lon: 14.55}
  Wrocław: {region: west-poland, lat: 51.1, lon: 17.03}

links:
  - [Banská Bystrica, Budapest, 12]
  - [Banská Bystrica, Miskolc, 11]
  - [Banská Bystrica, Poprad, 11]
  - [Banská Bystrica, Trnava, 10]
  - [Banská Bystrica, Žilina, 6]
  - [Białystok, Gdańsk, 20]
  - [Białystok, Lublin, 15]
  - [Białystok, Warszawa, 14]
  - [Bratislava, Brno, 10]
  - [Bratislava, Győr, 6]
  - [Bratislava, Trnava, 2]
  - [Bratislava, Wien, 3]
  - [Brno, České Budějovice, 15]
  - [Brno, Hradec Králové, 9]
  - [Brno, Ostrava, 12]
  - [Brno, Praha, 13]
  - [Brno, Trnava, 10]
  - [Brno, Wien, 8]
  - [Brno, Žilina, 14]
  - [Budapest, Győr, 5]
  - [Budapest, Kecskemét, 6]
  - [Budapest, Miskolc, 9]
  - [Budapest, Pécs, 12]
  - [Budapest, Trnava, 9]
  - [Bydgoszcz, Gdańsk, 8]
  - [Bydgoszcz, Łódź, 12]
  - [Bydgoszcz, Poznań, 7]
  - [Bydgoszcz, Szczecin, 15]
  - [Bydgoszcz, Warszawa, 15]
  - [České Budějovice, Linz, 8]
  - [České Budějovice, Plzeň, 11]
  - [České Budějovice, Praha, 10]
  - [České Budějovice, Wien, 14]
  - [Częstochowa, Kraków, 6]
  - [Częstochowa, Łódź, 7]
  - [Częstochowa, Lublin, 17]
  - [Częstochowa, Sosnowiec, 4]
  - [Częstochowa, Wrocław, 9]
  - [Gdańsk, Gdynia, 0]
  - [Gdynia, Szczecin, 17]
  - [Graz, Győr, 14]
  - [Graz, Klagenfurt, 10]
  - [Graz, Linz, 16]
  - [Graz, Pécs, 19]
  - [Graz, Salzburg, 22]
  - [Graz, Wien, 12]
  - [Győr, Pécs, 15]
  - [Győr, Trnava, 5]
  - [Győr, Wien, 8]
  - [Hradec Králové, Ostrava, 16]
  - [Hradec Králové, Praha, 8]
  - [Hradec Králové, Ústí nad Labem, 10]
  - [Hradec Králové, Wrocław, 10]
  - [Innsbruck, Salzburg, 15]
  - [Innsbruck, Villach, 22]
  - [Katowice, Ostrava, 4]
  - [Katowice, Sosnowiec, 0]
  - [Kecskemét, Miskolc, 10]
  - [Kecskemét, Pécs, 11]
  - [Kecskemét, Szeged, 5]
  - [Klagenfurt, Salzburg, 20]
  - [Klagenfurt, Villach, 4]
  - [Košice, Miskolc, 4]
  - [Košice, Nyíregyháza, 8]
  - [Košice, Poprad, 6]
  - [Košice, Prešov, 2]
  - [Kraków, Lublin, 16]
  - [Kraków, Ostrava, 7]
  - [Kraków, Poprad, 11]
  - [Kraków, Prešov, 13]
  - [Kraków, Sosnowiec, 4]
  - [Kraków, Žilina, 12]
  - [Linz, Salzburg, 9]
  - [Linz, Wien, 11]
  - [Łódź, Lublin, 16]
  - [Łódź, Poznań, 13]
  - [Łódź, Warszawa, 7]
  - [Łódź, Wrocław, 12]
  - [Lublin, Prešov, 20]
  - [Lublin, Warszawa, 10]
  - [Miskolc, Nyíregyháza, 7]
  - [Miskolc, Poprad, 9]
  - [Nyíregyháza, Szeged, 16]
  - [Ostrava, Wrocław, 11]
  - [Ostrava, Žilina, 7]
  - [Pécs, Szeged, 12]
  - [Plzeň, Praha, 7]
  - [Plzeň, Ústí nad Labem, 9]
  - [Poprad, Prešov, 7]
  - [Poprad, Žilina, 11]
  - [Poznań, Szczecin, 14]
  - [Poznań, Wrocław, 9]
  - [Praha, Ústí nad Labem, 6]
  - [Szczecin, Wrocław, 22]
  - [Trnava, Žilina, 10]
  - [Ústí nad Labem, Wrocław, 17]
