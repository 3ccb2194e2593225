"""The route map is held to the engine: every route does what it says, and none is slower than it need be."""

import json
import random

import pytest

import wardroom
from support.skating import both_versions
from wardroom.core.chance import Dice
from wardroom.games import definition
from wardroom.olympics.board.hexes import ON_MAP, label

PLOTS = ["speed 31", "speed 17", "speed 9", "speed 12 reverse", "speed 20, speed 10 from 9, speed 20 from 20"]
PLOTS += ["speed 4, speed 0 from 9, speed 10 from 17", "speed 4, speed 8 reverse from 12", "speed 1"]


@pytest.fixture(autouse=True)
def every_roll_holds(monkeypatch):
    monkeypatch.setattr(Dice, "throw", lambda *_: 1)


def routes(game, **arguments):
    return definition("olympics").previews["routes"](json.loads(json.dumps(game.view("Red"))), arguments)


def chain(answer, node):
    rows = []
    while node:
        rows.append(answer["nodes"][node])
        node = rows[-1][0]
    return rows[::-1]


def begin(ship, energy="speed 31", **options):
    game = wardroom.new(
        "olympics", ships=[ship], **{"puck": "4230", "setup": "free", "storms": False} | options
    )
    game.apply("Red", f"energy {energy}")
    return game


def random_position(seed):
    pick = random.Random(seed)
    at = pick.choice([1007, 1422, 516, 3205, 202, 4029, 2015])

    def near(reach):
        spots = [
            at + 100 * across + down
            for across in range(-reach, reach + 1)
            for down in range(-reach, reach + 1)
        ]
        return label(pick.choice([spot for spot in spots if spot in ON_MAP]))

    game = begin(
        f"{pick.choice(['orion', 'federation'])} {label(at)} {pick.choice('ABCDEF')}",
        f"{PLOTS[seed % len(PLOTS)]}, tractor 2",
        puck=near(2),
        snow=[near(7) for _ in range(3)] + [near(5)] * pick.choice([0, 7]),
        ice=seed % 5 > 0,
        rules=1 + seed // 8 % 2,
    )
    if "tractor puck" in game.legal("Red") and seed % 3:
        game.apply("Red", "tractor puck")
    return game


def play(game, rows):
    """Follow a route on a copy, and give what the log says of each of its impulses."""
    game, start = game.copy(), len(game.log("Red"))
    game.apply("Red", "route " + ", ".join(row[1] for row in rows))
    return [
        [entry for entry in game.log("Red", start) if (entry["turn"], entry["impulse"]) == (1, row[4])]
        for row in rows
    ]


@pytest.mark.parametrize("seed", range(32))
def test_routes_do_what_they_say(seed):
    game, pick = random_position(seed), random.Random(seed)
    first = routes(game)
    via = [row[1] for row in chain(first, pick.choice(list(first["best"].values())))][: seed % 4 * 3]
    answer = routes(game, via=via, risky=seed % 2 == 1)
    ends = [(at, facing, node) for at, facings in answer["ends"].items() for facing, node in facings.items()]
    assert all(answer["nodes"][node][2:4] == (at, facing) for at, facing, node in ends)
    eventful = [
        n for n, row in enumerate(answer["nodes"]) if row[5] and row[5].keys() & {"points", "damage", "drops"}
    ]
    nodes = [
        answer["coast"] or answer["start"],
        *answer["steps"].values(),
        *pick.sample(eventful, min(8, len(eventful))),
    ]
    nodes += [node for _, _, node in pick.sample(ends, min(8, len(ends)))]
    for node in nodes:
        rows = chain(answer, node)
        at, facing = answer["nodes"][0][2:4]
        story = play(game, rows)
        if any(entry["kind"] == "internal" for entries in story for entry in entries):
            continue  # what is lost inside the hull is up to the dice, and no preview tells it
        for row, entries in zip(rows, story, strict=True):
            kinds = [entry["kind"] for entry in entries]
            notes = row[5] or {}
            for entry in entries:
                if entry["kind"] == "move" and entry["unit"] == "Red":
                    at, facing = entry["hex"], entry["facing"]
            assert (at, facing) == row[2:4]
            assert ("ice" in kinds, "lost-move" in kinds) == ("roll" in notes, "lost" in notes)
            assert ("link-broken" in kinds) == ("drops" in notes)
            assert sum(e["amount"] for e in entries if e["kind"] in ("wall", "pole", "impact")) == notes.get(
                "damage", 0
            )
            at_once = {"bobsled", "slalom", "hockey"}
            assert {e["event"] for e in entries if e["kind"] == "point"} & at_once == set(
                notes.get("points", ())
            ) & at_once
        done = game.copy()
        done.apply("Red", "route " + ", ".join(row[1] for row in rows))
        progress = done.view("Red")["progress"]
        promised = {event for row in rows if row[5] for event in row[5].get("points", ())}
        for event, least in (("figure-skating", 3), ("ski-jumping", 6)):
            earned = progress[event]["counts"]["Red"] >= least or any(
                p["event"] == event for p in done.view()["points"]
            )
            assert earned == (event in promised)


def to_next_move(game):
    while game.view("Red")["question"]["default"] == "pass":
        game.apply("Red", "pass")
    return game


@pytest.mark.parametrize(
    ("ship", "speed"), [("orion 2015 B", 12), ("federation 2015 D", 8), ("orion 2015 A", 31)]
)
@both_versions
def test_the_map_has_the_soonest_safe_way_to_all_that_the_engine_can_reach(ship, speed, rules):
    game = begin(ship, f"speed {speed}", snow=["2213"], rules=rules)
    answer = routes(game)
    soonest, frontier = {}, [game]
    for _ in range(6):
        grown = []
        for each in map(to_next_move, frontier):
            footing = each.view()["units"]["Red"]["footing"]
            for order in each.legal("Red")[:-1] if footing else ["ahead"]:
                after = each.copy()
                after.apply("Red", order)
                unit = after.view()["units"]["Red"]
                soonest.setdefault((unit["hex"], unit["facing"]), each.view()["impulse"])
                grown.append(after)
        frontier = grown
    last = max(soonest.values())
    mapped = {
        (at, facing): answer["nodes"][node][4]
        for at, by in answer["ends"].items()
        for facing, node in by.items()
    }
    assert {place: impulse for place, impulse in mapped.items() if impulse <= last} == soonest
    assert not any(
        "roll" in (row[5] or {}) for node in answer["best"].values() for row in chain(answer, node)
    )


@both_versions
@pytest.mark.parametrize(("before", "after"), [(3, 3), (3, 4), (5, 5), (5, 7), (4, 14), (8, 2)])
def test_the_map_knows_which_of_last_turns_lost_moves_lapse(before, after, rules):
    game = begin("orion 2630 A", f"speed {before}", snow=["2628"] * 3, rules=rules)
    game.apply("Red", "route coast")
    game.apply("Red", f"energy speed {after}")
    answer = routes(game)
    planned = [row[4] for row in chain(answer, answer["coast"]) if "lost" in (row[5] or {})]
    game.apply("Red", "route coast")
    lost = [entry["impulse"] for entry in game.log() if (entry["kind"], entry["turn"]) == ("lost-move", 2)]
    assert planned == lost != []


def test_a_risky_route_is_offered_only_where_it_is_sooner():
    game = begin("orion 2015 A", "speed 12")
    safe, risky = routes(game), routes(game, risky=True)
    assert risky["best"]
    for at, node in risky["best"].items():
        assert sum("roll" in (row[5] or {}) for row in chain(risky, node)) == 1
        assert at not in safe["best"] or risky["nodes"][node][4] < safe["nodes"][safe["best"][at]][4]
    assert risky["odds"] == {"holds": 0.5, "slides": 0.333, "tumbles": 0.167}


def test_of_equally_quick_routes_the_one_through_the_net_is_chosen():
    game = begin("orion 0113 B", "speed 31, tractor 1", puck="0113")
    game.apply("Red", "tractor puck")
    answer = routes(game)
    assert any("hockey" in (row[5] or {}).get("points", ()) for row in chain(answer, answer["best"]["1609"]))


def test_a_ship_that_faces_the_wall_still_gets_routes():
    answer = routes(begin("orion 0115 F"))
    assert chain(answer, answer["best"]["1010"])[0][5]["cause"] == "wall"


def test_high_energy_turns_are_steps_with_their_odds():
    game = begin("federation 2028 A", "speed 16, het 2")
    first = routes(game, via=["ahead"])
    assert "breakdown" not in (first["nodes"][first["steps"]["het B"]][5] or {})
    second = routes(game, via=["ahead", "het B", "ahead", "ahead", "ahead"])
    assert second["nodes"][second["steps"]["het D"]][5]["breakdown"] == 0.333


@pytest.mark.parametrize(
    ("via", "reason", "rule"),
    [
        (["ahead"], "This move is lost to snow.", "6.3"),
        (["ahead"] * 3, "A ship leaves snow or web only straight ahead or by a turn.", "6.3"),
    ],
)
def test_a_step_that_is_barred_has_the_engines_reason(via, reason, rule):
    game = begin("orion 2015 A", snow=["2013"])
    assert routes(game)["barred"] == {}
    answer = routes(game, via=via)
    assert answer["barred"].keys() == {"slip left", "slip right"}
    assert answer["barred"]["slip left"]["reason"].endswith(reason)
    assert answer["barred"]["slip left"]["rule"] == rule


def test_an_emergency_stop_cuts_the_moves_short():
    game = begin("orion 2015 A")
    game.apply("Red", "decelerate forward")
    assert routes(game)["moves_left"] == 2


@pytest.mark.parametrize(
    ("via", "complaint"),
    [
        (["ahead", "left", "left"], "needs 5 hexes"),
        (["tumble"], "not a move"),
        (["ahead"] * 32, "not a move"),
        (["ahead"] * 33, "at most 32"),
        ("ahead", "is a list"),
        ([3], "order's text"),
    ],
)
def test_bad_waypoints_are_refused(via, complaint):
    with pytest.raises(wardroom.WardroomError, match=complaint):
        routes(begin("orion 2030 A"), via=via)
