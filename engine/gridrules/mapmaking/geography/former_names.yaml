# Names that a stored map may have under `drawing.countries`, for areas that are now part of another country.
# They are found, but never suggested.
Republic of Somaliland: Somaliland
N. Cyprus: Northern Cyprus
Turkish Republic of Northern Cyprus: Northern Cyprus
Cyprus No Mans Area: Cyprus
Cyprus No Mans Land: Cyprus
Cyprus U.N. Buffer Zone: Cyprus
United Nations Buffer Zone in Cyprus: Cyprus
