"""The game's catalogue. Each module of this package enters what it implements; `entries` gathers them."""

from gridrules.language.catalogue import Catalogue

CATALOGUE = Catalogue()
declare = CATALOGUE.add
implements = CATALOGUE.implements
