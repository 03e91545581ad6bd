"""A position as a record states it. `facts` lists the keys; the other modules hold what each component needs."""
