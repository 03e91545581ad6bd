format: 1
name: China
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Hangzhou: {region: east, lat: 30.29, lon: 120.16}
  Jinan: {region: east, lat: 36.67, lon: 117.0}
  Nanjing: {region: east, lat: 32.06, lon: 118.78}
  Qingdao: {region: east, lat: 36.06, lon: 120.38}
  Shanghai: {region: east, lat: 31.22, lon: 121.46}
  Shijiazhuang: {region: east, lat: 38.04, lon: 114.48}
  Zhengzhou: {region: east, lat: 34.76, lon: 113.65}
  Baotou: {region: north, lat: 40.65, lon: 109.84}
  Beijing: {region: north, lat: 39.91, lon: 116.4}
  Changchun: {region: north, lat: 43.88, lon: 125.32}
  Shenyang: {region: north, lat: 41.79, lon: 123.43}
  Taiyuan: {region: north, lat: 37.87, lon: 112.56}
  Tangshan: {region: north, lat: 39.64, lon: 118.18}
  Tianjin: {region: north, lat: 39.14, lon: 117.18}
  Anshan: {region: north-east, lat: 41.12, lon: 122.99}  # allow: split-region
  Dalian: {region: north-east, lat: 38.91, lon: 121.6}
  Fushun: {region: north-east, lat: 41.89, lon: 123.94}
  Haerbin: {region: north-east, lat: 45.75, lon: 126.65}
  Hegang: {region: north-east, lat: 47.35, lon: 130.29}
  Jilin: {region: north-east, lat: 43.85, lon: 126.56}
  Qiqiha'er: {region: north-east, lat: 47.34, lon: 123.96}
  Hami: {region: north-west, lat: 42.83, lon: 93.51}
  Karamay: {region: north-west, lat: 45.58, lon: 84.89}
  Ku'erle: {region: north-west, lat: 41.76, lon: 86.15}
  Lanzhou: {region: north-west, lat: 36.06, lon: 103.84}
  Wulumuqi: {region: north-west, lat: 43.8, lon: 87.6}
  Xining: {region: north-west, lat: 36.63, lon: 101.76}
  Yinchuan: {region: north-west, lat: 38.47, lon: 106.27}
  Changsha: {region: south-east, lat: 28.2, lon: 112.97}
  Chaozhou: {region: south-east, lat: 23.65, lon: 116.62}
  Fuzhou: {region: south-east, lat: 26.06, lon: 119.31}
  Guangzhou: {region: south-east, lat: 23.12, lon: 113.25}
  Hong Kong: {region: south-east, lat: 22.28, lon: 114.17}
  Nanchang: {region: south-east, lat: 28.68, lon: 115.85}
  Wuhan: {region: south-east, lat: 30.58, lon: 114.27}
  Chengdu: {region: south-west, lat: 30.67, lon: 104.07}
  Chongqing: {region: south-west, lat: 29.56, lon: 106.56}
  Guiyang: {region: south-west, lat: 26.58, lon: 106.72}
  Haikou: {region: south-west, lat: 20.03, lon: 110.35}
  Kunming: {region: south-west, lat: 25.04, lon: 102.72}
  Nanning: {region: south-west, lat: 22.82, lon: 108.32}
  Xi'an: {region: south-west, lat: 34.26, lon: 108.93}

links:
  - [Anshan, Dalian, 6]
  - [Anshan, Shenyang, 2]
  - [Baotou, Beijing, 14]
  - [Baotou, Taiyuan, 9]
  - [Baotou, Yinchuan, 9]
  - [Beijing, Shijiazhuang, 6]
  - [Beijing, Taiyuan, 10]
  - [Beijing, Tangshan, 3]
  - [Changchun, Haerbin, 5]
  - [Changchun, Jilin, 2]
  - [Changchun, Qiqiha'er, 9]
  - [Changchun, Shenyang, 5]
  - [Changsha, Chongqing, 16]
  - [Changsha, Guangzhou, 14]
  - [Changsha, Guiyang, 15]
  - [Changsha, Nanchang, 7]
  - [Changsha, Wuhan, 6]
  - [Chaozhou, Fuzhou, 9]
  - [Chaozhou, Guangzhou, 7]
  - [Chaozhou, Hong Kong, 7]
  - [Chaozhou, Nanchang, 14]
  - [Chengdu, Chongqing, 6]
  - [Chengdu, Guiyang, 13]
  - [Chengdu, Kunming, 16]
  - [Chengdu, Lanzhou, 16]
  - [Chengdu, Xi'an, 14]
  - [Chengdu, Xining, 20]
  - [Chongqing, Guiyang, 9]
  - [Chongqing, Wuhan, 18]
  - [Chongqing, Xi'an, 14]
  - [Fushun, Jilin, 6]
  - [Fushun, Shenyang, 0]
  - [Fuzhou, Hangzhou, 13]
  - [Fuzhou, Nanchang, 13]
  - [Guangzhou, Guiyang, 18]
  - [Guangzhou, Haikou, 13]
  - [Guangzhou, Hong Kong, 4]
  - [Guangzhou, Nanchang, 16]
  - [Guangzhou, Nanning, 11]
  - [Guiyang, Kunming, 12]
  - [Guiyang, Nanning, 12]
  - [Haerbin, Hegang, 7]
  - [Haerbin, Jilin, 5]
  - [Haerbin, Qiqiha'er, 6]
  - [Haikou, Nanning, 10]
  - [Hami, Ku'erle, 15]
  - [Hami, Wulumuqi, 12]
  - [Hami, Xining, 25]
  - [Hami, Yinchuan, 25]
  - [Hangzhou, Nanchang, 10]
  - [Hangzhou, Nanjing, 5]
  - [Hangzhou, Shanghai, 4]
  - [Hangzhou, Wuhan, 13]
  - [Hegang, Qiqiha'er, 11]
  - [Jinan, Nanjing, 11]
  - [Jinan, Qingdao, 6]
  - [Jinan, Shijiazhuang, 6]
  - [Jinan, Tianjin, 6]
  - [Jinan, Zhengzhou, 7]
  - [Karamay, Ku'erle, 12]
  - [Karamay, Wulumuqi, 7]
  - [Ku'erle, Wulumuqi, 9]
  - [Lanzhou, Taiyuan, 18]
  - [Lanzhou, Xi'an, 15]
  - [Lanzhou, Xining, 6]
  - [Lanzhou, Yinchuan, 9]
  - [Nanchang, Wuhan, 6]
  - [Nanjing, Qingdao, 12]
  - [Nanjing, Shanghai, 6]
  - [Nanjing, Wuhan, 10]
  - [Nanjing, Zhengzhou, 12]
  - [Shenyang, Tangshan, 11]
  - [Shijiazhuang, Taiyuan, 5]
  - [Shijiazhuang, Tianjin, 5]
  - [Shijiazhuang, Zhengzhou, 9]
  - [Taiyuan, Xi'an, 12]
  - [Taiyuan, Yinchuan, 14]
  - [Taiyuan, Zhengzhou, 11]
  - [Tangshan, Tianjin, 0]
  - [Wuhan, Xi'an, 15]
  - [Wuhan, Zhengzhou, 10]
  - [Xi'an, Zhengzhou, 10]
  - [Xining, Yinchuan, 11]
