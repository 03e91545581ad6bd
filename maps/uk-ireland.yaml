format: 1
name: UK & Ireland
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Athlone: {region: ireland, lat: 53.42, lon: -7.94}  # allow: stranded-city
  Cork: {region: ireland, lat: 51.9, lon: -8.47}
  Dublin: {region: ireland, lat: 53.33, lon: -6.25}
  Galway: {region: ireland, lat: 53.27, lon: -9.05}
  Limerick: {region: ireland, lat: 52.66, lon: -8.62}
  Sligo: {region: ireland, lat: 54.27, lon: -8.47}
  Waterford: {region: ireland, lat: 52.26, lon: -7.11}
  Birmingham: {region: north-england, lat: 52.48, lon: -1.9}
  Leeds: {region: north-england, lat: 53.8, lon: -1.55}
  Liverpool: {region: north-england, lat: 53.41, lon: -2.98}
  Manchester: {region: north-england, lat: 53.48, lon: -2.24}
  Newcastle upon Tyne: {region: north-england, lat: 54.97, lon: -1.61}
  Nottingham: {region: north-england, lat: 52.95, lon: -1.15}
  Sheffield: {region: north-england, lat: 53.38, lon: -1.47}
  Belfast: {region: northern-ireland, lat: 54.6, lon: -5.93}
  Coleraine: {region: northern-ireland, lat: 55.13, lon: -6.67}
  Derry: {region: northern-ireland, lat: 55.0, lon: -7.31}
  Newry: {region: northern-ireland, lat: 54.18, lon: -6.34}
  Omagh: {region: northern-ireland, lat: 54.6, lon: -7.3}
  Aberdeen: {region: scotland, lat: 57.14, lon: -2.1}
  Dumfries: {region: scotland, lat: 55.07, lon: -3.61}
  Dundee: {region: scotland, lat: 56.47, lon: -2.97}
  Edinburgh: {region: scotland, lat: 55.95, lon: -3.2}
  Glasgow: {region: scotland, lat: 55.87, lon: -4.26}
  Inverness: {region: scotland, lat: 57.48, lon: -4.22}
  Perth: {region: scotland, lat: 56.4, lon: -3.43}
  Brighton: {region: south-england, lat: 50.83, lon: -0.14}
  Bristol: {region: south-england, lat: 51.46, lon: -2.6}
  Leicester: {region: south-england, lat: 52.64, lon: -1.13}
  London 1: {region: south-england, lat: 51.51, lon: -0.13}
  London 2: {region: south-england, lat: 51.51, lon: -0.13}
  Norwich: {region: south-england, lat: 52.63, lon: 1.3}
  Plymouth: {region: south-england, lat: 50.37, lon: -4.14}
  Southampton: {region: south-england, lat: 50.9, lon: -1.4}
  Aberystwyth: {region: wales, lat: 52.42, lon: -4.08}
  Bangor: {region: wales, lat: 53.23, lon: -4.13}
  Cardiff: {region: wales, lat: 51.48, lon: -3.18}
  Haverfordwest: {region: wales, lat: 51.8, lon: -4.97}
  Newport: {region: wales, lat: 51.59, lon: -3.0}
  Swansea: {region: wales, lat: 51.62, lon: -3.94}

links:
  - [Aberdeen, Dundee, 10]
  - [Aberdeen, Inverness, 15]
  - [Aberystwyth, Bangor, 11]
  - [Aberystwyth, Birmingham, 16]
  - [Aberystwyth, Haverfordwest, 9]
  - [Aberystwyth, Liverpool, 16]
  - [Aberystwyth, Newport, 14]
  - [Aberystwyth, Swansea, 11]
  - [Athlone, Dublin, 9]
  - [Athlone, Galway, 8]
  - [Athlone, Limerick, 9]
  - [Athlone, Newry, 12]
  - [Athlone, Omagh, 14]
  - [Athlone, Sligo, 9]
  - [Bangor, Liverpool, 9]
  - [Belfast, Coleraine, 8]
  - [Belfast, Derry, 10]
  - [Belfast, Newry, 6]
  - [Belfast, Omagh, 10]
  - [Birmingham, Leicester, 6]
  - [Birmingham, Liverpool, 12]
  - [Birmingham, London 1, 13]
  - [Birmingham, Newport, 9]
  - [Birmingham, Nottingham, 7]
  - [Brighton, London 2, 6]
  - [Brighton, Southampton, 7]
  - [Bristol, London 2, 14]
  - [Bristol, Newport, 7]
  - [Bristol, Plymouth, 14]
  - [Bristol, Southampton, 11]
  - [Cardiff, Newport, 3]
  - [Cardiff, Swansea, 7]
  - [Coleraine, Derry, 6]
  - [Cork, Limerick, 12]
  - [Cork, Waterford, 8]
  - [Derry, Omagh, 5]
  - [Derry, Sligo, 10]
  - [Dublin, Limerick, 16]
  - [Dublin, Newry, 10]
  - [Dublin, Waterford, 13]
  - [Dumfries, Edinburgh, 12]
  - [Dumfries, Glasgow, 11]
  - [Dumfries, Manchester, 18]
  - [Dumfries, Newcastle upon Tyne, 12]
  - [Dundee, Inverness, 14]
  - [Dundee, Perth, 3]
  - [Edinburgh, Glasgow, 7]
  - [Edinburgh, Newcastle upon Tyne, 13]
  - [Galway, Limerick, 10]
  - [Galway, Sligo, 10]
  - [Glasgow, Inverness, 20]
  - [Glasgow, Perth, 10]
  - [Haverfordwest, Swansea, 8]
  - [Inverness, Perth, 14]
  - [Leeds, Manchester, 8]
  - [Leeds, Newcastle upon Tyne, 13]
  - [Leeds, Sheffield, 5]
  - [Leicester, London 1, 10]
  - [Leicester, Norwich, 12]
  - [Leicester, Nottingham, 4]
  - [Limerick, Waterford, 11]
  - [Liverpool, Nottingham, 15]
  - [Liverpool, Sheffield, 12]
  - [London 1, London 2, 0]
  - [London 1, Newport, 16]
  - [London 1, Norwich, 11]
  - [London 2, Southampton, 9]
  - [Manchester, Newcastle upon Tyne, 15]
  - [Manchester, Sheffield, 8]
  - [Newport, Swansea, 8]
  - [Newry, Omagh, 8]
  - [Nottingham, Sheffield, 6]
  - [Omagh, Sligo, 10]
  - [Plymouth, Southampton, 19]
