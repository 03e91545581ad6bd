"shortage-drawn: 0 -> 1 in `value asking(source: source, fuel: fuel): number = cheapest_price(source, fuel) otherwise 0`":
  It is only asked of a market that has a token.
