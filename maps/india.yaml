format: 1
name: India
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Bhubaneswar: {region: east, lat: 20.27, lon: 85.83}
  Dhanbad: {region: east, lat: 23.8, lon: 86.43}
  Jabalpur: {region: east, lat: 23.17, lon: 79.95}
  Kolkata: {region: east, lat: 22.56, lon: 88.36}
  Nagpur: {region: east, lat: 21.15, lon: 79.08}
  Sambalpur: {region: east, lat: 21.47, lon: 83.98}
  Visakhapatnam: {region: east, lat: 17.68, lon: 83.2}
  Agra: {region: north, lat: 27.18, lon: 78.02}
  Darjeeling: {region: north, lat: 27.03, lon: 88.27}
  Kanpur: {region: north, lat: 26.47, lon: 80.35}
  Kathmandu: {region: north, lat: 27.7, lon: 85.32}
  Lakhnau: {region: north, lat: 26.84, lon: 80.92}
  Patna: {region: north, lat: 25.59, lon: 85.14}
  Varanasi: {region: north, lat: 25.32, lon: 83.01}
  Aizawl: {region: north-east, lat: 23.73, lon: 92.72}
  Chittagong: {region: north-east, lat: 22.34, lon: 91.83}
  Dhaka: {region: north-east, lat: 23.71, lon: 90.41}
  Dibrugarh: {region: north-east, lat: 27.48, lon: 94.91}
  Imphal: {region: north-east, lat: 24.81, lon: 93.94}
  Khulna: {region: north-east, lat: 22.81, lon: 89.56}
  Shillong: {region: north-east, lat: 25.57, lon: 91.88}
  Ahmedabad: {region: north-west, lat: 23.03, lon: 72.59}
  Delhi 1: {region: north-west, lat: 28.65, lon: 77.23}
  Delhi 2: {region: north-west, lat: 28.65, lon: 77.23}
  Jaipur: {region: north-west, lat: 26.92, lon: 75.79}
  Ludhiana: {region: north-west, lat: 30.91, lon: 75.85}
  Srinagar: {region: north-west, lat: 34.09, lon: 74.81}
  Udaipur: {region: north-west, lat: 24.59, lon: 73.71}
  Bangalore 1: {region: south, lat: 12.97, lon: 77.59}
  Bangalore 2: {region: south, lat: 12.97, lon: 77.59}
  Chennai: {region: south, lat: 13.09, lon: 80.28}
  Coimbatore: {region: south, lat: 11.01, lon: 76.97}
  Hyderabad: {region: south, lat: 17.38, lon: 78.46}
  Madurai: {region: south, lat: 9.92, lon: 78.12}
  Thiruvananthapuram: {region: south, lat: 8.49, lon: 76.95}
  Bhopal: {region: west, lat: 23.25, lon: 77.4}
  Goa: {region: west, lat: 15.5, lon: 73.83}
  Indore: {region: west, lat: 22.72, lon: 75.83}
  Mumbai 1: {region: west, lat: 19.07, lon: 72.88}
  Mumbai 2: {region: west, lat: 19.07, lon: 72.88}
  Pune: {region: west, lat: 18.52, lon: 73.86}
  Surat: {region: west, lat: 21.2, lon: 72.83}

links:
  - [Agra, Delhi 2, 6]
  - [Agra, Kanpur, 8]
  - [Agra, Lakhnau, 8]
  - [Ahmedabad, Bhopal, 11]
  - [Ahmedabad, Indore, 8]
  - [Ahmedabad, Surat, 7]
  - [Ahmedabad, Udaipur, 6]
  - [Aizawl, Chittagong, 7]
  - [Aizawl, Dhaka, 8]
  - [Aizawl, Imphal, 7]
  - [Bangalore 1, Bangalore 2, 0]
  - [Bangalore 1, Chennai, 9]
  - [Bangalore 1, Hyderabad, 14]
  - [Bangalore 2, Coimbatore, 9]
  - [Bangalore 2, Goa, 14]
  - [Bangalore 2, Madurai, 10]
  - [Bhopal, Indore, 4]
  - [Bhopal, Jabalpur, 8]
  - [Bhopal, Jaipur, 12]
  - [Bhopal, Kanpur, 13]
  - [Bhopal, Nagpur, 7]
  - [Bhopal, Udaipur, 11]
  - [Bhubaneswar, Kolkata, 11]
  - [Bhubaneswar, Sambalpur, 7]
  - [Bhubaneswar, Visakhapatnam, 12]
  - [Chennai, Madurai, 12]
  - [Chennai, Visakhapatnam, 17]
  - [Chittagong, Dhaka, 7]
  - [Coimbatore, Goa, 18]
  - [Coimbatore, Madurai, 6]
  - [Coimbatore, Thiruvananthapuram, 10]
  - [Darjeeling, Kathmandu, 13]
  - [Darjeeling, Patna, 11]
  - [Darjeeling, Shillong, 12]
  - [Delhi 1, Delhi 2, 0]
  - [Delhi 1, Ludhiana, 9]
  - [Delhi 2, Jaipur, 7]
  - [Dhaka, Dhanbad, 14]
  - [Dhaka, Khulna, 6]
  - [Dhaka, Shillong, 10]
  - [Dhanbad, Kolkata, 9]
  - [Dhanbad, Patna, 8]
  - [Dhanbad, Sambalpur, 8]
  - [Dibrugarh, Imphal, 11]
  - [Dibrugarh, Shillong, 9]
  - [Goa, Hyderabad, 15]
  - [Goa, Mumbai 2, 11]
  - [Hyderabad, Nagpur, 12]
  - [Hyderabad, Pune, 13]
  - [Hyderabad, Visakhapatnam, 13]
  - [Imphal, Shillong, 12]
  - [Indore, Nagpur, 10]
  - [Indore, Pune, 15]
  - [Indore, Surat, 10]
  - [Jabalpur, Kanpur, 11]
  - [Jabalpur, Sambalpur, 13]
  - [Jabalpur, Varanasi, 11]
  - [Jaipur, Kanpur, 12]
  - [Jaipur, Udaipur, 9]
  - [Kanpur, Lakhnau, 3]
  - [Kanpur, Varanasi, 8]
  - [Kathmandu, Lakhnau, 15]
  - [Kathmandu, Patna, 10]
  - [Khulna, Kolkata, 3]
  - [Lakhnau, Patna, 11]
  - [Lakhnau, Varanasi, 7]
  - [Ludhiana, Srinagar, 15]
  - [Madurai, Thiruvananthapuram, 7]
  - [Mumbai 1, Mumbai 2, 0]
  - [Mumbai 1, Surat, 6]
  - [Mumbai 2, Pune, 4]
  - [Nagpur, Pune, 17]
  - [Nagpur, Sambalpur, 13]
  - [Nagpur, Visakhapatnam, 17]
  - [Patna, Shillong, 18]
  - [Patna, Varanasi, 5]
  - [Sambalpur, Visakhapatnam, 12]
