"""A position as data: what `given` sets, `expect` compares and a snapshot writes."""
