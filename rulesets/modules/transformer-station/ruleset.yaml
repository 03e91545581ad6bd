format: 1
name: Transformer Station
about: A promotional card that lets one plant power one more city.
modules: [promo-cards]
facts:
  publisher: The auction, the attaching, and the extra city.
  summary: That it leaves the game with its plant.
  our_reading: It counts at the end, and never moves. A player with no plant can only pass.

cards:
  transformer_station:
    name: Transformer Station
    says: Auctioned when drawn, from 10. Attach it to a plant, which then powers one more city.
    promo: true

rules:
  transformer-station-auction:
    says: The Transformer Station is auctioned when it is drawn, from 10. Its winner attaches it to a plant.
    rule: |
      on promo_drawn when card == transformer_station:
          auction(card, 10)
      on card_won when card == transformer_station:
          ask player "Which plant gets the Transformer Station?" for plant in player.plants:
              attach(card, plant)
  transformer-station-needs-plant:
    says: Only a player with a plant can bid for the Transformer Station.
    rule: |
      forbid bid when plant == transformer_station and count(player.plants) == 0
  transformer-station-output:
    says: The plant with the Transformer Station powers one more city.
    rule: |
      plant_output = inherited + 1 when transformer_station in plant.attached
