format: 1
name: No steps
about: A game without steps. Every slot is open from the start, and the fuel supply grows with the rounds.
extends: recharged/germany
facts:
  our_reading: Our own invention, as a worked example.

steps: 1
slots: [{price: 10}, {price: 20}, {price: 30}]
cards: {step3: remove}
disable: [step-2, step-2-trigger, step-3, step-3-card, step-3-card-last, retire-lowest]

rules:
  growing-supply:
    says: Every fourth round adds one token to each refill.
    rule: |
      refill = inherited + round / 4
  old-plants-retire:
    says: From round 5, each round ends with the lowest plant being replaced, and none goes under the deck.
    before: bury-highest
    rule: |
      on market_update when round >= 5:
          replace_lowest()
          skip("bury-highest")
