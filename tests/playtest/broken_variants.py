"""Variants that are broken on purpose, in the ways that designers really break them."""

from textwrap import indent

from playtest.playtesting import variant

import gridrules


def rules(**texts):
    entries = (
        f"  {name}:\n    says: A house rule.\n    rule: |\n{indent(text, ' ' * 6)}\n" for name, text in texts.items()
    )
    return "rules:\n" + "".join(entries)


def loaded(folder, text, name="variant"):
    return gridrules.load(variant(folder, text, name, extends="recharged/germany"))


def pump(refund="10", limit=""):
    """A first house costs 10, and earns 4 and the refund."""
    action = f"actions:\n  sell: {{says: Sell a house., during: [build], takes: {{city: player.cities}}{limit}}}\n"
    sale = f"on sell:\n    remove_house(player, city)\n    pay(player, {refund})"
    return action + rules(resale=sale, welcome="on house_built: pay(player, 4)")


def credit(repaid_at):
    action = "actions:\n  borrow: {says: Borrow., during: [resources], limit: 1 each round}\n"
    return action + rules(
        credit=f"""var player.owed: number = 0
on borrow:
    pay(player, 20)
    player.owed = 25
on {repaid_at}:
    for player in players:
        charge(player, player.owed)
        player.owed = 0"""
    )


DODGED_LOAN, SOUND_LOAN = credit("bureaucracy_start"), credit("round_end")
AID_FOR_THE_LAST = rules(aid="on auction_start when round > 1: pay(last(order), 30)")
PRIZE_FOR_THE_LEADER = rules(
    greeting="on game_start: pay(last(order), 1)", prize="on auction_start when round > 1: pay(first(order), 25)"
)
BUILDING_BOOM = rules(
    boom="""var player.new_houses: number = 0 reset each round
on house_built:
    player.new_houses = player.new_houses + 1
    if player.new_houses == 4:
        pay(player, 70)"""
)
GRANT_FOR_NOT_BUILDING = rules(
    grant="""var player.was_busy: bool = false reset each round
on house_built: player.was_busy = true
on round_end:
    for player in [player for player in players if not player.was_busy]:
        pay(player, 50)"""
)
RICH_CAPITAL = rules(capital='income = inherited + 20 when player has "Kassel"')
FORTUNE = "disable: [most-powered-wins]\n" + rules(
    fortune="""on end_check when any(player.money >= 150 for player in players): end_game()
rank "fortune" by most (1 if player.money >= 150 else 0)
rank "cities powered" by most can_power(player)"""
)
CHEAP_GIANT = "plants:\n  giant: {name: Giant, number: 19, powers: 7}\n"
FREE_SOUTH = rules(highways='link_cost = 0 when origin.region == "south" and destination.region == "south"')

SECRET_PLANS = rules(
    plans="""hidden var player.planned: list of city = [] reset each round
phase_order = [] when phase == "build"
procedure plan(player: player):
    let free = [city for city in cities - player.cities if has_open_slot(player, city)]
    ask player hidden "Plan a house?" for optional city in free:
        player.planned = [city]
procedure carry_out():
    for player in order:
        build_house(player, first(player.planned))
on build_start:
    for player in order:
        plan(player)
    later(carry_out())"""
)
SWITCHED_ON_BY_HAND = (
    "players: 4\n"
    'actions:\n  switch_on: {says: On., during: [bureaucracy], takes: {city: "player.cities - player.switched"}}\n'
) + rules(
    switches="""var player.switched: list of city = [] reset each round
forbid switch_on when count(player.switched) >= powered(player)
on switch_on: player.switched = player.switched + [city]
income = payment(count(player.switched))"""
)
