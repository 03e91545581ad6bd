format: 1
name: Shortage
about: A promotional card that takes the cheapest fuel off the market.
modules: [promo-cards]
facts:
  summary: The tokens lost, and the order between equally cheap fuels. Our copy of the summary breaks off there.
  our_reading: Fuels are compared by their next token. What is lost comes off the cheap end, and goes to the supply.

cards:
  shortage: {name: Shortage, says: "When drawn, the cheapest fuel loses 3 tokens, or 1 if it is uranium.", promo: true}
tables:
  tokens_in_short_supply:
    says: The tokens that the Shortage takes off the market.
    by: [fuel]
    values: {coal: 3, oil: 3, garbage: 3, uranium: 1}

rules:
  shortage-drawn:
    says: When the Shortage is drawn, the cheapest fuel loses its cheapest tokens. Of equals, it is the first listed.
    rule: |
      value asking(source: source, fuel: fuel): number = cheapest_price(source, fuel) otherwise 0
      value stocking(fuel: fuel): list of source =
          [s for s in sources if not s.buys and count(stock_prices(s, fuel)) > 0 by least asking(s, fuel)]
      on promo_drawn when card == shortage:
          let for_sale = [fuel for fuel in fuels if count(stocking(fuel)) > 0]
          for fuel in take([f for f in for_sale by least min(asking(s, f) for s in stocking(f))], 1):
              for token in numbers(1, tokens_in_short_supply(fuel)):
                  for source in take(stocking(fuel), 1):
                      unstock(source, fuel, 1)
          move shortage to box
