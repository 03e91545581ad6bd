"""Changing only what a viewer cannot see changes nothing that they are given."""

import inspect
import io
import itertools
import json
import pickle
import random
from collections import Counter

import pytest

import gridrules
from gridrules import Game, IllegalMove, Move, RuleError, Ruleset, View
from gridrules.bots.seated_game import SeatedGame
from gridrules.game import inspection
from gridrules.game.choices import next_argument
from gridrules.game.narration import Narrator
from gridrules.game.previews import Previewer, previewed
from gridrules.model.effects import Payment, Transfer
from gridrules.web.table.painter import Painter
from gridrules.web.table.position import position
from properties.cases import cases, is_legal, varied_moves
from properties.twins import Watcher, money_is_hidden, on_the_table, seat_of, seen, shown_on_purpose, twin_of

QUICK = ["recharged/germany", "unseen-0", "unseen-2"]
LEAKS = ["peeking", "secret-home", "secret-surcharge", "captured-income", "sorted-box"]
ROUNDS = 4
MEMBERS = [name for name in dir(View) if not name.startswith("_")]


def arguments_for(game, viewer, chance):
    """What to try for each parameter that a view's methods have. A new parameter needs a line here."""
    view, s = game.view(viewer), inspection.state_of(game)
    fuels, owners = list(view.supply), list(s.names)
    plants = [*view.available[:2], *(plant for owner in owners for plant in view.plants(owner)[:1])]
    homes = [city for city in view.variables.get("home", {}).values() if city]
    moves = [Move("pass"), *(Move("build", city) for city in [*homes, *chance.sample(view.zone, 3)])]
    moves += [Move("buy", each.fuel, amount, via=each.via) for each in view.fuel_tracks[:2] for amount in (None, 3)]
    moves += [Move("offer", plant, amount) for plant in view.available[:1] for amount in (plant, 999)]
    moves += [Move("bid", amount=view.lot.bid + more) for more in (1, 999) if view.lot]
    moves += [Move("run", plant) for plant in plants[-2:]] + [Move("choose", "1"), Move("choose", "9")]
    return {
        "player": [None, *owners],
        "card": plants,
        "number": plants,
        "plant": [*plants[:2], *([view.lot.plant] if view.lot else [])],
        "plants": [view.plants(game.turn)],
        "fuel": fuels[:2],
        "fuels": [fuels, fuels[:1]],
        "most": [1, 3],
        "via": [None, *view.routes],
        "move": moves,
        "seed": [1],
    }


def value_calls(game, chance):
    """Each value, with every player and every pile, and one of each other thing."""
    view, names = game.view(None), inspection.state_of(game).world.names
    things = {kind: [chance.choice(list(each.values()))] for kind, each in names.items() if each}
    things |= {"player": game.players, "pile": list(names["pile"].values()), "city": [chance.choice(view.zone)]}
    things |= {"number": [2], "bool": [True], "plant": [chance.choice(inspection.state_of(game).world.plants)]}
    for name, hook in inspection.program_of(game).values.items():
        options = [[things[kind.name]] if kind.is_list else things[kind.name] for _, kind in hook.entry.parameters]
        yield from (("value", name, *arguments) for arguments in itertools.product(*options))


def calls_for(game, viewer, chance):
    """Each public member of a view, with arguments if it takes any."""
    arguments, calls = arguments_for(game, viewer, chance), list(value_calls(game, chance))
    for name in (name for name in MEMBERS if name != "value"):
        member = getattr(View, name)
        parameters = list(inspect.signature(member).parameters)[1:] if callable(member) else []
        calls += [(name, *each) for each in itertools.product(*(arguments[label] for label in parameters))]
    return calls


def plain(result):
    """A game gives away its whole state, and its record if it has one."""
    if isinstance(result, View):
        return result.player
    if isinstance(result, Game):
        return inspection.state_of(result).plain(), inspection.start_of(result), result.moves
    return result


def answer(view, name, *arguments):
    try:
        member = getattr(view, name)
        return plain(member(*arguments) if callable(member) else member)
    except (IllegalMove, RuleError, ValueError) as refusal:  # such as the cost of a link that is not there
        return type(refusal), str(refusal)


def through_pickle(view):
    """The game inside a pickled view. The ruleset goes round the pickle, to save compiling it again."""
    stream, ruleset = io.BytesIO(), inspection.ruleset_of(view)

    class Packer(pickle.Pickler):
        def persistent_id(self, thing):
            return "ruleset" if isinstance(thing, Ruleset) else None

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, _):
            return ruleset

    try:
        Packer(stream).dump(view)
    except ValueError as refusal:
        return str(refusal)
    return plain(Unpacker(io.BytesIO(stream.getvalue())).load()._game)


def differences(one, other, path=""):
    """Each place where two nests of data differ, with what each holds there."""
    if one == other:
        return []
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return [each for key in one for each in differences(one[key], other[key], f"{path}/{key}")]
    if isinstance(one, list | tuple) and type(one) is type(other) and len(one) == len(other):
        return differences(dict(enumerate(one)), dict(enumerate(other)), path)
    return [f"{path}: {one} or {other}"]


def require_alike(one, other, where):
    found = differences(one, other)
    assert not found, "\n".join([where, *found[:10]])


def given_by_view(game, viewer, calls):
    view = game.view(viewer)
    return {str(call): answer(view, *call) for call in calls} | {"pickle": through_pickle(view)}


def seated_alone(game, viewer):
    return SeatedGame(game, {player: "simple" for player in game.players if player != viewer})


def given_by_page(seated, viewer, painter):
    page = position(seated, viewer, False, painter)
    page["choices"] = previewed(seated.game.view(viewer)) if seated.game.turn == viewer else None
    return json.loads(json.dumps(page))


def alike_twin(game, viewer, watcher, chance):
    """A twin that the rules do not tell apart on purpose, if a few tries find one."""
    truth = seen(game, viewer)
    twins = (twin_of(game, viewer, watcher, chance) for _ in range(8))
    return next((twin for twin in twins if seen(twin, viewer) == truth), None)


def moments(case, folder):
    """Each decision of a game: the game, its watcher, and the move that comes next."""
    game = case.start(gridrules.load(case.source(folder)))
    watcher = Watcher(game)
    for move in varied_moves(game, case.seed, ROUNDS):
        yield game, watcher, move
        game.play(move)
        watcher.follow(game)


def is_due(game, met, times):
    """The first and some later decisions of each kind, so that rare kinds get their share."""
    decision = game.view(None).decision
    met[decision] += 1
    return met[decision] in times


@pytest.mark.parametrize("case", cases([*QUICK, *LEAKS], wide=16))
def test_a_view_and_the_page_depend_on_nothing_unseen(case, tmp_path):
    chance, painter, met, covered = random.Random(case.seed), Painter(), Counter(), set()

    def compare(game, twin, viewer):
        calls = calls_for(game, viewer, chance)
        where = f"{viewer} looks after {len(game.moves)} moves"
        require_alike(given_by_view(game, viewer, calls), given_by_view(twin, viewer, calls), where)
        pages = [given_by_page(seated_alone(each, viewer), viewer, painter) for each in (game, twin)]
        require_alike(*pages, where)
        covered.update(call[0] for call in calls)

    for game, watcher, move in moments(case, tmp_path):
        # A question captures locals as it is asked, so its twin has to be made a move earlier.
        after = game.copy()
        after.play(move)
        if after.over or not is_due(after, met, (2, 9)):
            continue
        viewer = chance.choice([after.turn, after.turn, after.turn, None, *game.players])
        twin = alike_twin(game, viewer, watcher, chance)
        if twin is None:
            continue
        if is_legal(twin, move):
            played = twin.copy()
            played.play(move)
            if seen(played, viewer) == seen(after, viewer) and shown_cards(game, move) == shown_cards(twin, move):
                compare(after, played, viewer)
                continue
        compare(game, twin, viewer)
    assert covered == set(MEMBERS)


def shown_cards(game, move):
    """A card can be drawn and put away within one move, which the position does not show."""
    return [each for each in open_effects(game, move, None) if each[0] == "plant"]


def open_effects(game, move, viewer):
    """What a viewer at a real table would see change hands."""
    hidden, seat = inspection.state_of(game).world.hidden_piles, seat_of(game, viewer)
    face_down = inspection.state_of(game).world.face_down
    all_purses, found = not money_is_hidden(game), []
    for each in inspection.play_logged(game.copy(), move).effects:
        if isinstance(each, Payment) and (all_purses or each.owner == seat):
            found.append(("money", each.owner, each.amount))
        elif isinstance(each, Transfer):
            places = each.origin, each.destination
            if each.kind == "plant" and each.thing in face_down and ("player", seat) not in places:
                found.append(("face-down card", *places))
            elif not all(place.kind == "pile" and hidden[place.number] for place in places):
                found.append((each.kind, each.thing, each.count, *places))
    return found


def told(game, move, viewer):
    narrator = Narrator(inspection.play_logged(game.copy(), move), seat_of(game, viewer))
    return [*map(str, narrator.sentences()), *(rule.name for rule in narrator.rules())]


def hearers(game, met, chance):
    """Every seat and an onlooker, at some decisions of each kind. Otherwise one of them, which is cheaper."""
    everybody = [None, *game.players]
    return everybody if is_due(game, met, (1, 2, 5, 11)) else [chance.choice([game.turn, *everybody])]


def shuffles(game):
    """All can see that a pile is shuffled, even if a rule does it for a secret reason."""
    return len(inspection.state_of(game).shuffle_history)


@pytest.mark.parametrize("case", cases(QUICK, wide=16))
def test_the_log_of_every_seat_depends_on_nothing_unseen(case, tmp_path):
    chance, painter, met, compared = random.Random(case.seed), Painter(), Counter(), Counter()
    for game, watcher, move in moments(case, tmp_path):
        for viewer in hearers(game, met, chance):
            twin = alike_twin(game, viewer, watcher, chance)
            if twin is None or not is_legal(twin, move):
                continue
            one, other = pair = [seated_alone(either.copy(), viewer) for either in (game, twin)]
            for seated in pair:
                seated.play(move)
            if one.game.over or seen(one.game, viewer) != seen(other.game, viewer):
                continue
            if open_effects(game, move, viewer) == open_effects(twin, move, viewer):
                where = f"{viewer} hears move {len(game.moves) + 1}, {game.turn}: {move}"
                assert told(game, move, viewer) == told(twin, move, viewer), where
                if compared.total() % 25 == 0 and shuffles(one.game) == shuffles(other.game):
                    require_alike(*(given_by_page(seated, viewer, painter) for seated in pair), where)
                compared[viewer] += 1
    assert compared.keys() == {None, *game.players}


def foreseen(game, moves):
    """What the page is sent when it asks about these moves. An action is taken through its first arguments."""
    view, found = game.view(game.turn), {}
    previewer = Previewer(view)
    for text in map(str, moves):
        while argument := next_argument(view, text):
            found[f"{text} needs"], choice = argument, argument["choices"][0]
            text = f"{choice['move']} {choice['amounts'][0][0]}" if "amounts" in choice else choice["move"]
        found[text] = previewer.preview(text)
    return found


@pytest.mark.parametrize("case", cases([*QUICK, *LEAKS], wide=16))
def test_previews_depend_on_nothing_unseen(case, tmp_path):
    chance, met, compared = random.Random(case.seed), Counter(), 0
    for game, watcher, move in moments(case, tmp_path):
        legal = game.legal_moves()
        actions = [option for option in legal.options if option.verb == "do"]
        met["action"] += bool(actions)
        if not (is_due(game, met, (1, 4, 9)) or (actions and met["action"] <= 3)):
            continue
        if twin := alike_twin(game, game.turn, watcher, chance):
            moves = [move, chance.choice(legal), legal[-1], *actions]
            require_alike(foreseen(game, moves), foreseen(twin, moves), f"{game.turn} after {len(game.moves)} moves")
            compared += 1
    assert compared >= 5


@pytest.mark.parametrize("case", cases([*QUICK, "shown-secret"], wide=16))
def test_a_sample_agrees_with_all_that_is_shown(case, tmp_path):
    chance, outcomes = random.Random(case.seed), Counter()
    for game, _, _ in itertools.islice(moments(case, tmp_path), 0, None, 3):
        viewer = chance.choice([game.turn, game.turn, None, *game.players])
        try:
            sample = game.view(viewer).sample(chance.randrange(1000))
        except ValueError:
            outcomes["refused"] += 1
            continue
        outcomes["given"] += 1
        for facts in (on_the_table, shown_on_purpose):
            where = f"{viewer} samples after {len(game.moves)} moves"
            require_alike(facts(game, viewer), facts(sample, viewer), where)
    assert outcomes.total() >= 10
    # Search must always be possible on a published board.
    assert not (case.kind == "built-in" and outcomes["refused"])
