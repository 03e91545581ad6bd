"""Programs that learn hand the engine NumPy's numbers and strings. CI runs this on the compiled build too."""

import numpy as np
import pytest

import gridrules
from gridrules import Move
from gridrules.game.playout import play_out

WHOLE_NUMBERS = [np.int64, np.int32, np.uint8]
TOWN = {"plants": {"Ann": [4, 13]}, "cities": {"Ann": ["Essen"]}, "fuel": {"Ann": {"coal": 2}}, "turn": "Ann"}


@pytest.fixture(scope="module")
def classic():
    return gridrules.load("classic/germany")


@pytest.mark.parametrize("whole", WHOLE_NUMBERS)
def test_an_auction_takes_them(classic, whole):
    game = classic.new_game(3, 1, given={"phase": "auction", "turn": "Ann"})
    view = game.view(np.str_("Ann"))
    assert view.least_bid(whole(4)) == Move("offer", 4, 4)
    assert view.plant(whole(4)).burns == 2 and view.card(whole(4)).number == 4
    assert view.value("minimum_bid", np.str_("Ann"), whole(4)) == 4
    offer = Move("offer", whole(4), whole(6))
    assert offer in view.legal_moves() and view.why_not(offer) is None
    assert view.cost(offer) == view.known_cost(offer) == 6
    assert view.legal_moves()[whole(0)] == Move("offer", 3, 3)
    game.play(offer)
    assert game.view("Bob").least_bid(whole(4)) == Move("bid", None, 7)
    assert type(game.view("Bob").lot.bid) is int


@pytest.mark.parametrize("whole", WHOLE_NUMBERS)
def test_buying_and_running_take_them(classic, whole):
    view = classic.new_game(3, 1, given=TOWN | {"phase": "resources"}).view("Ann")
    assert view.cheapest_fuel(np.array(["coal"]), whole(2)) == Move("buy", "coal", 2)
    assert view.cost(Move("buy", np.str_("coal"), whole(2))) == 1 + 2  # her own two came off the space for 1
    assert view.room(np.str_("coal")) == 2
    assert view.value("income", "Ann", whole(2)) == 33
    assert view.sample(whole(5)).view("Ann").money() == 50

    view = classic.new_game(3, 1, given=TOWN | {"phase": "bureaucracy"}).view("Ann")
    assert view.first_run(np.array([13, 4], dtype=whole)) == Move("run", 13)


def test_a_bot_may_put_them_in_its_moves(classic):
    class WithNumPy:
        def __init__(self):
            self.inner = gridrules.bot("simple", seed=1)

        def choose(self, view):
            move = self.inner.choose(view)
            return Move(*(np.int64(part) if isinstance(part, int) else part for part in move))

    plain, with_numpy = classic.new_game(3, 1), classic.new_game(3, 1)
    play_out(plain, [gridrules.bot("simple", seed=1) for _ in range(3)], 3)
    play_out(with_numpy, [WithNumPy() for _ in range(3)], 3)
    assert with_numpy.record() == plain.record()
