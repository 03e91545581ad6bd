# The order in which the editions were published. Where a tool has to choose one, it takes the last.
oldest_first: [classic, recharged]
