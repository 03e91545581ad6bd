"supply-contract-move: 0 -> 1 in `for next in take(drop(order, place_of(owner, order) otherwise 0), 1)`":
  The owner always has a place in the order.
