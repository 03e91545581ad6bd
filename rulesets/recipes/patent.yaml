format: 1
name: Patent
about: A card that saves fuel is auctioned late in the game.
tables:
  patent_round: {says: The round in which the Patent is sold., values: 7}
  patent_price: {says: The least bid for the Patent., values: 5}
cards:
  patent: {name: Patent, says: "Its plant burns one token less, but at least one."}
rules:
  patent-auction:
    says: As round {patent_round} starts, the Patent is auctioned from {patent_price}. Its winner attaches it to a plant.
    rule: |
      on round_start when round == patent_round:
          auction(patent, patent_price)
      on card_won when card == patent:
          ask player "Which plant gets the Patent?" for plant in player.plants:
              attach(patent, plant)
  patent:
    says: The plant with the Patent burns one token less, but at least one.
    rule: |
      fuel_needed = inherited - 1 when patent in plant.attached and inherited > 1
