"""A plan for the turn says what the real game then does, and can say all that the coach plays."""

import json
import random
import re
from pathlib import Path

import pytest

import wardroom
from support.skating import both_versions
from wardroom.core.chance import Dice
from wardroom.games import definition
from wardroom.lessons.puzzles import puzzles
from wardroom.olympics.previews.plotting import waypoints

BEST_GAME = Path(__file__).parents[3] / "examples/games/all-around.game"
FLAT_OUT = "energy speed 31, double, tractor 6"
SLALOM = ["3718", "3122", "2018", "1622"]


def preview(name, game, stops=(), **arguments):
    view = json.loads(json.dumps(game.view("Red")))
    return definition("olympics").previews[name](view, {"stops": list(stops), **arguments})


def plan(game, *stops, **arguments):
    return preview("plan", game, stops, **arguments)


def begin(ship, energy=FLAT_OUT, rival=None, **options):
    ships = [f"Red {ship}", *([f"Blue {rival}"] if rival else [])]
    game = wardroom.new(
        "olympics", ships=ships, **{"puck": "4230", "setup": "free", "storms": False} | options
    )
    if energy:
        game.apply("Red", energy)
    return game


def won(game):
    return [(point["event"], point["turn"], point["impulse"]) for point in game.view()["points"]]


def promised(scores):
    return [(score["event"], score["turn"], score["impulse"]) for score in scores]


def way_to(reach, at):
    rows, number = [], reach["best"][at]
    while number:
        rows.insert(0, reach["nodes"][number])
        number = rows[0][0]
    return rows


def offers(chances, kind):
    return {offer["order"]: offer for offer in chances["offers"] if offer["kind"] == kind}


# Waypoints


@both_versions
def test_facings_are_chosen_for_the_whole_list(rules):
    game = begin("orion 4216 E", "energy speed 31", rules=rules)
    answer = plan(game, *SLALOM)
    assert (answer["kind"], answer["problem"], answer["ghost"]) == ("safe", None, [])
    assert [step["stop"] for step in answer["steps"] if step["hex"] in SLALOM] == [0, 1, 2, 3]
    game.apply("Red", answer["order"])
    assert won(game) == promised(answer["points"]) == [("slalom", 1, 30)]


def test_the_map_may_pass_the_last_waypoint_with_another_facing():
    game = begin("orion 4216 E", "energy speed 31")
    reach = preview("reach", game, SLALOM[:3])
    assert reach["kept"] == 0
    assert any("slalom" in (notes or {}).get("points", ()) for *_, notes in way_to(reach, "1622"))


def test_a_facing_can_be_fixed_and_a_way_pinned_until_it_leads_elsewhere():
    game = begin("orion 2028 A")
    assert plan(game, "2018 B")["steps"][-1]["facing"] == "B"
    weaving = ["ahead", "slip left", "ahead", "slip right", "ahead"]
    end = plan(game, {"steps": weaving})["steps"][-1]["hex"]
    assert [step["order"] for step in plan(game, {"to": end, "way": weaving})["steps"]] == weaving
    assert plan(game, {"to": "2020", "way": weaving})["order"] == "route ahead 8"


def test_a_paid_het_is_used_where_nothing_else_will_do_or_where_it_is_asked_for():
    unpaid, paid = (
        begin("orion 2015 A", f"energy speed 12{het}", turns=1, events=["hockey"]) for het in ("", ", het 1")
    )
    assert plan(unpaid, "2022")["problem"]["reason"] == "2022 is out of safe reach this turn."
    answer = plan(paid, "2022")
    assert (answer["order"], answer["kind"], answer["safe"]) == ("route ahead, het D, ahead 7", "het", True)
    assert "2022" not in preview("reach", paid)["best"]
    assert preview("reach", paid, part="het")["kinds"]["2022"] == "het"
    assert preview("reach", unpaid, part="het")["best"] == {}
    plain, sooner = plan(paid, "2416"), plan(paid, "het 2416")
    assert (plain["kind"], sooner["kind"]) == ("safe", "het")
    assert len(sooner["steps"]) < len(plain["steps"])


def test_a_het_that_could_fail_is_risky_and_never_taken_unasked():
    game = begin("federation 2028 A", "energy speed 12, het 2", turns=1)
    first = {"steps": ["ahead", "het B", "ahead 3"]}
    assert plan(game, first, "2029")["problem"]["stop"] == 1
    answer = plan(game, first, "het 2029")
    assert (answer["kind"], answer["safe"]) == ("risky", False)
    assert [step["notes"]["breakdown"] for step in answer["steps"] if "breakdown" in step["notes"]] == [0.333]


def test_a_risky_way_takes_one_ice_roll():
    game = begin("orion 2015 A", "energy speed 12")
    assert preview("reach", game, part="risky")["kinds"]["2115"] == "risky"
    answer = plan(game, "risk 2115")
    assert [step["notes"] for step in answer["steps"]] == [{"roll": 1}]


def test_a_plan_supposes_that_every_roll_holds():
    answer = plan(
        begin("orion 2028 A"), {"steps": ["slip left", "ahead 5", *["right", "slip left", "ahead 3"] * 4]}
    )
    assert answer["problem"] is None
    assert [step["facing"] for step in answer["steps"] if "roll" in step["notes"]] == list("ABCDE")


def test_a_snowballs_middle_is_offered_at_the_price_of_the_puck():
    game = begin("orion 2022 A", "energy speed 16, tractor 3", puck="2025", snow=["2016"])
    assert "2016" not in preview("reach", game, ["grab"])["best"]
    costly = preview("reach", game, ["grab"], part="costly")
    assert costly["titles"][costly["kinds"]["2016"]] == "Drops the puck"
    answer = plan(game, "grab", "2016")
    assert (answer["kind"], answer["safe"], answer["steps"][-1]["holding"]) == ("drop", False, False)


def test_waypoints_run_on_into_the_next_turn():
    game = begin("orion 2028 A", "energy speed 10")
    answer = plan(game, "2022", "2412", "grab")
    assert (answer["moves_left"], answer["ghost"][-1]["hex"]) == (0, "2412")
    assert answer["rest"] == [{"to": "2412"}, {"steps": ["tractor puck"]}]
    game.apply("Red", answer["coast"]["order"] if answer["coast"] else answer["order"])
    again = plan(game, answer["rest"][0], energy="energy speed 10")
    assert again["steps"][-1]["impulse"] == answer["ghost"][-1]["impulse"]
    assert plan(begin("orion 2028 A", "energy speed 10", turns=1), "2412")["ghost"] == []


def test_a_list_that_is_too_hard_is_cut_short_and_says_so(monkeypatch):
    monkeypatch.setattr(waypoints, "FIRST_EFFORT", 1000)
    monkeypatch.setattr(waypoints, "EFFORT", 1000)
    answer = plan(begin("orion 2115 A"), "2112", "2115")
    assert (answer["order"], answer["problem"]["stop"]) == ("route ahead 3", 1)
    assert "wind too much" in answer["problem"]["reason"]


def test_the_wall_is_never_called_safe_nor_warned_of_before_anything_is_plotted():
    game = begin("orion 0115 F")
    assert preview("reach", game)["best"] == {}
    assert set(preview("reach", game, part="costly")["kinds"].values()) == {"wall"}
    answer = plan(game, "1010")
    assert (answer["title"], answer["safe"]) == ("Hits the wall", False)
    assert plan(game)["coast"]["warning"] is None
    assert (
        "hits the wall from impulse 16: 85 damage" in plan(begin("orion 2015 A"), "2010")["coast"]["warning"]
    )


def test_a_pole_and_deep_snow_are_not_called_safe():
    game = begin("orion 2015 A", "energy speed 16", snow=["2009"] * 7)
    reach = preview("reach", game)
    for at, kind in reach["kinds"].items():
        hits = {hit["cause"] for *_, notes in way_to(reach, at) for hit in (notes or {}).get("hits", ())}
        assert (kind == "safe") == (not hits)
    assert set(reach["kinds"].values()) == {"safe", "pole", "snow"}
    at_pole = next(at for at, kind in reach["kinds"].items() if kind == "pole")
    assert [(answer["title"], answer["safe"]) for answer in (plan(game, at_pole), plan(game, "2010"))] == [
        ("Hits a pole", False),
        ("Hits deep snow", False),
    ]


@pytest.mark.parametrize("plot", ["speed 0, speed 8 from 9", "speed 4, speed 0 from 9, speed 8 from 17"])
def test_a_way_with_a_het_ends_at_its_waypoint_though_the_ship_halts(plot):
    game = begin("orion 2015 A", f"energy {plot}, het 1", ice=False)
    ends = sorted(preview("reach", game, part="het")["best"])
    assert len(ends) > 20
    assert [plan(game, f"het {at}")["steps"][-1]["hex"] for at in ends] == ends


# Before the energy is given


@pytest.mark.parametrize("rival", [None, "gorn 4230 F"])
def test_an_energy_form_has_its_map_and_its_plan_with_no_storm(rival):
    game = begin("orion 4216 E", None, rival, storms=True)
    slow, fast = (preview("reach", game, energy=f"energy speed {speed}")["gates"] for speed in (8, 31))
    assert slow["slalom"] == [None, None, None, 20]
    assert None not in fast["slalom"]
    assert promised(plan(game, *SLALOM, energy="energy speed 31")["points"]) == [("slalom", 1, 30)]
    assert preview("reach", game, energy="energy speed 0")["best"] == {}
    assert plan(game, "3718", energy="energy speed 0")["problem"]["stop"] == 0


# The puck


def test_a_shot_in_mid_route_has_its_path_and_the_impulse_of_its_goal():
    game = begin("orion 0113 B", puck="0113")
    carry = plan(game, "grab", "ahead 8")
    shots = offers(carry["steps"][4]["next"], "shoot")
    assert [order for order, shot in shots.items() if shot["goal"]] == ["release puck B 31"]
    answer = plan(game, "grab", "ahead 4", "shoot B 31", "1515")
    shot = shots["release puck B 31"]
    assert [mark["hex"] for mark in answer["puck"][5:]] == shot["path"]
    assert [mark["held"] for mark in answer["puck"][1:6]] == [True] * 4 + [False]
    game.apply("Red", answer["coast"]["order"])
    assert won(game)[:1] == promised(answer["points"]) == promised([shot["goal"]]) == [("hockey", 1, 12)]
    assert game.view()["units"]["puck"]["hex"] == shot["path"][-1]


@pytest.mark.parametrize(
    ("energy", "drawn", "left"), [("speed 8", "1", "3"), ("speed 8, tractor 1", None, "4")]
)
def test_a_plan_says_what_a_grab_takes_from_the_batteries(energy, drawn, left):
    game = begin("orion 0113 B", f"energy {energy}", puck="0113")
    answer = plan(game, "grab", "ahead 1")
    assert [step["batteries"] for step in answer["steps"]] == [drawn, None]
    game.apply("Red", answer["order"])
    assert game.view("Red")["own"]["Red"]["batteries"] == left


def test_a_late_shot_scores_in_the_next_turn_unless_there_is_none():
    stops = "grab", "ahead 8", "shoot B 8"
    game = begin("orion 0113 B", "energy speed 8, tractor 1", puck="0113")
    answer = plan(game, *stops)
    game.apply("Red", answer["coast"]["order"])
    game.apply("Red", "energy speed 8")
    game.apply("Red", "route coast")
    assert won(game) == promised(answer["points"]) == [("hockey", 2, 12)]
    assert (
        plan(begin("orion 0113 B", "energy speed 8, tractor 1", puck="0113", turns=1), *stops)["points"] == []
    )


def test_a_bump_and_a_swing_are_offered_where_they_can_be_made():
    game = begin("orion 0113 B", "energy speed 4, tractor 1", puck="0312")
    assert [bool(offers(step["next"], "bump")) for step in plan(game, "ahead 3")["steps"]] == [
        False,
        True,
        False,
    ]
    assert plan(game, "ahead", "bump B 4")["problem"]["stop"] == 1
    game.apply("Red", plan(game, "ahead 2", "grab")["coast"]["order"])
    answer = plan(game, "swing A", "ahead", energy="energy speed 8, tractor 3")
    assert offers(answer["start"], "swing")["rotate puck A"]["path"] == [answer["steps"][0]["puck"]]
    game.apply("Red", "energy speed 8, tractor 3")
    game.apply("Red", answer["order"])
    assert game.view()["units"]["puck"]["hex"] == answer["steps"][-1]["puck"]


def test_a_plan_can_be_tried_while_a_puck_that_was_knocked_loose_waits_for_its_bump():
    game = wardroom.load("""
        game: olympics
        setup: free
        storms: off
        ship: Red federation 2220 A
        ship: Blue federation 2218 D
        puck: 2318

        1.00 Red energy speed 4
        1.00 Blue energy tractor 1
        1.01 Blue tractor puck
        1.02 Red fire photon 4 at Blue
        1.02 roll fire Red 1 1 1 1
        1.02 waiting bump Red
    """)
    assert "knocked the puck loose" in game.view("Red")["question"]["prompt"]
    assert plan(game, "2216")["order"] == "route ahead 4"


def test_what_is_barred_has_its_reason():
    start = plan(begin("orion 2015 A"), "ahead", "left")["steps"][-1]["next"]
    assert start["moves"] == ["ahead", "slip left", "slip right"]
    assert "out of reach" in start["barred"]["grab"]
    assert "no energy" in start["barred"]["het"]
    assert "needs 5 hexes" in start["barred"]["left"]


@pytest.mark.parametrize("seed", range(12))
def test_any_string_of_offers_is_played_by_its_route_at_just_those_points(seed, monkeypatch):
    fair, pick = Dice.throw, random.Random(seed)
    monkeypatch.setattr(
        Dice, "throw", lambda dice, *roll: 1 if roll[2] in ("ice", "breakdown") else fair(dice, *roll)
    )
    energy = f"energy speed {pick.choice([9, 14, 20])}, double, het 2, tractor 9"
    rival = "gorn 4230 A" if seed % 2 else None
    game = begin("orion 1812 F", energy, rival, puck="1611", snow=["1408"], rules=1 + seed // 2 % 2)
    if rival:
        game.apply("Red", "orders none")
        game.apply("Blue", "energy speed 0")
        game.apply("Blue", "orders none")
        game.apply("Blue", "route coast")
        for _ in range(seed // 2):  # to the questions of the move, of activity and of fire
            game.apply("Red", game.view("Red")["question"]["default"])
    steps, answer = [], plan(game)
    for _ in range(12):
        chances = answer["steps"][-1]["next"] if steps else answer["start"]
        choices = chances["moves"] + [offer["order"] for offer in chances["offers"]]
        if choices:
            steps.append("tractor puck" if "tractor puck" in choices else pick.choice(choices))
            answer = plan(game, {"steps": steps})
    assert answer["problem"] is None
    start = len(game.log("Red"))
    game.apply("Red", answer["order"])
    given = re.findall(
        r"(?m)^1\.(\d+) Red ((?:left|right|slip|het|tractor|release|bump).*)", game.record("Red")
    )
    assert [(int(impulse), order) for impulse, order in given] == [
        (step["impulse"], step["order"]) for step in answer["steps"] if step["order"] != "ahead"
    ]
    moved = [
        (entry["impulse"], entry["hex"])
        for entry in game.log("Red", start)
        if entry["kind"] == "move" and entry["unit"] == "puck"
    ]
    assert moved == [(mark["impulse"], mark["hex"]) for mark in answer["puck"][1 : len(moved) + 1]]
    assert game.view()["units"]["Red"]["hex"] == answer["steps"][-1]["hex"]


def test_the_coachs_best_game_can_be_planned_with_nothing_but_what_is_on_offer():
    record = BEST_GAME.read_text("utf-8")
    best = wardroom.load(record)
    game = wardroom.new("olympics", ships=["orion"], seed=5)
    game.apply("Red", re.search("Red (place .*)", record)[1])
    points = []
    for energy, route in zip(
        re.findall("Red (energy .*)", record), re.findall("planned route (.*), coast", record), strict=True
    ):
        game.apply("Red", energy)
        answer = plan(game, *route.split(", "))
        for chances, step in zip(
            [answer["start"], *(step["next"] for step in answer["steps"])], answer["steps"], strict=False
        ):
            on_offer = chances["moves"] + [offer["order"] for offer in chances["offers"]]
            assert step["order"].rstrip("0123456789") in [order.rstrip("0123456789") for order in on_offer]
        points += [(score["turn"], score["event"]) for score in answer["points"]]
        game.apply("Red", answer["coast"]["order"])
    assert game.scores == best.scores
    assert sorted(set(points)) == sorted((turn, event) for event, turn, _ in won(best))


# Events


@both_versions
@pytest.mark.parametrize(
    ("event", "ship", "options"),
    [
        ("slalom", "orion 4216 E", {}),
        ("bobsled", "orion 0415 B", {}),
        ("figure-skating", "orion 2015 C", {}),
        ("ski-jumping", "orion 2015 C", {"snow": ["3020"]}),
        ("hockey", "orion 2025 A", {"puck": "2015"}),
        ("hockey", "orion 2025 A", {"puck": "2025"}),
        ("speed-skating", "orion 0427 B", {"events": ["speed-skating"]}),
        ("ice-dancing", "orion 1507 B", {"events": ["ice-dancing"]}),
        ("giant-slalom", "orion 0508 C", {"events": ["giant-slalom"]}),
    ],
)
def test_the_way_to_an_event_is_safe_and_wins_it(event, ship, options, rules):
    game = begin(ship, f"{FLAT_OUT}, het 1", rules=rules, **options)
    answer = plan(game, {"earn": event})
    assert (answer["problem"], answer["safe"]) == (None, True)
    assert event in [score["event"] for score in answer["points"]]
    game.apply("Red", answer["coast"]["order"])
    assert event in [name for name, _, _ in won(game)]


def test_a_goal_may_be_shot_from_inside_a_snowball():
    game = puzzles()["rebound-1"].lesson.start()
    answer = plan(game, "earn bank-shot")
    assert (answer["safe"], answer["steps"][-1]["hex"] in game.view()["snow"]) == (True, True)
    game.apply("Red", answer["coast"]["order"])
    assert won(game) == promised(answer["points"]) == [("bank-shot", 1, 32)]


def test_with_no_energy_for_a_beam_a_goal_comes_from_a_bump():
    game = begin("orion 0113 B", "energy speed 31, fire control off", puck="0710")
    assert plan(game, "earn hockey")["order"] == "route ahead 6, bump B 31"


@pytest.mark.parametrize(
    ("event", "energy", "reason"),
    [
        ("bobsled", FLAT_OUT, "Bobsled: it takes at least 39 moves from there, with 31 moves left."),
        (
            "slalom",
            FLAT_OUT,
            "Slalom: no way in the 31 moves left avoids both the wall and a roll that could fail.",
        ),
        ("ski-jumping", FLAT_OUT, "Ski jumping: no snow lies on the rink."),
        (
            "hockey",
            "energy speed 9",
            "Hockey: no safe way was found to the puck and then to a goal in the 9 moves left.",
        ),
    ],
)
def test_an_event_out_of_reach_says_why(event, energy, reason):
    answer = plan(begin("orion 2115 B", energy), {"earn": event})
    assert (answer["problem"]["reason"], answer["order"]) == (reason, None)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"stops": "1207"}, "is a list"),
        ({"stops": ["ahead"] * 65}, "at most 64"),
        ({"stops": [7]}, "A stop has"),
        ({"stops": [{"to": "1207", "steps": []}]}, "A stop has"),
        ({"stops": [{"to": 1207}]}, "as text"),
        ({"stops": ["4399"]}, "not a hex"),
        ({"stops": ["1207 G"]}, "not a direction"),
        ({"stops": [{"to": "1207", "by": "air"}]}, "`het` or `risky`"),
        ({"stops": ["earn luge"]}, "no event"),
        ({"stops": ["coast"]}, "no stop"),
        ({"stops": ["fly"]}, "not an order"),
        ({"energy": None}, "`energy` is needed"),
        ({"energy": "left"}, "`energy` is needed"),
        ({"energy": "energy speed 31, het 4"}, "warp"),
        ({"part": []}, "`part` is"),
    ],
)
def test_bad_arguments_are_refused(arguments, complaint):
    view = begin("orion 2015 A", None).view("Red")
    with pytest.raises(wardroom.WardroomError, match=complaint):
        definition("olympics").previews["reach"](view, {"energy": "energy speed 9"} | arguments)
