format: 1
name: Middle East
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Ahvaz: {region: centre, lat: 31.32, lon: 48.68}
  Basra: {region: centre, lat: 30.51, lon: 47.78}
  Buraydah: {region: centre, lat: 26.33, lon: 43.97}
  Kuwait City: {region: centre, lat: 29.37, lon: 47.97}
  Medina: {region: centre, lat: 24.47, lon: 39.61}
  Najaf: {region: centre, lat: 32.03, lon: 44.35}
  Riyadh: {region: centre, lat: 24.69, lon: 46.72}
  Bandar Abbas: {region: east, lat: 27.19, lon: 56.28}
  Chabahar: {region: east, lat: 25.29, lon: 60.64}
  Isfahan: {region: east, lat: 32.65, lon: 51.67}
  Kerman: {region: east, lat: 30.28, lon: 57.08}
  Shiraz: {region: east, lat: 29.61, lon: 52.53}
  Yazd: {region: east, lat: 31.9, lon: 54.37}
  Zahedan: {region: east, lat: 29.5, lon: 60.86}
  Abu Dhabi: {region: gulf, lat: 24.45, lon: 54.4}
  Al Ain: {region: gulf, lat: 24.19, lon: 55.76}
  Doha: {region: gulf, lat: 25.29, lon: 51.53}
  Dubai: {region: gulf, lat: 25.08, lon: 55.31}
  Manama: {region: gulf, lat: 26.23, lon: 50.59}
  Muscat: {region: gulf, lat: 23.58, lon: 58.41}
  Salalah: {region: gulf, lat: 17.02, lon: 54.09}
  Aleppo: {region: levant, lat: 36.2, lon: 37.16}
  Al-Hasakah: {region: levant, lat: 36.5, lon: 40.75}
  Amman: {region: levant, lat: 31.96, lon: 35.95}
  Aqaba: {region: levant, lat: 29.53, lon: 35.01}
  Beirut: {region: levant, lat: 33.89, lon: 35.5}
  Damascus: {region: levant, lat: 33.51, lon: 36.29}
  Jerusalem: {region: levant, lat: 31.77, lon: 35.22}
  Baghdad: {region: north, lat: 33.34, lon: 44.4}
  Gorgan: {region: north, lat: 36.84, lon: 54.44}
  Kermanshah: {region: north, lat: 34.31, lon: 47.06}
  Mashhad: {region: north, lat: 36.3, lon: 59.61}
  Mosul: {region: north, lat: 36.34, lon: 43.12}
  Tabriz: {region: north, lat: 38.08, lon: 46.29}
  Tehran: {region: north, lat: 35.69, lon: 51.42}
  Abha: {region: south-west, lat: 18.22, lon: 42.51}
  Aden: {region: south-west, lat: 12.78, lon: 45.04}
  Al-Hudaydah: {region: south-west, lat: 14.8, lon: 42.95}
  Jeddah: {region: south-west, lat: 21.49, lon: 39.19}
  Mecca: {region: south-west, lat: 21.43, lon: 39.83}
  Mukalla: {region: south-west, lat: 14.54, lon: 49.12}
  Sanaa: {region: south-west, lat: 15.35, lon: 44.21}

links:
  - [Abha, Al-Hudaydah, 10]
  - [Abha, Mecca, 12]
  - [Abha, Riyadh, 19]
  - [Abha, Sanaa, 11]
  - [Abu Dhabi, Al Ain, 3]
  - [Abu Dhabi, Doha, 9]
  - [Abu Dhabi, Dubai, 2]
  - [Aden, Al-Hudaydah, 9]
  - [Aden, Mukalla, 13]
  - [Ahvaz, Basra, 3]
  - [Ahvaz, Isfahan, 11]
  - [Ahvaz, Kermanshah, 11]
  - [Ahvaz, Kuwait City, 7]
  - [Ahvaz, Shiraz, 11]
  - [Al Ain, Dubai, 3]
  - [Al Ain, Muscat, 7]
  - [Al Ain, Riyadh, 23]
  - [Al Ain, Salalah, 18]
  - [Aleppo, Al-Hasakah, 7]
  - [Aleppo, Beirut, 9]
  - [Aleppo, Damascus, 8]
  - [Al-Hasakah, Baghdad, 11]
  - [Al-Hasakah, Damascus, 14]
  - [Al-Hasakah, Mosul, 4]
  - [Al-Hudaydah, Sanaa, 5]
  - [Amman, Aqaba, 7]
  - [Amman, Damascus, 4]
  - [Amman, Jerusalem, 3]
  - [Aqaba, Jeddah, 23]
  - [Aqaba, Jerusalem, 6]
  - [Aqaba, Medina, 17]
  - [Baghdad, Basra, 12]
  - [Baghdad, Damascus, 16]
  - [Baghdad, Kermanshah, 8]
  - [Baghdad, Mosul, 8]
  - [Baghdad, Najaf, 4]
  - [Baghdad, Tabriz, 18]
  - [Bandar Abbas, Chabahar, 15]
  - [Bandar Abbas, Kerman, 13]
  - [Bandar Abbas, Shiraz, 14]
  - [Bandar Abbas, Zahedan, 14]
  - [Basra, Kuwait City, 5]
  - [Basra, Najaf, 10]
  - [Beirut, Damascus, 4]
  - [Beirut, Jerusalem, 6]
  - [Buraydah, Kuwait City, 12]
  - [Buraydah, Medina, 10]
  - [Buraydah, Najaf, 14]
  - [Buraydah, Riyadh, 7]
  - [Chabahar, Zahedan, 13]
  - [Damascus, Najaf, 15]
  - [Doha, Manama, 6]
  - [Doha, Riyadh, 12]
  - [Dubai, Muscat, 9]
  - [Gorgan, Mashhad, 12]
  - [Gorgan, Tehran, 9]
  - [Isfahan, Kermanshah, 13]
  - [Isfahan, Shiraz, 10]
  - [Isfahan, Tehran, 9]
  - [Isfahan, Yazd, 7]
  - [Jeddah, Mecca, 1]
  - [Jeddah, Medina, 7]
  - [Kerman, Shiraz, 11]
  - [Kerman, Yazd, 7]
  - [Kerman, Zahedan, 10]
  - [Kermanshah, Tabriz, 13]
  - [Kermanshah, Tehran, 13]
  - [Kuwait City, Manama, 12]
  - [Kuwait City, Riyadh, 12]
  - [Manama, Riyadh, 10]
  - [Mashhad, Tehran, 19]
  - [Mashhad, Yazd, 18]
  - [Mashhad, Zahedan, 20]
  - [Mecca, Medina, 7]
  - [Mecca, Riyadh, 17]
  - [Medina, Riyadh, 15]
  - [Mosul, Tabriz, 13]
  - [Mukalla, Salalah, 15]
  - [Mukalla, Sanaa, 14]
  - [Muscat, Salalah, 21]
  - [Salalah, Sanaa, 25]
  - [Shiraz, Yazd, 9]
  - [Tabriz, Tehran, 13]
  - [Tehran, Yazd, 12]
