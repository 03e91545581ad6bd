format: 1
name: Japan
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Hamamatsu: {region: centre, lat: 34.7, lon: 137.73}
  Kanazawa: {region: centre, lat: 36.6, lon: 136.62}
  Kofu: {region: centre, lat: 35.67, lon: 138.57}
  Kyoto: {region: centre, lat: 35.02, lon: 135.75}
  Nagoya: {region: centre, lat: 35.18, lon: 136.91}
  Osaka: {region: centre, lat: 34.69, lon: 135.5}
  Toyama: {region: centre, lat: 36.7, lon: 137.22}
  Chiba: {region: east, lat: 35.6, lon: 140.12}
  Koriyama: {region: east, lat: 37.4, lon: 140.38}
  Nagano: {region: east, lat: 36.65, lon: 138.18}
  Niigata: {region: east, lat: 37.92, lon: 139.04}
  Saitama: {region: east, lat: 35.91, lon: 139.66}
  Tokyo: {region: east, lat: 35.69, lon: 139.69}
  Yokohama: {region: east, lat: 35.43, lon: 139.65}
  Fukuoka: {region: kyushu, lat: 33.6, lon: 130.42}
  Kagoshima: {region: kyushu, lat: 31.57, lon: 130.55}
  Kumamoto: {region: kyushu, lat: 32.81, lon: 130.69}
  Miyazaki: {region: kyushu, lat: 31.92, lon: 131.42}
  Nagasaki: {region: kyushu, lat: 32.75, lon: 129.88}
  Oita: {region: kyushu, lat: 33.23, lon: 131.6}
  Shimonoseki: {region: kyushu, lat: 33.96, lon: 130.94}
  Akita: {region: north, lat: 39.72, lon: 140.12}
  Aomori: {region: north, lat: 40.82, lon: 140.73}
  Asahikawa: {region: north, lat: 43.77, lon: 142.36}
  Hakodate: {region: north, lat: 41.78, lon: 140.74}
  Morioka: {region: north, lat: 39.7, lon: 141.15}
  Sapporo: {region: north, lat: 43.07, lon: 141.35}
  Sendai: {region: north, lat: 38.27, lon: 140.87}
  Hiroshima: {region: west, lat: 34.4, lon: 132.45}
  Kobe: {region: west, lat: 34.69, lon: 135.18}
  Kochi: {region: west, lat: 33.55, lon: 133.53}
  Matsue: {region: west, lat: 35.48, lon: 133.05}
  Matsuyama: {region: west, lat: 33.84, lon: 132.77}
  Okayama: {region: west, lat: 34.65, lon: 133.93}
  Takamatsu: {region: west, lat: 34.33, lon: 134.05}

links:
  - [Akita, Aomori, 10]
  - [Akita, Koriyama, 21]
  - [Akita, Morioka, 7]
  - [Akita, Niigata, 16]
  - [Akita, Sendai, 14]
  - [Aomori, Hakodate, 15]
  - [Aomori, Morioka, 10]
  - [Asahikawa, Sapporo, 8]
  - [Chiba, Sendai, 21]
  - [Chiba, Tokyo, 4]
  - [Fukuoka, Kumamoto, 8]
  - [Fukuoka, Nagasaki, 10]
  - [Fukuoka, Shimonoseki, 10]
  - [Hakodate, Sapporo, 14]
  - [Hamamatsu, Kofu, 12]
  - [Hamamatsu, Nagoya, 6]
  - [Hiroshima, Matsue, 13]
  - [Hiroshima, Okayama, 11]
  - [Hiroshima, Shimonoseki, 12]
  - [Kagoshima, Kumamoto, 13]
  - [Kagoshima, Miyazaki, 8]
  - [Kanazawa, Kyoto, 19]
  - [Kanazawa, Nagoya, 16]
  - [Kanazawa, Toyama, 3]
  - [Kobe, Kyoto, 3]
  - [Kobe, Matsue, 16]
  - [Kobe, Okayama, 9]
  - [Kochi, Matsuyama, 7]
  - [Kochi, Takamatsu, 9]
  - [Kofu, Nagoya, 15]
  - [Kofu, Saitama, 8]
  - [Koriyama, Niigata, 11]
  - [Koriyama, Sendai, 7]
  - [Koriyama, Tokyo, 14]
  - [Kumamoto, Miyazaki, 11]
  - [Kumamoto, Oita, 12]
  - [Kumamoto, Shimonoseki, 16]
  - [Kyoto, Nagoya, 9]
  - [Kyoto, Osaka, 0]
  - [Matsue, Okayama, 11]
  - [Matsuyama, Oita, 14]
  - [Matsuyama, Takamatsu, 10]
  - [Miyazaki, Oita, 12]
  - [Morioka, Sendai, 10]
  - [Nagano, Niigata, 12]
  - [Nagano, Saitama, 17]
  - [Nagano, Toyama, 9]
  - [Nagoya, Osaka, 9]
  - [Nagoya, Toyama, 15]
  - [Niigata, Saitama, 21]
  - [Okayama, Takamatsu, 9]
  - [Saitama, Tokyo, 0]
  - [Tokyo, Yokohama, 0]
