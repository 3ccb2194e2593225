"""With several ships the previews are held to the engine: shots by every roll of the dice, and routes as played."""

import random
from itertools import product
from statistics import mean

import pytest

import wardroom
from support.skating import record
from wardroom.core.chance import Dice
from wardroom.games import definition

FLEET = ["orion", "federation", "klingon", "kzinti"]


def preview(name, game, seat="Red", **arguments):
    return definition("olympics").previews[name](game.view(seat), arguments)


def question(game, seat=None):
    return game.view(seat or game.waiting[0])["question"]


def run_to(game, name, seat="Red"):
    while not (seat in game.waiting and question(game, seat)["name"] == name):
        game.apply(game.waiting[0], question(game)["default"])
    return game


def duel(red, blue, energy="speed 0", guard="speed 0", *lines):
    """At Red's first chance to fire."""
    ships = f"Red {red}\nship: Blue {blue}"
    text = record(f"1.00 Red energy {energy}", f"1.00 Blue energy {guard}", *lines, ship=ships)
    return run_to(wardroom.load(text), "fire")


def outcomes(game, order, dice, monkeypatch):
    """What the log says of this impulse, for every way that the weapons' dice can fall."""
    start, impulse = len(game.log()), game.view()["impulse"]
    for faces in product(range(1, 7), repeat=dice):
        left = list(faces)
        monkeypatch.setattr(Dice, "throw", lambda *roll, left=left: left.pop() if roll[3] == "fire" else 1)
        after = game.copy()
        after.apply("Red", order)
        while after.view()["impulse"] == impulse:
            after.apply(after.waiting[0], question(after)["default"])
        assert not left
        yield [entry for entry in after.log(None, start) if entry["impulse"] == impulse]


def share(stories, kind, unit):
    return mean(any((e["kind"], e.get("unit")) == (kind, unit) for e in story) for story in stories)


@pytest.mark.parametrize(
    ("red", "blue", "energy", "order"),
    [
        ("federation 2220 A", "orion 2216 D", "speed 0", "photon 2 at Blue"),
        ("federation 2220 A", "orion 2216 B", "speed 0, arm photon 2 overload", "photon 2 at Blue"),
        ("federation 2220 A", "klingon 2317 A", "speed 0", "photon 1 at Blue, phaser-1 1 at Blue"),
        ("klingon 2220 A", "orion 2118 F", "speed 0, arm disruptor 4 overload", "disruptor 2 at Blue"),
        ("orion 2220 A", "kzinti 2220 C", "speed 0", "phaser-1 2 at Blue"),
        ("orion 2220 B", "kzinti 2319 A", "speed 0", "phaser-1 1 at Blue, phaser-g 1 at Blue"),
        ("kzinti 2220 A", "orion 2317 E", "speed 0", "disruptor 1 at Blue, phaser-3 1 at Blue"),
    ],
)
def test_a_shot_does_what_its_preview_says_over_every_roll(red, blue, energy, order, monkeypatch):
    game = duel(red, blue, energy)
    answer = preview("shots", game, order=f"fire {order}")
    target, effect = answer["targets"]["Blue"], answer["order"]["effects"]["Blue"]
    stories = list(outcomes(game, f"fire {order}", effect["weapons"], monkeypatch))
    shots = [[entry for entry in story if entry["kind"] == "fire"] for story in stories]
    assert {each["shield"] for story in shots for each in story if each["amount"]} == {target["shield"]}
    assert all(f"range {target['range']}" in each["text"] for story in shots for each in story)
    dealt = [sum(each["amount"] for each in story) for story in shots]
    assert effect["expected"] == pytest.approx(mean(dealt), abs=0.051)
    assert effect["chance"] == pytest.approx(share(stories, "check", "Blue"), abs=0.001)


@pytest.mark.parametrize(
    ("rules", "impulse", "expected"), [(1, 3, 2.2), (2, 3, 1.9), (1, 7, 0.7), (2, 7, 0.7)]
)
def test_the_expected_damage_counts_the_cloaks_die(rules, impulse, expected):
    """A phaser-1 averages 13/6 on impulse 3, when the fade may halve it, and 1 on 7, when the cloak may quarter it."""
    ships = "Red federation 2617 D\nship: Blue romulan-kr 2620 A"
    lines = ("1.00 Red energy speed 0", "1.00 Blue energy speed 0, cloak", "1.01 Blue cloak on")
    game = wardroom.load(record(*lines, f"1.0{impulse} waiting fire Red", ship=ships, rules=rules))
    answer = preview("shots", game, order="fire phaser-1 1 at Blue")
    phaser = next(offer for offer in answer["targets"]["Blue"]["weapons"] if offer["weapon"] == "phaser-1")
    assert answer["order"]["effects"]["Blue"]["expected"] == phaser["expected"] == expected


def test_the_guarded_chance_is_that_against_so_much_reinforcement(monkeypatch):
    game = duel(
        "federation 2220 A", "orion 2216 D", "speed 0, arm photon 2 overload", "speed 0, reinforce 1=10"
    )
    answer = preview("shots", game, order="fire photon 2 at Blue")
    effect = answer["order"]["effects"]["Blue"]
    stories = list(outcomes(game, "fire photon 2 at Blue", 2, monkeypatch))
    assert answer["guard"] == 10
    assert effect["guarded"] == pytest.approx(share(stories, "check", "Blue"), abs=0.001)
    assert 0 < effect["guarded"] < effect["chance"]


def test_the_chance_against_a_drone_is_that_of_killing_it(monkeypatch):
    game = duel("orion 2220 A", "kzinti 2216 D", "speed 0", "speed 0", "1.01 Blue launch drone at Red")
    order = "fire phaser-1 1 at Blue.s1"
    answer = preview("shots", game, order=order)
    stories = list(outcomes(game, order, 1, monkeypatch))
    chance = answer["order"]["effects"]["Blue.s1"]["chance"]
    assert 0 < chance == pytest.approx(share(stories, "seeker-gone", "Blue.s1"), abs=0.001)
    assert answer["targets"]["Blue.s1"]["shield"] is None


def test_a_shot_that_cannot_be_made_is_answered_with_the_reason():
    game = duel("federation 2220 A", "orion 2224 D")
    answer = preview("shots", game, order="fire photon 1 at Blue")
    assert not answer["order"]["legal"]
    assert "outside its arc" in answer["order"]["error"]
    photon = next(each for each in answer["targets"]["Blue"]["weapons"] if each["weapon"] == "photon")
    assert (photon["most"], photon["why_not"]) == (0, "The target is outside its arc.")


@pytest.mark.parametrize("order", [3, "ahead", "fire " + "x" * 9000])
def test_only_a_fire_order_can_be_previewed(order):
    with pytest.raises(wardroom.MalformedOrder, match="`fire` order"):
        preview("shots", duel("orion 2220 A", "orion 2216 D"), order=order)


@pytest.mark.parametrize(("lead", "turns"), [(0, 3), (2, 3), (3, 4), (4, 5)])
def test_a_route_promises_a_judged_point_only_once_it_beats_the_leader(lead, turns):
    game = duel("orion 1026 A", "orion 1428 A", "speed 20")
    game._state.tallies["figure-skating", "Blue"] = lead
    via = ["ahead", *["right", "ahead", "ahead", "ahead"] * 4, "right"]
    notes = [row[5] or {} for row in preview("routes", game, via=via)["nodes"][1:19] if row[1] == "right"]
    assert [number for number, each in enumerate(notes, 1) if "points" in each] == [turns]


def test_the_energy_form_keeps_a_hold_on_a_ship_and_warns_if_it_would_not():
    lines = ["1.01 Red tractor Blue", "1.32"]
    text = record(
        "1.00 Red energy speed 0, tractor 6", *lines, ship="Red orion 2220 A\nship: Blue orion 2218 A"
    )
    game = run_to(wardroom.load(text), "energy")
    assert game.view()["links"] == [{"holder": "Red", "target": "Blue"}]
    warning = "The tractor beam is not paid for, so the ship lets go of Blue."
    assert warning in preview("energy", game, form={"tractor": 1})["words"]
    assert warning not in preview("energy", game, form={"tractor": 2})["words"]
    assert preview("energy", game)["form"]["tractor"] >= 2


def melee(seed):
    """Each question of a close game of one turn and its tie-break, in which ships like to use their beams."""
    pick = random.Random(seed)
    spots = zip(pick.sample(FLEET, 3), ["2015", "2115", "2017"], strict=True)
    ships = [f"{ship} {at} {pick.choice('ABCDEF')}" for ship, at in spots]
    game = wardroom.new("olympics", ships=ships, puck="2116", setup="free", turns=1, periods=2, seed=seed)
    while not game.over:
        seat = game.waiting[0]
        yield game, seat
        asked, legal = question(game), game.legal(seat)
        if asked["name"] == "energy":
            form = preview("energy", game, seat, speed=pick.choice([0, 6, 10, 12]))
            order = form["order"] if form["legal"] else legal[0]
        elif (beams := [each for each in legal if each.verb == "tractor"]) and pick.random() < 0.3:
            order = pick.choice(beams)
        elif asked["name"] == "auction" and seat == "Red":
            order = legal[-1]
        elif pick.random() < 0.1 and asked["name"] in ("move", "activity"):
            game.apply(seat, "orders wake always")
            order = "route coast"
        else:
            lively = [each for each in legal if each.verb not in ("tumble", "decelerate", "het", "release")]
            order = pick.choice(lively) if pick.random() < 0.25 else asked["default"]
        game.apply(seat, order)


def situations(game, seat):
    view = game.view(seat)
    facts = {
        "any": True,
        "linked": any(seat in link.values() for link in view["links"]),
        "fighting": view["gloves"],
        "woken": "route" in view["plans"].get(seat, {}),
    }
    return {(view["question"]["name"], fact) for fact, holds in facts.items() if holds}


def check_energy(game, seat):
    top = preview("energy", game, seat)["limits"]["top_speed"]
    for arguments in ({}, {"speed": 0}, {"speed": top}):
        answer = preview("energy", game, seat, **arguments)
        assert preview("energy", game, seat, form=answer["form"]) == answer
        game.copy().apply(seat, answer["order"])


def check_shots(game, seat):
    answer = preview("shots", game, seat)
    for name, target in answer["targets"].items() if question(game)["name"] == "fire" else ():
        assert (target["all"]["order"] in game.legal(seat)) == (target["all"]["weapons"] > 0)
        for offer in target["weapons"]:
            for number in {max(1, offer["most"]), offer["most"] + 1}:
                order = f"fire {offer['weapon']} {number} at {name} {offer['mode']}"
                if number <= offer["most"]:
                    game.copy().apply(seat, order)
                else:
                    with pytest.raises(wardroom.IllegalOrder):
                        game.apply(seat, order)


def check_route(game, seat, pick):
    """Plays a route from the map while the others do nothing. False if something cut it short at once."""
    answer, view = preview("routes", game, seat), game.view(seat)
    if view["question"]["default"] == "ahead":
        assert set(answer["steps"]) == set(game.legal(seat)) - {"tumble"}
    node, rows = pick.choice([0, *answer["best"].values()][-20:]), []
    while node:
        rows.insert(0, answer["nodes"][node])
        node = rows[0][0]
    game, start = game.copy(), len(game.log())
    for made, (_, order, at, facing, impulse, _) in enumerate(rows):
        while not game.over and not (seat in game.waiting and question(game, seat)["default"] == "ahead"):
            for each in game.seats:
                game._state.set_plans(each, {})
            game.apply(game.waiting[0], question(game)["default"])
        upsets = {"link", "unlink", "check", "internal", "out", "end", "push"}
        if game.over or upsets & {entry["kind"] for entry in game.log(None, start)}:
            return made >= 3
        now = game.view()
        assert (now["turn"], now["impulse"]) == (view["turn"], impulse)
        if any(seat in link.values() for link in now["links"]):
            game.apply(seat, order)  # it is legal, though the other ship's pull is not foreseen
            return True
        moved = len(game.log())
        game.apply(seat, order)
        steps = [e for e in game.log(None, moved) if (e["kind"], e.get("unit")) == ("move", seat)]
        assert [(e["hex"], e["facing"]) for e in steps[:1]] in ([], [(at, facing)])
    return bool(rows)


def test_the_previews_hold_at_every_kind_of_question():
    """Plays on until each situation has had its previews borne out."""
    untried = {
        *product(["rotation", "bump", "auction", "reserve"], ["any"]),
        *product(["energy", "move", "activity", "fire"], ["any", "linked", "fighting"]),
        *product(["activity", "fire"], ["woken"]),
    }
    pick = random.Random(0)
    for game, seat in (each for seed in range(60) for each in melee(seed)):
        if not (met := situations(game, seat) & untried):
            continue
        if question(game)["name"] == "energy":
            check_energy(game, seat)
        else:
            if game.view()["impulse"]:
                check_shots(game, seat)
            if not check_route(game, seat, pick):
                continue
        if not (untried := untried - met):
            break
    assert not untried
