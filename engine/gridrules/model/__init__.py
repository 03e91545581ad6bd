"""The state, the primitives that change it, and the catalogue that rules are written against."""
