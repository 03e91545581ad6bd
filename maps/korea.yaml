format: 1
name: Korea
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Anyang: {region: capital, lat: 37.39, lon: 126.93}
  Gaesung: {region: capital, lat: 37.97, lon: 126.55}
  Goyang: {region: capital, lat: 37.66, lon: 126.83}
  Incheon: {region: capital, lat: 37.46, lon: 126.71}
  Seoul: {region: capital, lat: 37.57, lon: 126.98}
  Suwon: {region: capital, lat: 37.29, lon: 127.01}
  Yongin: {region: capital, lat: 37.24, lon: 127.18}
  Chuncheon: {region: east, lat: 37.87, lon: 127.73}
  Donghae: {region: east, lat: 37.52, lon: 129.11}
  Gangneung: {region: east, lat: 37.75, lon: 128.87}
  Samcheok: {region: east, lat: 37.44, lon: 129.17}
  Sokcho: {region: east, lat: 38.21, lon: 128.59}
  Taebaek: {region: east, lat: 37.18, lon: 128.99}
  Wonju: {region: east, lat: 37.35, lon: 127.95}
  Cheongjin: {region: north-east, lat: 41.8, lon: 129.78}
  Gyeongseong: {region: north-east, lat: 41.59, lon: 129.61}
  Hamheung: {region: north-east, lat: 39.92, lon: 127.54}
  Hyesan: {region: north-east, lat: 41.4, lon: 128.18}
  Rasun: {region: north-east, lat: 42.25, lon: 130.3}
  Seongjin: {region: north-east, lat: 40.67, lon: 129.2}
  Wonsan: {region: north-east, lat: 39.15, lon: 127.44}
  Anju: {region: north-west, lat: 39.62, lon: 125.66}
  Ganggye: {region: north-west, lat: 40.97, lon: 126.59}
  Haeju: {region: north-west, lat: 38.04, lon: 125.71}
  Hwangju: {region: north-west, lat: 38.67, lon: 125.78}
  Nampo: {region: north-west, lat: 38.74, lon: 125.41}
  Pyeongyang: {region: north-west, lat: 39.03, lon: 125.75}
  Sinuiju: {region: north-west, lat: 40.1, lon: 124.4}
  Andong: {region: south-east, lat: 36.57, lon: 128.72}
  Busan: {region: south-east, lat: 35.1, lon: 129.03}
  Daegu: {region: south-east, lat: 35.87, lon: 128.59}
  Gyeongju: {region: south-east, lat: 35.84, lon: 129.21}
  Jinju: {region: south-east, lat: 35.19, lon: 128.08}
  Sangju: {region: south-east, lat: 36.42, lon: 128.16}
  Ulsan: {region: south-east, lat: 35.54, lon: 129.32}
  Cheongju: {region: south-west, lat: 36.64, lon: 127.49}
  Chungju: {region: south-west, lat: 36.98, lon: 127.93}
  Daejeon: {region: south-west, lat: 36.35, lon: 127.38}
  Gwangju: {region: south-west, lat: 35.15, lon: 126.92}
  Jeju: {region: south-west, lat: 33.51, lon: 126.52}
  Jeonju: {region: south-west, lat: 35.82, lon: 127.15}
  Naju: {region: south-west, lat: 35.03, lon: 126.72}

links:
  - [Andong, Chungju, 11]
  - [Andong, Daegu, 10]
  - [Andong, Gyeongju, 11]
  - [Andong, Sangju, 6]
  - [Andong, Taebaek, 8]
  - [Anju, Ganggye, 22]
  - [Anju, Hamheung, 20]
  - [Anju, Nampo, 10]
  - [Anju, Pyeongyang, 7]
  - [Anju, Sinuiju, 13]
  - [Anyang, Goyang, 0]
  - [Anyang, Incheon, 0]
  - [Anyang, Suwon, 3]
  - [Busan, Daegu, 12]
  - [Busan, Jinju, 11]
  - [Busan, Ulsan, 7]
  - [Cheongjin, Gyeongseong, 4]
  - [Cheongjin, Rasun, 8]
  - [Cheongju, Chungju, 7]
  - [Cheongju, Daejeon, 4]
  - [Cheongju, Sangju, 8]
  - [Cheongju, Suwon, 10]
  - [Cheongju, Yongin, 10]
  - [Chuncheon, Gaesung, 13]
  - [Chuncheon, Seoul, 8]
  - [Chuncheon, Sokcho, 10]
  - [Chuncheon, Wonju, 7]
  - [Chuncheon, Wonsan, 19]
  - [Chuncheon, Yongin, 9]
  - [Chungju, Sangju, 9]
  - [Chungju, Taebaek, 13]
  - [Chungju, Wonju, 5]
  - [Chungju, Yongin, 10]
  - [Daegu, Daejeon, 15]
  - [Daegu, Gyeongju, 7]
  - [Daegu, Jeonju, 16]
  - [Daegu, Jinju, 11]
  - [Daegu, Sangju, 9]
  - [Daegu, Ulsan, 10]
  - [Daejeon, Jeonju, 9]
  - [Daejeon, Sangju, 8]
  - [Donghae, Gangneung, 4]
  - [Donghae, Samcheok, 0]
  - [Donghae, Wonju, 14]
  - [Gaesung, Goyang, 7]
  - [Gaesung, Haeju, 8]
  - [Gaesung, Pyeongyang, 14]
  - [Gaesung, Wonsan, 18]
  - [Ganggye, Hamheung, 19]
  - [Ganggye, Hyesan, 20]
  - [Ganggye, Sinuiju, 25]
  - [Gangneung, Sokcho, 6]
  - [Gangneung, Wonju, 12]
  - [Goyang, Incheon, 0]
  - [Goyang, Seoul, 0]
  - [Gwangju, Jeonju, 11]
  - [Gwangju, Jinju, 14]
  - [Gwangju, Naju, 2]
  - [Gyeongju, Ulsan, 3]
  - [Gyeongseong, Hyesan, 18]
  - [Gyeongseong, Seongjin, 16]
  - [Haeju, Hwangju, 8]
  - [Hamheung, Hyesan, 23]
  - [Hamheung, Pyeongyang, 23]
  - [Hamheung, Seongjin, 17]
  - [Hamheung, Wonsan, 11]
  - [Hwangju, Nampo, 4]
  - [Hwangju, Pyeongyang, 4]
  - [Hyesan, Seongjin, 14]
  - [Jeju, Naju, 19]
  - [Jeonju, Jinju, 15]
  - [Jinju, Naju, 15]
  - [Nampo, Pyeongyang, 5]
  - [Pyeongyang, Wonsan, 18]
  - [Samcheok, Taebaek, 5]
  - [Seoul, Yongin, 2]
  - [Sokcho, Wonju, 15]
  - [Sokcho, Wonsan, 18]
  - [Suwon, Yongin, 2]
  - [Taebaek, Wonju, 13]
  - [Wonju, Yongin, 8]
