format: 1
name: Manhattan
credit: Positions on a coarse grid, after boardgamers/powergrid

cities:
  M1: {x: 1, y: 1, space_price: 40}
  M2: {x: 4, y: 2, space_price: 40}
  M3: {x: 12, y: 2, space_price: 40}
  M4: {x: 15, y: 2, space_price: 40}
  M5: {x: 1, y: 7, space_price: 40}
  M6: {x: 4, y: 7, space_price: 35}
  M7: {x: 12, y: 7, space_price: 35}
  M8: {x: 16, y: 7, space_price: 40}
  M9: {x: 4, y: 11, space_price: 30}
  M10: {x: 1, y: 12, space_price: 35}
  M11: {x: 12, y: 12, space_price: 30}
  M12: {x: 15, y: 12, space_price: 35}
  M13: {x: 3, y: 13, space_price: 30}
  M14: {x: 1, y: 16, space_price: 35}
  M15: {x: 4, y: 16, space_price: 30}
  M16: {x: 8, y: 16, space_price: 25}
  M17: {x: 12, y: 16, space_price: 30}
  M18: {x: 15, y: 16, space_price: 35}
  M19: {x: 6, y: 17, space_price: 25}
  M20: {x: 1, y: 19, space_price: 35}
  M21: {x: 4, y: 19, space_price: 30}
  M22: {x: 6, y: 19, space_price: 25}
  M23: {x: 9, y: 19, space_price: 25}
  M24: {x: 12, y: 19, space_price: 30}
  M25: {x: 15, y: 19, space_price: 35}
  M26: {x: 1, y: 22, space_price: 30}
  M27: {x: 4, y: 22, space_price: 25}
  M28: {x: 7, y: 22, space_price: 20}
  M29: {x: 9, y: 22, space_price: 20}
  M30: {x: 12, y: 22, space_price: 25}
  M31: {x: 15, y: 22, space_price: 30}
  M32: {x: 9, y: 24, space_price: 20}
  M33: {x: 1, y: 25, space_price: 30}
  M34: {x: 4, y: 25, space_price: 25}
  M35: {x: 12, y: 25, space_price: 25}
  M36: {x: 15, y: 25, space_price: 25}
  M37: {x: 7, y: 25, space_price: 20}
  M38: {x: 3, y: 29, space_price: 25}
  M39: {x: 12, y: 29, space_price: 20}
  M40: {x: 15, y: 29, space_price: 20}
  M41: {x: 7, y: 29, space_price: 20}
  M42: {x: 18, y: 29, space_price: 25}
  M43: {x: 10, y: 29, space_price: 15}
  M44: {x: 10, y: 32, space_price: 15}
  M45: {x: 21, y: 32, space_price: 25}
  M46: {x: 14, y: 32, space_price: 20}
  M47: {x: 18, y: 32, space_price: 20}
  M48: {x: 8, y: 32, space_price: 20}
  M49: {x: 6, y: 33, space_price: 20}
  M50: {x: 5, y: 34, space_price: 25}
  M51: {x: 21, y: 34, space_price: 20}
  M52: {x: 18, y: 34, space_price: 15}
  M53: {x: 10, y: 35, space_price: 15}
  M54: {x: 15, y: 35, space_price: 15}
  M55: {x: 13, y: 35, space_price: 10}
  M56: {x: 21, y: 36, space_price: 15}
  M57: {x: 18, y: 36, space_price: 10}
  M58: {x: 11, y: 37, space_price: 15}
  M59: {x: 16, y: 37, space_price: 10}
  M60: {x: 13, y: 37, space_price: 10}
  M61: {x: 8, y: 38, space_price: 15}
  M62: {x: 7, y: 38, space_price: 20}
  M63: {x: 20, y: 38, space_price: 10}
  M64: {x: 23, y: 38, space_price: 10}
  M65: {x: 11, y: 39, space_price: 15}
  M66: {x: 18, y: 39, space_price: 10}
  M67: {x: 13, y: 39, space_price: 10}
  M68: {x: 16, y: 39, space_price: 10}
  M69: {x: 21, y: 40, space_price: 10}
  M70: {x: 8, y: 40, space_price: 20}
  M71: {x: 13, y: 41, space_price: 15}
  M72: {x: 19, y: 41, space_price: 10}
  M73: {x: 10, y: 41, space_price: 15}
  M74: {x: 8, y: 42, space_price: 15}
  M75: {x: 17, y: 42, space_price: 10}
  M76: {x: 12, y: 43, space_price: 10}
  M77: {x: 15, y: 43, space_price: 10}
  M78: {x: 8, y: 44, space_price: 10}
  M79: {x: 10, y: 44, space_price: 15}
  M80: {x: 13, y: 45, space_price: 10}
  M81: {x: 9, y: 47, space_price: 15}
  M82: {x: 10, y: 47, space_price: 15}
  M83: {x: 13, y: 47, space_price: 10}

links:
  - [M1, M2, 0]
  - [M1, M5, 0]
  - [M2, M6, 0]
  - [M3, M4, 0]
  - [M3, M7, 0]
  - [M4, M8, 0]
  - [M5, M6, 0]
  - [M5, M10, 0]
  - [M6, M9, 0]
  - [M7, M8, 0]
  - [M7, M11, 0]
  - [M8, M12, 0]
  - [M9, M13, 0]
  - [M10, M13, 0]
  - [M10, M14, 0]
  - [M11, M12, 0]
  - [M11, M17, 0]
  - [M12, M18, 0]
  - [M13, M15, 0]
  - [M14, M15, 0]
  - [M14, M20, 0]
  - [M15, M19, 0]
  - [M15, M21, 0]
  - [M16, M17, 0]
  - [M16, M19, 0]
  - [M16, M23, 0]
  - [M17, M18, 0]
  - [M17, M24, 0]
  - [M18, M25, 0]
  - [M19, M22, 0]
  - [M20, M21, 0]
  - [M20, M26, 0]
  - [M21, M22, 0]
  - [M21, M27, 0]
  - [M22, M23, 0]
  - [M22, M28, 0]
  - [M23, M24, 0]
  - [M23, M29, 0]
  - [M24, M25, 0]
  - [M24, M30, 0]
  - [M25, M31, 0]
  - [M26, M27, 0]
  - [M26, M33, 0]
  - [M27, M28, 0]
  - [M27, M34, 0]
  - [M28, M29, 0]
  - [M28, M37, 0]
  - [M29, M30, 0]
  - [M29, M32, 0]
  - [M30, M31, 0]
  - [M30, M35, 0]
  - [M31, M36, 0]
  - [M32, M35, 0]
  - [M32, M37, 0]
  - [M33, M34, 0]
  - [M33, M38, 0]
  - [M34, M37, 0]
  - [M34, M38, 0]
  - [M35, M36, 0]
  - [M35, M39, 0]
  - [M36, M40, 0]
  - [M36, M42, 0]
  - [M37, M41, 0]
  - [M37, M43, 0]
  - [M38, M41, 0]
  - [M38, M50, 0]
  - [M39, M40, 0]
  - [M39, M43, 0]
  - [M39, M46, 0]
  - [M40, M42, 0]
  - [M40, M46, 0]
  - [M41, M43, 0]
  - [M41, M48, 0]
  - [M41, M49, 0]
  - [M42, M45, 0]
  - [M42, M47, 0]
  - [M43, M44, 0]
  - [M44, M48, 0]
  - [M44, M53, 0]
  - [M44, M55, 0]
  - [M45, M47, 0]
  - [M45, M51, 0]
  - [M46, M47, 0]
  - [M46, M54, 0]
  - [M46, M55, 0]
  - [M47, M52, 0]
  - [M48, M49, 0]
  - [M48, M53, 0]
  - [M48, M61, 0]
  - [M49, M50, 0]
  - [M49, M61, 0]
  - [M50, M62, 0]
  - [M51, M52, 0]
  - [M51, M56, 0]
  - [M52, M54, 0]
  - [M52, M57, 0]
  - [M52, M59, 0]
  - [M53, M55, 0]
  - [M53, M58, 0]
  - [M54, M55, 0]
  - [M54, M59, 0]
  - [M55, M60, 0]
  - [M56, M57, 0]
  - [M56, M63, 0]
  - [M56, M64, 0]
  - [M57, M59, 0]
  - [M57, M63, 0]
  - [M57, M66, 0]
  - [M58, M60, 0]
  - [M58, M61, 0]
  - [M58, M65, 0]
  - [M59, M60, 0]
  - [M59, M66, 0]
  - [M59, M68, 0]
  - [M60, M67, 0]
  - [M61, M62, 0]
  - [M61, M65, 0]
  - [M61, M73, 0]
  - [M62, M70, 0]
  - [M63, M64, 0]
  - [M63, M66, 0]
  - [M63, M69, 0]
  - [M64, M69, 0]
  - [M65, M67, 0]
  - [M65, M73, 0]
  - [M66, M68, 0]
  - [M66, M72, 0]
  - [M67, M68, 0]
  - [M67, M71, 0]
  - [M68, M71, 0]
  - [M68, M75, 0]
  - [M69, M72, 0]
  - [M70, M73, 0]
  - [M70, M74, 0]
  - [M71, M73, 0]
  - [M71, M76, 0]
  - [M72, M75, 0]
  - [M73, M74, 0]
  - [M73, M76, 0]
  - [M73, M79, 0]
  - [M74, M78, 0]
  - [M74, M79, 0]
  - [M75, M77, 0]
  - [M76, M77, 0]
  - [M76, M79, 0]
  - [M76, M80, 0]
  - [M77, M80, 0]
  - [M78, M79, 0]
  - [M78, M81, 0]
  - [M79, M80, 0]
  - [M79, M82, 0]
  - [M80, M83, 0]
  - [M81, M82, 0]
  - [M82, M83, 0]
