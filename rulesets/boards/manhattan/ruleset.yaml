format: 1
name: Manhattan
about: A grid of spaces for one house each, played in a single step. The deck is gone through twice.
extends: recharged
map: manhattan
facts:
  single_source: >
    Everything, from boardgamers/powergrid, which read the prices from a photograph and miscounts them itself. It
    draws on the recharged sheet, and adds classic's market rules for classic.
  our_reading: Two players play without the Trust. Blocked spaces are drawn by lot, where the players would agree.
exclude_modules: [trust]

steps: 1
cards: {step3: remove}
piles:
  side_pile: {hidden: true, says: The plants that wait for the second stage of the market.}
opening_price: {coal: 3, oil: 3, garbage: 6, uranium: 10}
refill:
  coal: {2-3 players: 4, 4 players: 5, 5 players: 6, 6 players: 7}
  oil: {2-3 players: 3, 4 players: 4, 5 players: 5, 6 players: 6}
  garbage: {2-3 players: 2, 4 players: 3, 5 players: 4, 6 players: 5}
  uranium: {2-3 players: 1, 4-5 players: 2, 6 players: 3}
unused_plants: {2-3 players: [20, 22, 37]}
end_cities: {2 players: 18}
slots: [{price: 10}]
city_groups:
  price_10:
    cities: [M55, M57, M59, M60, M63, M64, M66, M67, M68, M69, M72, M75, M76, M77, M78, M80, M83]
    slots: [{price: 10}]
  price_15:
    cities: [M43, M44, M52, M53, M54, M56, M58, M61, M65, M71, M73, M74, M79, M81, M82]
    slots: [{price: 15}]
  price_20:
    cities: [M28, M29, M32, M37, M39, M40, M41, M46, M47, M48, M49, M51, M62, M70]
    slots: [{price: 20}]
  price_25:
    cities: [M16, M19, M22, M23, M27, M30, M34, M35, M36, M38, M42, M45, M50]
    slots: [{price: 25}]
  price_30:
    cities: [M9, M11, M13, M15, M17, M21, M24, M26, M31, M33]
    slots: [{price: 30}]
  price_35:
    cities: [M6, M7, M10, M12, M14, M18, M20, M25]
    slots: [{price: 35}]
  price_40:
    cities: [M1, M2, M3, M4, M5, M8]
    slots: [{price: 40}]
tables:
  blocked_spaces:
    says: How many spaces of each price are blocked.
    by: [price]
    values:
      2-3 players: {0-15: 6, 16-35: 4, 36+: 0}
      4 players: {0-15: 3, 16-35: 2, 36+: 0}
      5-6 players: 0

disable: [usual-deal, bury-highest, retire-lowest, step-2, step-2-trigger, step-3, step-3-card]

rules:
  spaces-between:
    says: A house pays 5 for each space between it and the player's nearest house. Any space can be crossed.
    rule: |
      link_cost = 0 if player has origin else 5
  blocked-spaces:
    says: Some spaces are blocked before play, and take no house.
    rule: |
      var city.blocked: bool = false
      on stock_markets:
          for price in distinct(min(empty_slots(city)) for city in cities):
              for marker in numbers(1, blocked_spaces(price)):
                  pick space in [city for city in cities if price in empty_slots(city) and not city.blocked]:
                      space.blocked = true
      slot_open = false when city.blocked
  low-plants-open:
    says: Random plants up to 15 form the market, and one more tops the deck. The other four are out of the game.
    rule: |
      value low_plants: list of plant = [plant for plant in deck if plant.number <= 15]
      on deal_market:
          draw_at_random(low_plants, market_size, market)
          draw_at_random(low_plants, 1, deck_top)
          move low_plants to box
  drawing:
    replace: true
    says: >
      A drawn card joins the market. A draw that finds the deck empty ends the market's stage; after the first, the
      shuffled side pile becomes the deck.
    rule: |
      var market_stage: number = 1
      event card_drawn(card: plant)
      procedure end_stage():
          market_stage = min(market_stage + 1, 3)
          if count(side_pile) > 0:
              move side_pile to deck
              shuffle(deck)
      procedure draw_plant():
          while top of deck == none and market_stage < 3:
              end_stage()
          let card = top of deck
          if card != none:
              move card to market
              card_drawn(card)
  market-stages:
    says: >
      Each round ends with the two highest plants going to the side pile in stage 1, or the highest under the deck in
      stage 2. The market is filled up, and an empty deck ends the stage. In stage 3 the lowest plant leaves instead.
    rule: |
      on market_update:
          if market_stage == 3:
              move lowest(market) to box
          else:
              if market_stage == 1:
                  move take(reversed(market), 2) to side_pile
              else:
                  move highest(market) to bottom of deck
              while count(market) < market_size and market_stage < 3:
                  draw_plant()
              if top of deck == none:
                  end_stage()
  all-on-offer:
    says: In stage 3 of the market, every plant can be offered.
    rule: |
      available = market when market_stage == 3

sections:
  - when: {edition: recharged}
    rules:
      second-purchase:
        says: Buying the discounted plant does not use up a player's purchase for the round.
        before: discount
        rule: |
          var bought_at_discount: bool = false reset each phase
          on plant_taken:
              bought_at_discount = plant == discount
          may_buy_again = true when bought_at_discount
      must-buy:
        replace: true
        says: In round 1, a player who has no plant and is able to offer one has to.
        rule: |
          forbid opt_out when round == 1 and count(player.plants) == 0 and can_offer(player)
