format: 1
name: The Isle
cities: isle.cities.csv
links: isle.links.csv
regions: isle.regions.csv
