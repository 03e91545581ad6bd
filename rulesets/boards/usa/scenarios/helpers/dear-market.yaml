format: 1
name: Dear market
about: For the storage scenarios. It makes the market's last coal dearer than the storage's.
rules:
  dear-market:
    says: Each token from the market costs 1 more.
    rule: |
      fuel_price = inherited + 1 when source == main
