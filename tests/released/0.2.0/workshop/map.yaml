format: 1
name: Germany (Recharged)
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Dresden: {region: east, lat: 51.05, lon: 13.74}
  Erfurt: {region: east, lat: 50.98, lon: 11.04}
  Fulda: {region: east, lat: 50.55, lon: 9.68}
  Halle: {region: east, lat: 51.48, lon: 11.98}
  Leipzig: {region: east, lat: 51.34, lon: 12.37}
  Nürnberg: {region: east, lat: 49.45, lon: 11.08}
  Würzburg: {region: east, lat: 49.79, lon: 9.95}
  Berlin: {region: north-east, lat: 52.52, lon: 13.41}
  Frankfurt-O: {region: north-east, lat: 52.35, lon: 14.55}
  Lübeck: {region: north-east, lat: 53.87, lon: 10.69}
  Magdeburg: {region: north-east, lat: 52.13, lon: 11.63}
  Rostock: {region: north-east, lat: 54.09, lon: 12.14}
  Schwerin: {region: north-east, lat: 53.63, lon: 11.41}
  Stralsund: {region: north-east, lat: 54.31, lon: 13.08}
  Bremen: {region: north-west, lat: 53.08, lon: 8.81}
  Cuxhaven: {region: north-west, lat: 53.87, lon: 8.7}
  Flensburg: {region: north-west, lat: 54.79, lon: 9.44}
  Hamburg: {region: north-west, lat: 53.55, lon: 9.99}
  Hannover: {region: north-west, lat: 52.37, lon: 9.73}
  Kiel Hafen: {region: north-west, lat: 54.32, lon: 10.13}
  Wilhelmshaven: {region: north-west, lat: 53.55, lon: 8.1}
  Augsburg: {region: south, lat: 48.37, lon: 10.9}
  Freiburg: {region: south, lat: 48.0, lon: 7.85}
  Konstanz: {region: south, lat: 47.66, lon: 9.18}
  München: {region: south, lat: 48.14, lon: 11.58}
  Passau: {region: south, lat: 48.57, lon: 13.43}
  Regensburg: {region: south, lat: 49.02, lon: 12.1}
  Stuttgart: {region: south, lat: 48.78, lon: 9.18}
  Aachen: {region: south-west, lat: 50.78, lon: 6.08}
  Frankfurt-M: {region: south-west, lat: 50.12, lon: 8.68}
  Köln: {region: south-west, lat: 50.93, lon: 6.95}
  Mainz: {region: south-west, lat: 49.98, lon: 8.28}
  Mannheim: {region: south-west, lat: 49.49, lon: 8.47}
  Saarbrücken: {region: south-west, lat: 49.23, lon: 7.01}
  Trier: {region: south-west, lat: 49.76, lon: 6.64}
  Dortmund: {region: west, lat: 51.51, lon: 7.47}
  Duisburg: {region: west, lat: 51.43, lon: 6.77}
  Düsseldorf: {region: west, lat: 51.22, lon: 6.78}
  Essen: {region: west, lat: 51.46, lon: 7.01}
  Kassel: {region: west, lat: 51.32, lon: 9.5}
  Münster: {region: west, lat: 51.96, lon: 7.63}
  Osnabrück: {region: west, lat: 52.27, lon: 8.05}

links:
  - [Aachen, Düsseldorf, 9]
  - [Aachen, Köln, 7]
  - [Aachen, Trier, 19]
  - [Augsburg, Konstanz, 17]
  - [Augsburg, München, 6]
  - [Augsburg, Nürnberg, 18]
  - [Augsburg, Regensburg, 13]
  - [Augsburg, Stuttgart, 15]
  - [Augsburg, Würzburg, 19]
  - [Berlin, Frankfurt-O, 6]
  - [Berlin, Halle, 17]
  - [Berlin, Magdeburg, 10]
  - [Berlin, Schwerin, 18]
  - [Berlin, Stralsund, 15]
  - [Bremen, Cuxhaven, 8]
  - [Bremen, Hamburg, 11]
  - [Bremen, Hannover, 10]
  - [Bremen, Osnabrück, 11]
  - [Bremen, Wilhelmshaven, 11]
  - [Cuxhaven, Hamburg, 11]
  - [Dortmund, Essen, 5]
  - [Dortmund, Frankfurt-M, 20]
  - [Dortmund, Kassel, 18]
  - [Dortmund, Köln, 10]
  - [Dortmund, Münster, 2]
  - [Dresden, Erfurt, 19]
  - [Dresden, Frankfurt-O, 16]
  - [Dresden, Leipzig, 13]
  - [Duisburg, Essen, 0]
  - [Düsseldorf, Essen, 2]
  - [Düsseldorf, Köln, 4]
  - [Erfurt, Fulda, 13]
  - [Erfurt, Halle, 6]
  - [Erfurt, Hannover, 19]
  - [Erfurt, Kassel, 15]
  - [Erfurt, Nürnberg, 21]
  - [Essen, Münster, 6]
  - [Flensburg, Kiel Hafen, 4]
  - [Frankfurt-M, Fulda, 8]
  - [Frankfurt-M, Kassel, 13]
  - [Frankfurt-M, Mainz, 0]
  - [Frankfurt-M, Würzburg, 13]
  - [Frankfurt-O, Leipzig, 21]
  - [Freiburg, Konstanz, 14]
  - [Freiburg, Stuttgart, 16]
  - [Fulda, Kassel, 8]
  - [Fulda, Würzburg, 11]
  - [Halle, Leipzig, 0]
  - [Halle, Magdeburg, 11]
  - [Hamburg, Hannover, 17]
  - [Hamburg, Kiel Hafen, 8]
  - [Hamburg, Lübeck, 6]
  - [Hamburg, Schwerin, 8]
  - [Hannover, Kassel, 15]
  - [Hannover, Magdeburg, 15]
  - [Hannover, Osnabrück, 16]
  - [Hannover, Schwerin, 19]
  - [Kassel, Osnabrück, 20]
  - [Kiel Hafen, Lübeck, 4]
  - [Köln, Mainz, 21]
  - [Köln, Trier, 20]
  - [Konstanz, Stuttgart, 16]
  - [Lübeck, Schwerin, 6]
  - [Magdeburg, Schwerin, 16]
  - [Mainz, Mannheim, 11]
  - [Mainz, Saarbrücken, 10]
  - [Mainz, Trier, 18]
  - [Mannheim, Saarbrücken, 16]
  - [Mannheim, Stuttgart, 6]
  - [Mannheim, Würzburg, 10]
  - [München, Passau, 14]
  - [München, Regensburg, 10]
  - [Münster, Osnabrück, 7]
  - [Nürnberg, Regensburg, 12]
  - [Nürnberg, Würzburg, 8]
  - [Osnabrück, Wilhelmshaven, 14]
  - [Passau, Regensburg, 12]
  - [Rostock, Schwerin, 6]
  - [Rostock, Stralsund, 19]  # allow: odd-link-cost
  - [Saarbrücken, Stuttgart, 17]
  - [Saarbrücken, Trier, 11]
  - [Schwerin, Stralsund, 19]
  - [Stuttgart, Würzburg, 12]
  - [Essen, Köln, 3]
