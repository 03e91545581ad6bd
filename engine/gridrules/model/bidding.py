"""What may be offered and bid. The auction's move list and its refusals both come from here."""

from __future__ import annotations

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import MAX_LIST, Failure, metered
from gridrules.model.cards import plants_in
from gridrules.model.declaring import declare, implements
from gridrules.model.flow import add_to_queue
from gridrules.model.played_owners import played_outsiders
from gridrules.model.players import clockwise_from, others_clockwise
from gridrules.model.state import QueuedSale, State
from gridrules.model.world import MARKET

declare(
    "value",
    "available: list of plant",
    "The plants of the market that can be offered. By default, all.",
    lambda s: plants_in(s, MARKET),
    "cards",
    phrase="the choice of plants on offer",
)
declare(
    "value",
    "minimum_bid(player: player, plant: plant): number",
    "The least opening bid. By default, the plant's number.",
    "w.numbers[plant]",
    phrase="the lowest opening bid{? of {player}} for {plant}",
)
declare(
    "value",
    "maximum_bid(player: player, plant: plant): number or none",
    "A cap on a player's bid, if any, except in an `auction` out of turn. Nobody ever bids more than they hold.",
    Fixed(None),
    phrase="the highest bid allowed{? to {player}} for {plant}",
)
declare(
    "value",
    "minimum_raise(player: player, plant: plant): number",
    "The least raise: 1.",
    Fixed(1),
    phrase="the smallest raise{? by {player}} for {plant}",
)
declare(
    "value",
    "sale_price(player: player, plant: plant, amount: number): number",
    "What the winner pays. By default, the amount they bid.",
    "amount",
    phrase="the price that {player} pays for {plant}{? after bidding {amount}}",
)
declare(
    "value",
    "may_buy_again(player: player): bool",
    "Asked after a player's purchase: whether they stay in this auction phase. By default, no.",
    Fixed(False),
    phrase="{player} {may|may not} buy another plant this round",
)
declare(
    "value",
    "plant_limit(player: player): number",
    "How many plants a player may keep.",
    Fixed(999),
    phrase="the number of plants that {player} may keep",
)
declare(
    "value",
    "counts_toward_limit(player: player, plant: plant): bool",
    "Whether the plant counts toward `plant_limit`. By default, all do.",
    Fixed(True),
    phrase="{plant} {counts|does not count} toward the plant limit{? of {player}}",
)

declare(
    "value",
    "wanted_plant(player: player): plant or none",
    "The plant that a competing automatic owner offers, at the least bid. By default none, so it opts out.",
    Fixed(None),
    phrase="the plant that {player} offers if automatic",
)
declare(
    "value",
    "bid_limit(player: player, plant: plant): number",
    "The most that an automatic owner bids; it raises by the least each time. By default 0, so it drops out.",
    Fixed(0),
    phrase="the most that {player} bids for {plant} if automatic",
)
declare(
    "value",
    "plant_to_scrap(player: player): plant or none",
    "What an automatic owner scraps when it is over its limit. By default, the lowest that it may.",
    Fixed(None),
    phrase="the plant that {player} scraps if automatic",
)

declare(
    "guard",
    "offer(player: player, plant: plant, amount: number)",
    "Starting an auction.",
    phrase="put a plant up for auction",
)
declare("guard", "bid(player: player, plant: plant, amount: number)", "Raising a bid.", phrase="bid on a plant")
declare(
    "guard",
    "opt_out(player: player)",
    "Passing instead of offering a plant.",
    phrase="pass instead of offering a plant",
)
declare(
    "guard", "drop_out(player: player, plant: plant)", "Passing instead of bidding.", phrase="drop out of an auction"
)
declare(
    "guard", "scrap(player: player, plant: plant)", "Giving up a plant when over the limit.", phrase="scrap a plant"
)

declare(
    "event",
    "plant_offered(player: player, plant: plant, amount: number)",
    "An auction has started.",
    phrase="a player puts a plant up for auction",
)
declare(
    "event",
    "bid_raised(player: player, plant: plant, amount: number)",
    "A bid has been raised.",
    phrase="a player raises a bid",
)
declare(
    "event",
    "opted_out(player: player)",
    "A player has left the auction phase without offering.",
    phrase="a player passes instead of offering a plant",
)
declare(
    "event",
    "plant_bought(player: player, plant: plant, price: number)",
    "A player has paid for a plant and taken it, but has not yet scrapped.",
    phrase="a player buys a plant",
)
declare(
    "event",
    "plant_scrapped(player: player, plant: plant)",
    "A player has given up a plant.",
    phrase="a player scraps a plant",
)
declare(
    "event",
    "sale_over(player: player, plant: plant)",
    "A sale is over, with any scrapping and dumping.",
    phrase="the sale of a plant is over",
)
declare(
    "event",
    "card_won(player: player, card: plant, price: number)",
    "A player has won a card or plant in an `auction` out of turn, and has paid.",
    phrase="a player wins a card in a special auction",
)
declare(
    "event",
    "card_unsold(card: plant)",
    "Nobody bid in an `auction` out of turn. The card is where it was.",
    phrase="nobody bids for a card in a special auction",
)


@implements("value", "bidders(player: player): list of player", "flow", phrase="the list of bidders against {player}")
def bidders(s: State, player: int) -> tuple[int, ...]:
    """Who may bid against this player's offer, in order. By default, those `waiting`, clockwise."""
    seats = s.world.contenders + played_outsiders(s)
    return tuple(filter(s.waiting.__contains__, others_clockwise(seats, player)))


def offerable(s: State) -> tuple[int, ...]:
    """`available`, less anything that a rule put there but is not a plant in the market."""
    available = s.world.value.available(s)
    plants = plants_in(s, MARKET)
    if available == plants[: len(available)]:
        return available
    return tuple(filter(available.__contains__, plants))


def least_bid(s: State, player: int, plant: int) -> int:
    """The least that the player could offer or bid for the plant now, guards and money aside."""
    if s.lot is None:
        least = s.world.value.minimum_bid(s, player, plant)
        return least if least > 0 else 0
    if s.leader is None:  # nobody has bid yet in an auction out of turn
        return s.bid
    minimum_raise = s.world.override.minimum_raise
    return s.bid + (max(minimum_raise(s, player, plant), 1) if minimum_raise else 1)


def highest_bid(s: State, player: int, plant: int) -> int:
    """The most that the player could offer or bid for the plant now, guards aside."""
    cap = None if s.suspended else s.world.value.maximum_bid(s, player, plant)
    money = s.money[player]
    return money if cap is None or cap > money else cap


def bid_refusal(s: State, player: int, plant: int, amount: int) -> str | None:
    guard = s.world.guard.offer if s.lot is None else s.world.guard.bid
    if guard and (rule := guard(s, player, plant, amount)):
        return rule.says
    least, most = least_bid(s, player, plant), highest_bid(s, player, plant)
    if amount < least:
        return f"the least bid for {s.world.cards[plant]} is {least}"
    if amount > s.money[player]:
        return f"{s.names[player]} has only {s.money[player]}"
    if amount > most:
        return f"{s.names[player]} may bid at most {most} for {s.world.cards[plant]}"
    return None


def legal_bids(s: State, player: int, plant: int) -> list[range]:
    """The amounts that `bid_refusal` lets through. They are tried singly only if a guard looks at them."""
    least, most = least_bid(s, player, plant), highest_bid(s, player, plant)
    if least > most:
        return []
    guard = s.world.guard.offer if s.lot is None else s.world.guard.bid
    if guard is None or "amount" not in s.world.guard_hooks["offer" if s.lot is None else "bid"].uses:
        return [] if guard and guard(s, player, plant, least) else [range(least, most + 1)]
    runs: list[range] = []
    for amount in metered(s, range(least, most + 1)):
        if not guard(s, player, plant, amount):
            start = runs.pop().start if runs and runs[-1].stop == amount else amount
            runs.append(range(start, amount + 1))
    return runs


@implements("function", "can_offer(player: player): bool", "game money", phrase="{player} {can|cannot} offer a plant")
def can_offer(s: State, player: int) -> bool:
    """Whether there is a plant that the player could offer now."""
    return any(legal_bids(s, player, plant) for plant in offerable(s))


def counted_plants(s: State, player: int) -> tuple[int, ...]:
    """The owner's plants that count toward `plant_limit`."""
    counts = s.world.override.counts_toward_limit
    return tuple(plant for plant in s.plants[player] if counts(s, player, plant)) if counts else s.plants[player]


@implements(
    "function",
    "allowed_bids(player: player, plant: plant, least: number): list of number",
    "game money",
    phrase="the bids from {least} up that {player} may make for {plant}",
)
def allowed_bids(s: State, player: int, plant: int, least: int) -> tuple[int, ...]:
    """Each sum from `least` up to the player's money that no rule forbids them to `bid` for the plant."""
    guard, sums = s.world.guard.bid, range(max(least, 0), min(s.money[player], max(least, 0) + MAX_LIST - 1) + 1)
    return tuple([amount for amount in metered(s, sums) if not (guard and guard(s, player, plant, amount))])


@implements(
    "procedure", "sell_to(player: player, amount: number)", phrase="{player} wins the auction with a bid of {amount}"
)
def sell_to(s: State, player: int, amount: int) -> None:
    """Close the auction that is under way, with this winner and winning bid. The sale then goes on as usual."""
    if s.lot is None:
        raise Failure("`sell_to` needs an auction that is under way")
    s.leader, s.bid, s.rivals, s.decision = player, max(amount, 0), (), ""


@implements(
    "procedure",
    "auction(card: plant or none, least: number, bidders: list of player)",
    phrase="{card} is auctioned from {least} among {bidders}",
)
def auction_among(s: State, card: int | None, least: int, bidders: tuple[int, ...]) -> None:
    """Auction a card or plant out of turn among these owners, in this order, once the current event is over. A pass
    is final. It uses up nobody's purchase for the round. Then comes `card_won` or `card_unsold`."""
    if card is not None:
        add_to_queue(s, QueuedSale(card, max(least, 0), None, tuple(dict.fromkeys(bidders)), s.secrets_read))


@implements("procedure", "auction(card: plant or none, least: number)", phrase="{card} is auctioned from {least}")
def auction(s: State, card: int | None, least: int) -> None:
    """The same among all players: the first in player order speaks first, and it goes on clockwise."""
    auction_among(s, card, least, (s.order[0], *clockwise_from(s, s.order[0])))


@implements(
    "procedure",
    "acquire(player: player, plant: plant or none, price: number)",
    phrase="{player} buys {plant} for {price}",
)
def acquire(s: State, player: int, plant: int | None, price: int) -> None:
    """Have an owner buy a plant as at the end of an auction, once the current event is over: they pay the bank, or
    all they have, then scrap and dump if need be. It does not use up their purchase for the round."""
    if plant is not None:
        add_to_queue(s, QueuedSale(plant, max(price, 0), player, (), s.secrets_read))
