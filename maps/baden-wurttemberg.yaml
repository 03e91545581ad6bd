format: 1
name: Baden-Württemberg
credit: Coordinates mostly from GeoNames (geonames.org), CC BY 4.0

cities:
  Böblingen: {region: centre, lat: 48.68, lon: 9.01}
  Ellwangen: {region: centre, lat: 48.96, lon: 10.13}
  Göppingen: {region: centre, lat: 48.7, lon: 9.65}
  Ludwigsburg: {region: centre, lat: 48.9, lon: 9.19}
  Nürnberg: {region: centre, lat: 49.45, lon: 11.08}
  Reutlingen: {region: centre, lat: 48.49, lon: 9.2}
  Stuttgart: {region: centre, lat: 48.78, lon: 9.18}
  Heidelberg: {region: north, lat: 49.41, lon: 8.69}
  Heilbronn: {region: north, lat: 49.14, lon: 9.22}
  Ludwigshafen: {region: north, lat: 49.48, lon: 8.45}
  Mannheim: {region: north, lat: 49.49, lon: 8.47}
  Schwäbisch Hall: {region: north, lat: 49.11, lon: 9.74}
  Sinsheim: {region: north, lat: 49.25, lon: 8.88}
  Tauberbischofsheim: {region: north, lat: 49.62, lon: 9.66}
  Augsburg: {region: south-east, lat: 48.37, lon: 10.9}
  Biberach: {region: south-east, lat: 48.09, lon: 9.79}
  Friedrichshafen: {region: south-east, lat: 47.66, lon: 9.48}
  Konstanz: {region: south-east, lat: 47.66, lon: 9.18}
  Ravensburg: {region: south-east, lat: 47.78, lon: 9.61}
  Sigmaringen: {region: south-east, lat: 48.09, lon: 9.23}
  Ulm: {region: south-east, lat: 48.4, lon: 9.99}
  Basel: {region: south-west, lat: 47.56, lon: 7.57}
  Donaueschingen: {region: south-west, lat: 47.96, lon: 8.5}
  Freiburg: {region: south-west, lat: 48.0, lon: 7.85}
  Lörrach: {region: south-west, lat: 47.61, lon: 7.66}
  Singen: {region: south-west, lat: 47.76, lon: 8.84}
  Tuttlingen: {region: south-west, lat: 47.98, lon: 8.82}
  Waldshut-Tiengen: {region: south-west, lat: 47.62, lon: 8.22}
  Baden-Baden: {region: west, lat: 48.76, lon: 8.24}
  Karlsruhe: {region: west, lat: 49.01, lon: 8.4}
  Lahr: {region: west, lat: 48.34, lon: 7.87}
  Offenburg: {region: west, lat: 48.47, lon: 7.94}
  Pforzheim: {region: west, lat: 48.88, lon: 8.7}
  Rastatt: {region: west, lat: 48.86, lon: 8.21}
  Strasbourg: {region: west, lat: 48.58, lon: 7.75}

links:
  - [Augsburg, Ulm, 16]
  - [Baden-Baden, Böblingen, 15]
  - [Baden-Baden, Offenburg, 8]
  - [Baden-Baden, Pforzheim, 9]
  - [Baden-Baden, Rastatt, 2]
  - [Baden-Baden, Reutlingen, 22]
  - [Basel, Lörrach, 2]
  - [Biberach, Ravensburg, 9]
  - [Biberach, Sigmaringen, 11]
  - [Biberach, Ulm, 8]
  - [Böblingen, Pforzheim, 7]
  - [Böblingen, Reutlingen, 8]
  - [Böblingen, Stuttgart, 4]
  - [Donaueschingen, Freiburg, 13]
  - [Donaueschingen, Lahr, 19]
  - [Donaueschingen, Singen, 7]
  - [Donaueschingen, Tuttlingen, 6]
  - [Donaueschingen, Waldshut-Tiengen, 11]
  - [Ellwangen, Göppingen, 10]
  - [Ellwangen, Nürnberg, 18]
  - [Ellwangen, Schwäbisch Hall, 8]
  - [Ellwangen, Ulm, 19]
  - [Freiburg, Lahr, 8]
  - [Freiburg, Lörrach, 10]
  - [Freiburg, Waldshut-Tiengen, 15]
  - [Friedrichshafen, Konstanz, 9]
  - [Friedrichshafen, Ravensburg, 3]
  - [Friedrichshafen, Sigmaringen, 11]
  - [Göppingen, Ludwigsburg, 9]
  - [Göppingen, Reutlingen, 10]
  - [Göppingen, Schwäbisch Hall, 11]
  - [Göppingen, Stuttgart, 8]
  - [Göppingen, Ulm, 10]
  - [Heidelberg, Karlsruhe, 9]
  - [Heidelberg, Mannheim, 4]
  - [Heidelberg, Sinsheim, 5]
  - [Heilbronn, Ludwigsburg, 5]
  - [Heilbronn, Schwäbisch Hall, 9]
  - [Heilbronn, Sinsheim, 6]
  - [Heilbronn, Tauberbischofsheim, 13]
  - [Karlsruhe, Mannheim, 10]
  - [Karlsruhe, Pforzheim, 6]
  - [Karlsruhe, Rastatt, 4]
  - [Karlsruhe, Sinsheim, 9]
  - [Konstanz, Sigmaringen, 14]
  - [Konstanz, Singen, 6]
  - [Konstanz, Tuttlingen, 11]
  - [Lahr, Offenburg, 3]
  - [Lörrach, Waldshut-Tiengen, 9]
  - [Ludwigsburg, Pforzheim, 8]
  - [Ludwigsburg, Schwäbisch Hall, 10]
  - [Ludwigsburg, Sinsheim, 10]
  - [Ludwigsburg, Stuttgart, 2]
  - [Ludwigshafen, Mannheim, 0]
  - [Offenburg, Reutlingen, 30]
  - [Offenburg, Strasbourg, 5]
  - [Offenburg, Tuttlingen, 27]
  - [Pforzheim, Sinsheim, 10]
  - [Pforzheim, Stuttgart, 8]
  - [Ravensburg, Sigmaringen, 10]
  - [Reutlingen, Sigmaringen, 11]
  - [Reutlingen, Stuttgart, 9]
  - [Reutlingen, Tuttlingen, 17]
  - [Reutlingen, Ulm, 16]
  - [Schwäbisch Hall, Tauberbischofsheim, 13]
  - [Sigmaringen, Tuttlingen, 7]
  - [Sigmaringen, Ulm, 14]
  - [Singen, Tuttlingen, 7]
  - [Sinsheim, Tauberbischofsheim, 15]
