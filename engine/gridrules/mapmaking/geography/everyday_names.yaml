# Names in everyday use that Natural Earth lacks, or gives to something else, each with the name that it knows.
# A drafted region is called by the first one that its province has here.
America: United States of America
Britain: United Kingdom
Great Britain: United Kingdom
UK: United Kingdom
Holland: Netherlands
Burma: Myanmar
Persia: Iran
UAE: United Arab Emirates
Emirates: United Arab Emirates
DRC: Democratic Republic of the Congo
DR Congo: Democratic Republic of the Congo
Zaire: Democratic Republic of the Congo
Ceylon: Sri Lanka
Siam: Thailand
Bosnia: Bosnia and Herzegovina
Swaziland: eSwatini
Macedonia: North Macedonia
Aotearoa: New Zealand
Nippon: Japan
Flanders: Flemish Region
Vlaanderen: Flemish Region
Wallonia: Walloon Region
Wallonie: Walloon Region
Wales: Wales
Cymru: Wales
Catalonia: Cataluña
Catalunya: Cataluña
Andalusia: Andalucía
Basque Country: País Vasco
Brittany: Bretagne
Normandy: Normandie
Corsica: Corse
Provence: Provence-Alpes-Côte-d'Azur
Tuscany: Toscana
Lombardy: Lombardia
Piedmont: Piemonte
Sicily: Sicily
Sicilia: Sicily
Sardinia: Sardegna
Puglia: Apulia
Siberia: Siberian
Tibet: Xizang
