"""The picture of a board: the map, its panels and its pieces, as SVG."""
