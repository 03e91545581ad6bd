format: 1
name: River valley

# No regions, so every game is played on the whole map. `height` and `falls` are attributes for the rules.
cities:
  Highspring: {x: 1, y: 1, height: 5}
  Eaglerock: {x: 3, y: 11, height: 5}
  Coldwater: {x: 0, y: 23, height: 5}
  Snowgate: {x: 1, y: 35, height: 5}
  Pinefall: {x: 14, y: 4, height: 4, falls: true}
  Stonebridge: {x: 13, y: 15, height: 4}
  Millrace: {x: 13, y: 26, height: 4, falls: true}
  Foxglen: {x: 14, y: 37, height: 4}
  Oakford: {x: 27, y: 2, height: 3}
  Twinlocks: {x: 25, y: 12, height: 3}
  Elmstead: {x: 26, y: 22, height: 3}
  Barleybank: {x: 25, y: 34, height: 3}
  Willowmere: {x: 38, y: 5, height: 2}
  Longmeadow: {x: 37, y: 16, height: 2}
  Ferryhythe: {x: 36, y: 26, height: 2}
  Otterholm: {x: 39, y: 39, height: 2}
  Reedham: {x: 49, y: 2, height: 1}
  Heronmoor: {x: 51, y: 11, height: 1}
  Eelbrook: {x: 49, y: 23, height: 1}
  Saltmarsh: {x: 49, y: 34, height: 1}
  Gullhaven: {x: 60, y: 6, height: 0}
  Sandspit: {x: 62, y: 17, height: 0}
  Tidewater: {x: 60, y: 27, height: 0}
  Lanternport: {x: 62, y: 38, height: 0}

links:
  - [Highspring, Eaglerock, 5]
  - [Highspring, Pinefall, 8]
  - [Eaglerock, Coldwater, 5]
  - [Eaglerock, Stonebridge, 5]
  - [Coldwater, Snowgate, 7]
  - [Coldwater, Millrace, 5]
  - [Snowgate, Foxglen, 7]
  - [Pinefall, Stonebridge, 5]
  - [Pinefall, Oakford, 7]
  - [Stonebridge, Millrace, 7]
  - [Stonebridge, Twinlocks, 7]
  - [Millrace, Foxglen, 7]
  - [Millrace, Elmstead, 7]
  - [Foxglen, Barleybank, 7]
  - [Oakford, Twinlocks, 6]
  - [Oakford, Willowmere, 6]
  - [Twinlocks, Elmstead, 7]
  - [Twinlocks, Longmeadow, 5]
  - [Elmstead, Barleybank, 7]
  - [Elmstead, Ferryhythe, 7]
  - [Barleybank, Otterholm, 8]
  - [Willowmere, Longmeadow, 8]
  - [Willowmere, Reedham, 6]
  - [Longmeadow, Ferryhythe, 7]
  - [Longmeadow, Heronmoor, 5]
  - [Ferryhythe, Otterholm, 8]
  - [Ferryhythe, Eelbrook, 7]
  - [Otterholm, Saltmarsh, 7]
  - [Reedham, Heronmoor, 6]
  - [Reedham, Gullhaven, 5]
  - [Heronmoor, Eelbrook, 8]
  - [Heronmoor, Sandspit, 7]
  - [Eelbrook, Saltmarsh, 8]
  - [Eelbrook, Tidewater, 7]
  - [Saltmarsh, Lanternport, 5]
  - [Gullhaven, Sandspit, 6]
  - [Sandspit, Tidewater, 6]
  - [Tidewater, Lanternport, 6]
