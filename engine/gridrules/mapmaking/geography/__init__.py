"""The real world's land, borders and lakes. Its modules import Shapely, so playing a game must not import them."""
