"""Orders and options as people and their programs write them."""

import numpy as np
import pytest

import wardroom
from wardroom import bots
from wardroom.core.text import tidy_order
from wardroom.typed.replies import reply_to

HEADING = "game: olympics\nship: Red federation 0113 B\n"
BATTLE = """\
game: olympics
ship: Anne-Marie federation 2015 B
ship: Blue wyn-aux 2413 E
setup: free
start-distance: 0
storms: off
1.00 Anne-Marie energy speed -4
1.00 Blue energy speed 8
1.02 Anne-Marie fire phaser-1 2 at Blue
"""


def after(order):
    game = wardroom.load(HEADING)
    game.apply("Red", order)
    return game.record()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("reinforce general=2 #1=10, tractor 1", "reinforce general=2 1=10, tractor 1"),
        ("reinforce #1 = 5, #2=5 # #3=5", "reinforce 1=5 2=5"),
        ("reinforce 1=5#2=5", "reinforce 1=5 2=5"),
        ("reinforce 1=5 #1 is the weak one", "reinforce 1=5"),
        ("reinforce 1=5 # 2=5", "reinforce 1=5"),
    ],
)
def test_in_a_live_order_a_number_sign_may_name_a_shield(typed, meant):
    typed, meant = f"energy speed 16, {typed}", f"energy speed 16, {meant}"
    assert after(typed) == after(meant)
    assert after(reply_to(typed, wardroom.load(HEADING), "Red").order) == after(meant)


def test_a_shield_without_its_equals_sign_is_refused_and_not_dropped():
    with pytest.raises(wardroom.MalformedOrder, match="Cannot read"):
        after("energy speed 16, reinforce general=2 #1 10, tractor 1")


def test_so_may_one_after_the_word_shield():
    assert tidy_order("drop Shield #1 # to raid") == "drop Shield 1"


def test_in_a_record_it_begins_a_comment():
    line = "1.00 Red energy speed 16, reinforce general=2"
    assert wardroom.load(f"{HEADING}{line} #1=10").record() == wardroom.load(HEADING + line).record()


@pytest.mark.parametrize("dash", "\u2010\u2011\u2013\u2014\u2212")
def test_any_dash_is_a_hyphen(dash):
    assert wardroom.load(BATTLE.replace("-", dash)).record() == wardroom.load(BATTLE).record()
    assert after(f"energy speed {dash}4") == after("energy speed -4")
    assert wardroom.new("olympics", ships=[f"wyn{dash}aux"]).view()["sheets"].keys() >= {"wyn-aux"}


@pytest.mark.parametrize("integer", [np.int64, np.uint8])
def test_a_numpy_integer_is_a_whole_number(integer):
    def played(number):
        game = wardroom.new("olympics", ships=["orion"], seed=number(7), turns=number(2), rules=number(1))
        bot = bots.make("olympics", "random", seed=number(7))
        for _ in range(5):
            game.apply("Red", bot.choose(game.view("Red"), game.legal("Red")))
        return game.record()

    assert played(integer) == played(int)


@pytest.mark.parametrize("seed", [np.int64(-1), np.float64(7), np.True_])
def test_other_numpy_values_are_no_seed(seed):
    with pytest.raises(wardroom.WardroomError, match="A seed is a whole number"):
        wardroom.new("squadrons", seed=seed)
