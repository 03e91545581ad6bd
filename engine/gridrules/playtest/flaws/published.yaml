# Written by tools/measure_published.py, from 200 games on each board between 4 strong bots.
# Each line has the least, the median and the most of the boards. Of a measure with subjects, a board gives its highest.
# `start_edge` is how far the starts in one region are from a fair share towards all, and `house_price_ratio` is what a
# house costs in the cheapest region against one anywhere.
comebacks: [0.10, 0.18, 0.25]
house_price_ratio: [0.78, 0.89, 0.95]
lead_changes: [3.93, 5.17, 6.63]
leader_wins: [0.21, 0.32, 0.43]
margin: [0.92, 1.27, 1.79]
order_wins: [0.26, 0.28, 0.34]
plant_early_wins: [0.32, 0.36, 0.44]
plant_wins: [0.32, 0.37, 0.44]
region_wins: [0.27, 0.30, 0.37]
start_edge: [0.04, 0.19, 0.58]
