format: 1
name: Building levy
extends: classic/germany
rules:
  house-levy:
    says: Each house costs 2 more.
    rule: |
      slot_price = inherited + 2
