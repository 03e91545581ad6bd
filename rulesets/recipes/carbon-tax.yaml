format: 1
name: Carbon tax
about: Coal and oil get dearer with each step.
tables:
  carbon_tax:
    says: What a token of coal or oil costs on top of its price.
    values: {step 1: 0, step 2: 1, step 3: 2}
rules:
  carbon-tax:
    says: Each token of coal or oil costs the carbon tax on top of its price.
    rule: |
      fuel_price = inherited + carbon_tax when fuel in [coal, oil]
