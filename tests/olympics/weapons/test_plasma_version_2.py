"""Rolling delay, modes, smaller loads and destroyed tubes, where version 2 of the rules differs from version 1."""

import json

import pytest

import wardroom
from support.skating import both_versions, contact, refusal
from wardroom.games import definition
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import weapon

GORN, EAGLE = "gorn 2230 A, federation 2201 D", "romulan-king-eagle 2230 A, federation 2215 D"
THREE = "gorn 2220 A, federation 1818 D, orion 2215 D"


def torpedoes(run):
    return [seeker["title"] for seeker in run.own["seekers"].values()]


def armed(kind, *modes):
    """What each turn costs an empty tube, and what it then holds. None leaves it alone."""
    tube, gun, prices = weapon(kind), Gun(kind), []
    for mode in modes:
        gun, bill = tube.allocate(gun, mode, keep=True, first_turn=False)
        prices.append((bill.arming + bill.holding) // POINT)
    return prices, tube.state(gun)


@pytest.mark.parametrize(
    ("kind", "modes", "prices", "state"),
    [
        ("plasma-r", ["delay"] * 5, [2] * 5, "on rolling delay"),
        ("plasma-f", ["delay"] * 4 + [""], [1, 1, 1, 1, 3], "armed"),
        ("plasma-s", ["delay"] * 3 + ["enveloping"], [2, 2, 2, 8], "enveloping"),
        ("plasma-s", ["delay"] * 3 + [None], [2, 2, 2, 0], "empty"),
        ("plasma-s", ["", "", "plasma-g", None, "plasma-g", ""], [2, 2, 3, 1, 1, 1], "armed, as a plasma-G"),
        ("plasma-s", ["plasma-g", "plasma-g", ""], [2, 2, 4], "armed"),
        ("plasma-r", ["", "", "plasma-s", None], [2, 2, 4, 2], "armed, as a plasma-S"),
        ("plasma-r", ["plasma-g shotgun"] * 3, [2, 2, 6], "shotgun, as a plasma-G"),
        ("plasma-r", ["plasma-g shotgun"] * 3 + [""], [2, 2, 6, 2], "arming, turn 1 of 3"),
        ("plasma-g", ["plasma-f", "", "delay", "", None], [1, 1, 1, 3, 1], "armed, as a plasma-F"),
    ],
)
def test_the_price_of_a_delay_and_of_a_smaller_load(kind, modes, prices, state):
    assert armed(kind, *modes) == (prices, state)


@pytest.mark.parametrize("mode", ["delay", "plasma-g", "plasma-f"])
def test_version_1_has_neither(mode):
    why = refusal(GORN, f"1.00 Red energy arm plasma-s 1 {mode}", rules=1)
    assert "cannot be armed that way under version 1 of the rules" in why


def about_launch(ships, size, *lines):
    view = contact(ships, *lines, "1.01 waiting activity Red").game.view("Red")
    actions = definition("olympics").previews["actions"](view, {})["actions"]
    return next(action["about"] for action in actions if action["name"] == f"Launch plasma-{size}")


def test_a_launch_names_the_batteries_only_if_it_would_draw_on_them():
    assert "batteries" not in about_launch(GORN, "S", "1.00 Red energy arm plasma-s 1 delay")
    assert "takes 2 from the batteries" in about_launch(GORN, "S", "1.00 Red energy arm plasma-s 2 delay")


@pytest.mark.parametrize(
    ("hexes", "size", "fate"),
    [(10, "S", "30 stays whole"), (15, "S", "30 fades to 22"), (16, "F", "20 fades to nothing")],
)
def test_a_launch_says_what_is_left_of_the_warhead_at_the_targets_range(hexes, size, fate):
    about = about_launch(f"gorn 2230 A, federation 22{30 - hexes} D", size)
    assert f"Over the {hexes} hexes to Blue, a plain warhead of {fate}." in about


@pytest.mark.parametrize(("kind", "price"), [("r", 3), ("s", 2), ("g", 1)])
def test_batteries_finish_a_delayed_load_as_it_launches(kind, price):
    run = contact(EAGLE, "1.00 Red energy arm plasma-r 1 delay", f"1.01 Red launch plasma-{kind} at Blue")
    assert (torpedoes(run), run.own["batteries"]) == ([f"plasma-{kind.upper()}"], str(6 - price))


def test_only_a_tube_that_has_paid_for_the_delay_can_be_finished_so():
    emptied = "1.01 Red launch plasma-s at Blue", "1.01 Red launch plasma-s at Blue"
    lines = *emptied, "2.00 Red energy arm plasma-s 1 delay"
    assert "not armed" in refusal(GORN, *lines, "3.01 Red launch plasma-s at Blue")
    assert contact(GORN, *lines, "4.01 Red launch plasma-s at Blue").own["batteries"] == "2"
    delayed, worn = "1.00 Red energy arm plasma-r 1 delay", {"Red": {"battery": 2}}
    assert "takes 3 from the batteries" in refusal(
        EAGLE, delayed, "1.01 Red launch plasma-r at Blue", worn=worn
    )


def test_a_finished_tube_launches_before_a_delayed_one_and_a_delayed_one_can_bolt():
    lines = "1.00 Red energy arm plasma-s 1 delay", "1.01 Red launch plasma-s at Blue"
    ships = "gorn 2220 A, federation 2215 D"
    assert contact(ships, *lines).own["batteries"] == "4"
    run = contact(ships, *lines, "1.01 Red fire plasma-s 1 at Blue", "1.01 roll fire Red 1")
    assert (run.facts("fire", "amount"), run.own["batteries"]) == ([(15,)], "2")


def test_a_delayed_tube_may_launch_a_smaller_kind_but_bolts_only_its_own():
    ships, delayed = "gorn 2220 A, federation 2215 D", "1.00 Red energy arm plasma-s 2 delay"
    worn = {"Red": {"battery": 1}}
    assert torpedoes(contact(ships, delayed, "1.02 Red launch plasma-g at Blue", worn=worn)) == ["plasma-G"]
    assert "lacks the energy" in refusal(ships, delayed, "1.02 Red fire plasma-s 1 at Blue", worn=worn)


def test_a_smaller_load_is_launched_by_its_own_name_and_bolts_as_what_it_is():
    loaded = "1.00 Red energy arm plasma-r 1 plasma-g"
    assert torpedoes(contact(EAGLE, loaded, "2.01 Red launch plasma-g at Blue")) == ["plasma-G"]
    assert "load is a plasma-G" in refusal(EAGLE, loaded, "1.01 Red launch plasma-r at Blue")
    (shot,) = contact(EAGLE, loaded, "1.01 Red fire plasma-r 1 at Blue", "1.01 roll fire Red 1").log("fire")
    assert (shot["amount"], "plasma-g bolt" in shot["text"]) == (7, True)


def test_an_f_must_be_begun_as_one_and_then_stays_one():
    assert "begun as one" in refusal(EAGLE, "1.00 Red energy arm plasma-r 1 plasma-f")
    begun = "2.00 Red energy arm plasma-r 1 plasma-f"
    assert "must finish as one" in refusal(EAGLE, begun, "3.00 Red energy arm plasma-r 1 plasma-g")
    assert "second turn" in refusal(EAGLE, begun, "3.01 Red launch plasma-r at Blue quick")
    run = contact(EAGLE, begun, "5.01 Red launch plasma-f at Blue from plasma-r")
    assert (torpedoes(run), run.loads("plasma-r")) == (["plasma-F"], ["empty"])


def test_a_held_torpedo_cannot_be_changed_after_turn_1():
    order = "2.00 Red energy arm plasma-s 1 enveloping"
    assert contact(GORN, order, "2.01", rules=1).loads("left-plasma") == ["enveloping"]
    assert "being held cannot be changed" in refusal(GORN, order)
    run = contact(GORN, "1.01 Red launch plasma-s at Blue from right-plasma", order, "4.01")
    assert (run.loads("left-plasma"), run.loads("right-plasma")) == (["armed"], ["enveloping"])


SHOTGUN = "1.00 Red energy arm plasma-s 1 shotgun", "1.01 Red launch plasma-s at Blue and Green"


@pytest.mark.parametrize("other", ["launch plasma-f at Green", "fire plasma-s 1 at Green"])
def test_no_other_tube_launches_or_bolts_on_a_shotguns_impulse(other):
    assert "Red cannot" in refusal(f"{THREE}", *SHOTGUN, f"1.01 Red {other}")
    for run in (
        contact(THREE, *SHOTGUN, f"1.02 Red {other}"),
        contact(THREE, *SHOTGUN, f"1.01 Red {other}", rules=1),
    ):
        assert len(run.log("launch") + run.log("fire")) == 3


def test_a_shotgun_cannot_follow_another_tube():
    loaded, launch = SHOTGUN
    assert "no other tube" in refusal(THREE, loaded, "1.01 Red launch plasma-f at Green", launch)


@both_versions
def test_a_shotguns_torpedoes_leave_with_one_facing(rules):
    facings = {facing for (facing,) in contact(THREE, *SHOTGUN, rules=rules).facts("launch", "facing")}
    assert len(facings) == {1: 2, 2: 1}[rules]


DUEL = "gorn 2220 A, federation 2216 D"
ONE_TUBE = {"Red": {"left-plasma": 0, "right-plasma": 0, "right-side-plasma": 0, "shields": (0,) * 6}}


def lose_a_tube(impulse):
    lines = "Blue fire phaser-3 1 at Red", "roll fire Blue 1", "roll damage Red 11"
    return [f"1.{impulse:02} {line}" for line in lines]


LOST_TUBE = "launch plasma-f at Blue from left-side-plasma"


def test_a_destroyed_tube_launches_its_torpedo_for_8_impulses_even_across_the_turn():
    lost, game = lose_a_tube(30), {"worn": ONE_TUBE}
    run = contact(DUEL, *lost, f"2.06 Red {LOST_TUBE}", **game)
    assert (run.ship()["boxes"]["left-side-plasma"], torpedoes(run)) == (0, ["plasma-F"])
    assert "no plasma-f ready" in refusal(DUEL, *lost, f"2.07 Red {LOST_TUBE}", **game)
    assert "no plasma-f ready" in refusal(DUEL, *lost, f"1.31 Red {LOST_TUBE}", rules=1, **game)
    assert "not armed" in refusal(DUEL, *lost, f"1.31 Red {LOST_TUBE}", f"1.32 Red {LOST_TUBE}", **game)
    assert "can only launch" in refusal(
        DUEL, *lost, "1.31 Red launch plasma-f at Blue pseudo from left-side-plasma", **game
    )


def test_rivals_cannot_tell_whether_a_destroyed_tube_was_loaded():
    def seen_by_blue(energy):
        lines = f"1.00 Red energy {energy}", "1.01 Red drop shield 1", *lose_a_tube(2), "1.03"
        game = contact(DUEL, *lines).game
        return game.view("Blue"), len(game.log("Blue")), game.view("Red")["own"]["Red"]["systems"]

    *loaded, told = seen_by_blue("speed 0")
    *unfinished, told_nothing = seen_by_blue("arm plasma-f 2 delay")
    assert loaded == unfinished
    assert "can launch its plasma-F" in told["plasma"]["text"]
    assert "plasma" not in told_nothing


def test_the_page_offers_a_smaller_load_and_a_destroyed_tubes_torpedo():
    lines = (
        "1.00 Red energy arm plasma-s 2 plasma-g",
        "1.01 Red drop shield 1",
        *lose_a_tube(2),
        "1.03 waiting activity Red Blue",
    )
    view = json.loads(json.dumps(contact(DUEL, *lines).game.view("Red")))
    offered = {
        action["name"]: action for action in definition("olympics").previews["actions"](view, {})["actions"]
    }
    assert [bool(offered[f"Launch plasma-{size}"]["why_not"]) for size in "SGF"] == [True, False, False]
    imagined = wardroom.imagine(view)
    assert imagined.view("Red")["own"]["Red"]["systems"] == view["own"]["Red"]["systems"]
