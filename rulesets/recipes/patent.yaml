format: 1
name: Patent
about: A card that saves fuel is auctioned in round 7.
cards:
  patent: {name: Patent, says: "Its plant burns one token less, but at least one."}
rules:
  patent-auction:
    says: As round 7 starts, the Patent is auctioned from 5. Its winner attaches it to a plant.
    rule: |
      on round_start when round == 7:
          auction(patent, 5)
      on card_won when card == patent:
          ask player "Which plant gets the Patent?" for plant in player.plants:
              attach(patent, plant)
  patent:
    says: The plant with the Patent burns one token less, but at least one.
    rule: |
      fuel_needed = inherited - 1 when patent in plant.attached and inherited > 1
