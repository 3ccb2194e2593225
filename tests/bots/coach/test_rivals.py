"""The coach among rivals, and its care over risks, in scenes that have one right answer."""

import random

import numpy as np
import pytest

import wardroom
from conformance.players import PLAYERS
from support.skating import record
from wardroom import bots
from wardroom.bots.olympics.coach.advising import ROLLS_OUT_FROM, advise
from wardroom.bots.olympics.coach.claims import Claims, ending_with, finishing_on
from wardroom.bots.olympics.coach.contact import arming
from wardroom.bots.olympics.coach.kernel.evaluation import shot_moves
from wardroom.bots.olympics.coach.planning import start_of
from wardroom.bots.olympics.coach.positions import position_of
from wardroom.bots.olympics.coach.reasons import sacrifices
from wardroom.bots.olympics.coach.search import lines_of_this_turn
from wardroom.bots.olympics.coach.stakes import set_stakes
from wardroom.bots.olympics.coach.world import build
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.energy.allocation import Allocation, energy_order
from wardroom.olympics.view.imagine import imagine


def scene(*lines, red, blue, **settings):
    usual = {"turns": 1, "storms": "off", "tiebreak": "shared", "seed": 1}
    return wardroom.load(record(*lines, ship=f"Red {red}\nship: Blue {blue}", **usual | settings))


def advice_for(game, effort=ROLLS_OUT_FROM):
    return advise(game.view("Red"), game.legal("Red"), effort=effort)


def play_out(game, blue=None, red=None):
    """With no bot, Blue gives the defaults."""
    coach = red or bots.make("olympics", "coach", effort=4 * ROLLS_OUT_FROM)
    while not game.over:
        view, seat = game.view(game.waiting[0]), game.waiting[0]
        bot = coach if seat == "Red" else blue
        game.apply(seat, bot.choose(view, game.legal(seat)) if bot else view["question"]["default"])
    return game


def test_it_leaves_a_race_that_a_rival_will_win_and_takes_the_other():
    """The luge is nearer to Red, but Blue is nearer still, and Red cannot do both."""
    lines = ("1.00 Red energy speed 20", "1.00 Blue energy speed 20")
    events = "luge gates 1201-1212\nevent: skeleton gates 2901-2912"
    game = scene(*lines, red="orion 2114 F", blue="orion 0506 B", events="none", event=events)
    assert "wins luge" in advice_for(game, effort=5000).reason
    reason = advice_for(game).reason
    assert "wins skeleton" in reason
    assert "Blue is likely to go for luge" in reason


def test_a_point_is_worth_the_chance_of_being_first_and_what_it_denies():
    _, rink = imagine(scene(red="orion 2114 A", blue="orion 0506 B").view("Red"), 0)
    events = [event for event in rink.setup.course.events if event.id in ("slalom", "figure-skating")]
    w = build(rink, rink.ships["Red"], events, storm_known=True).record
    finished = np.broadcast_to(finishing_on(20, 0.1), (8, 2, 33))
    reached = np.broadcast_to(ending_with(events[1], 5, 5, 0), (8, 2, 64))
    set_stakes(w, rink, events, [Claims(finished, reached, threat=1)])
    assert w["stake"][0][0][[10, 20, 30]] == pytest.approx([2, 1, 0], abs=0.01)
    assert w["worth"][0][1][[3, 5, 6]] == pytest.approx([0, 0, 2], abs=0.01)
    assert w["mark"][0][1] == 6


def test_it_tumbles_at_the_end_when_only_spins_can_win_the_skating():
    """Its turn mode leaves no time for three turns."""
    lines = ("1.00 Red energy speed 16", "1.24 waiting move Red")
    game = wardroom.load(
        record(*lines, ship="Red federation 0130 B", turns=1, storms="off", events="figure-skating")
    )
    advice = advice_for(game)
    assert "tumble" in advice.order
    assert advice.expected == pytest.approx(1, abs=0.05)


def test_before_a_storm_it_plans_no_tumble_for_a_point_that_plain_turns_win():
    game = wardroom.load(record(ship="Red orion 0130 B", turns=1, storms="on", events="figure-skating"))
    assert advice_for(game).reason.startswith("This energy wins figure skating")
    assert "tumble" not in advice_for(game).reason


def test_a_near_miss_is_worth_nothing_once_the_game_is_over():
    """At this speed the bobsled is just out of reach."""
    lines = ("1.00 Red energy speed 26", "1.02 waiting move Red")
    game = wardroom.load(record(*lines, ship="Red orion 0515 B", turns=1, storms="off", events="bobsled"))
    _, rink = imagine(game.view("Red"), 0)
    world = build(rink, rink.ships["Red"], rink.setup.course.events, storm_known=True)
    ((merit, _),) = lines_of_this_turn(world, start_of(world, rink, rink.ships["Red"]), 20_000, 1, None)
    assert merit == pytest.approx(0, abs=0.01)


def test_new_stakes_keep_the_discount_on_old_snow():
    game = scene(red="federation 0130 B", blue="federation 4230 F", storms="on", events="ski-jumping")
    _, rink = imagine(game.view("Red"), 0)
    events = rink.setup.course.events
    w = build(rink, rink.ships["Red"], events, storm_known=False).record
    set_stakes(w, rink, events, [])
    assert w["worth"][0][0][6] == pytest.approx(1 - w["prospect"][0].max())
    assert w["prospect"][0].max() > 0.05


@pytest.mark.parametrize("glide", [16, 320])
def test_a_shot_that_meets_no_net_is_out_of_reach_of_any_glide(glide):
    game = wardroom.load(record(ship="Red orion 2220 A", puck="2219", glide=glide, events="hockey"))
    _, rink = imagine(game.view("Red"), 0)
    world = build(rink, rink.ships["Red"], rink.setup.course.events, storm_known=False)
    (position,) = position_of(world, rink, rink.ships["Red"])
    assert shot_moves(world.record, position, 0, 0) > glide


def test_a_hint_counts_the_damage_that_its_route_takes():
    """It is too near the wall to turn away."""
    lines = ("1.00 Red energy speed 3", "1.11 waiting move Red")
    game = wardroom.load(
        record(*lines, ship="Red federation 2101 A", turns=1, storms="off", events="bobsled")
    )
    advice = advice_for(game)
    game.apply("Red", advice.order)
    damage = sum(entry["amount"] for entry in game.log() if entry["kind"] == "damage")
    assert damage > 0
    assert f"it takes {damage} damage from knocks" in advice.reason


def test_a_hint_of_energy_names_the_loads_and_batteries_that_it_uses_up():
    game = scene(red="federation 0130 B", blue="federation 4230 F")
    _, rink = imagine(game.view("Red"), 0)
    ship = rink.ships["Red"]
    assert list(sacrifices(rink, ship, Allocation(10))) == []
    assert list(sacrifices(rink, ship, Allocation(10, hold=1))) == [
        "It gives up 3 loaded weapons, to spend the energy elsewhere."
    ]
    costly = Allocation(31, tractor=2)
    assert list(sacrifices(rink, ship, costly)) == ["It draws 3 points from the batteries."]
    game.apply("Red", energy_order(costly))
    game.apply("Blue", "energy speed 0")
    assert ship.battery - imagine(game.view("Red"), 0)[1].ships["Red"].battery == 3 * POINT


@pytest.mark.parametrize("turns", [1, 3])
def test_it_takes_no_risk_for_nothing(turns):
    """At this speed no point is in reach, and it has no footing."""
    lines = ("1.00 Red energy speed 8", "1.08 Red left", "1.12 waiting move Red")
    game = wardroom.load(
        record(*lines, ship="Red federation 2108 A", turns=turns, storms="off", events="bobsled")
    )
    assert "rolls hold" not in advice_for(game).reason


def test_it_holds_a_rival_back_from_a_point_that_it_cannot_win_itself():
    lines = ("1.00 Red energy speed 0, tractor 8", "1.00 Blue energy speed 16")
    settings = {"events": "none", "event": "luge gates 2201-2230"}
    game = scene(*lines, red="federation 0916 A", blue="federation 0816 B", **settings)
    assert play_out(game.copy(), red=bots.make("olympics", "dummy")).scores["Blue"] == 1
    assert play_out(game).scores["Blue"] == 0


def test_a_hint_says_when_it_fires():
    lines = ("1.00 Red energy speed 8", "1.00 Blue energy speed 0, tractor 1", "1.01 Blue tractor puck")
    game = scene(
        *lines,
        "1.02 waiting fire Red Blue",
        red="federation 1011 A",
        blue="federation 1007 D",
        puck="1007",
        turns=3,
    )
    advice = advice_for(game)
    assert advice.order.startswith("route fire")
    assert "It fires now" in advice.reason
    game.apply("Red", advice.order)


@pytest.mark.parametrize("ship", ["federation", "klingon"])
def test_overloads_and_reinforcement_are_legal_and_go_where_they_are_wanted(ship):
    game = scene(red=f"{ship} 2114 A", blue="orion 0506 B")
    _, rink = imagine(game.view("Red"), 0)
    heavy = arming.overloaded(rink, rink.ships["Red"], Allocation(speed=8))
    guarded = arming.guarding(rink, rink.ships["Red"], heavy, arming.only(2))
    assert [(part.number, part.mode) for part in guarded.arm] == [(4, "overload")]
    assert guarded.reinforce[2] == sum(guarded.reinforce) > 20
    game.apply("Red", energy_order(guarded))


@pytest.mark.parametrize("ship", ["federation", "klingon"])
def test_it_wins_a_tie_break(ship):
    lines = ("1.00 Red energy speed 0", "1.00 Blue energy speed 0", "2.00 waiting energy Red Blue")
    game = scene(*lines, red=f"{ship} 2020 A", blue=f"{ship} 2008 D", tiebreak="gloves")
    assert play_out(game, bots.make("olympics", "greedy")).winners == ["Red"]


@pytest.mark.parametrize("seed", [2, 40])
def test_its_tactics_are_legal_in_any_position(seed):
    """Random orders lead it into positions that it would never choose."""
    rng = random.Random(seed)
    player = PLAYERS[("olympics-contact", "olympics-fleet")[seed % 3 % 2]]
    game, advised = wardroom.new("olympics", seed=seed, **player.options(rng, 2)), 0
    while not game.over and advised < 12:
        seat = game.waiting[0]
        view, legal = game.view(seat), game.legal(seat)
        if rng.random() < 0.05 or view["question"]["name"] in ("energy", "auction"):
            game.apply(seat, advise(view, legal, effort=ROLLS_OUT_FROM).order)
            advised += 1
        else:
            game.apply(seat, rng.choice(legal))
    assert advised >= 4


def test_it_thinks_on_while_its_beam_holds_a_drone():
    lines = (
        "1.00 Red energy speed 8, tractor 5",
        "1.00 Blue energy speed 0",
        "1.01 Blue launch drone at Red",
    )
    game = scene(*lines, red="federation 1014 A", blue="klingon 1007 D", turns=2)
    while "tractor Blue.s1" not in game.legal("Red"):
        game.apply(seat := game.waiting[0], game.view(seat)["question"]["default"])
    for seat, order in (("Red", "tractor Blue.s1"), ("Blue", "pass")):
        if seat in game.waiting:
            game.apply(seat, order)
    while game.waiting[0] != "Red":
        game.apply("Blue", game.view("Blue")["question"]["default"])
    assert [link.target for link in game._state.links] == ["Blue.s1"]
    game.apply("Red", advice_for(game, 4 * ROLLS_OUT_FROM).order)
