"""What a review says was missed, the lines that it draws, and its verdict on a second try."""

import pytest

import wardroom
from support.coach_jobs import finish
from wardroom.bots.advice import Advice
from wardroom.bots.olympics import missed
from wardroom.bots.olympics import review as olympics
from wardroom.bots.review.moments import position
from wardroom.bots.squadrons import missed as in_battle
from wardroom.core import referee
from wardroom.core.errors import WardroomError

EFFORT = 10_000
COAST = "route coast"


def rink(ship, puck="0130", **options):
    settings = {"setup": "free", "storms": False, "turns": 1, **options}
    return wardroom.new("olympics", 1, ships=[f"orion {ship}"], puck=puck, **settings)


def after(start, *orders):
    game = start.copy()
    for order in orders:
        game.apply("Red", order)
    while not game.over and game.view("Red")["question"]["name"] != "energy":
        game.apply("Red", COAST)
    return game


def scripted(*orders):
    """A coach that gives these orders, and then coasts."""
    left = iter(orders)

    def advise(view, legal):
        yield from ()
        return Advice(next(left, COAST), 0, "")

    return advise


def explained(start, advised, taken):
    return finish(missed.explain(start, after(start, *taken), "Red", scripted(*advised)))


def marks(line):
    return [(mark["kind"], mark["impulse"], mark["hex"]) for mark in line["marks"]]


def test_a_shot_and_its_goal_are_named_and_marked():
    energy = "energy speed 8, tractor 15"
    shot = "route tractor puck, ahead, release puck B 8, coast"
    found = explained(rink("0910 B", puck="0908"), [energy, shot], [energy])
    assert found["idea"] == "shot"
    assert found["missed"] == "You missed hockey, which the coach's line wins with a shot on impulse 4."
    advised, taken = found["lines"]["advised"], found["lines"]["taken"]
    assert marks(advised) == [("shot", 4, "1009"), ("mishap", 12, "1208"), ("point", 12, "1206")]
    assert (advised["points"], taken["points"]) == (1, 0)
    assert advised["energy"] == "Red pays for speed 8 and the tractor beam."


def test_a_goal_off_the_wall_is_a_rebound():
    start = rink("0604 B", puck="0602", events="none", own_events=["curling nets 1201-1204 3001-3004"])
    energy = "energy speed 16, tractor 15"
    found = explained(start, [energy, "route tractor puck, ahead, release puck B 16, coast"], [energy])
    assert found["idea"] == "rebound"
    assert "a shot off the wall" in found["missed"]


def test_a_high_energy_turn_is_marked_where_it_was_made():
    found = explained(
        rink("2020 B"), ["energy speed 8, het 1", "route ahead, het E, coast"], ["energy speed 4"]
    )
    assert (found["idea"], found["missed"]) == (
        "het",
        "You missed figure skating, which the coach's line wins at speed 8 with a high-energy turn on impulse 8.",
    )
    assert marks(found["lines"]["advised"])[0] == ("het", 8, "2120")


@pytest.mark.parametrize(
    ("options", "advised", "taken", "idea"),
    [
        ({"snow": "2012"}, ["energy speed 12"], ["energy speed 0"], "snow"),
        ({"snow": "2012"}, ["energy speed 8, speed 14 from 9"], ["energy speed 2"], "speed-change"),
        (
            {"events": "none", "own_events": ["dash gates 2113-2115"]},
            ["energy speed 8", "route ahead 2, slip right, coast"],
            ["energy speed 8"],
            "slip",
        ),
    ],
)
def test_the_idea_is_what_the_coach_did_and_the_player_did_not(options, advised, taken, idea):
    assert explained(rink("2017 A", **options), advised, taken)["idea"] == idea


def test_a_better_start_is_named_and_marked():
    start = wardroom.new("olympics", 1, ships=["orion"], puck="4230", turns=1, storms=False, snow="0512")
    found = explained(start, ["place 0114 B", "energy speed 12"], ["place 0101 C", "energy speed 12"])
    assert "wins from a start in 0114 by ploughing through snow" in found["missed"]
    assert marks(found["lines"]["taken"]) == [("start", 0, "0101")]


def test_with_no_point_missed_a_needless_crash_is_the_fault():
    found = explained(rink("2004 A"), ["energy speed 2"], ["energy speed 4"])
    assert (
        found["missed"]
        == "Your line has a crash into the wall on impulse 32, which the coach's does without."
    )


@pytest.mark.parametrize(("shield", "is_blamed"), [("", True), (", reinforce 1=2", False)])
def test_a_pole_is_the_fault_only_if_it_does_harm(shield, is_blamed):
    found = explained(rink("0612 D"), ["energy speed 1"], [f"energy speed 2{shield}"])
    assert "pole" in [entry["kind"] for entry in found["lines"]["taken"]["log"]]
    assert ("a knock from a pole" in found["missed"]) == is_blamed


def test_no_point_is_claimed_that_the_line_does_not_win():
    found = explained(rink("2015 A"), ["energy speed 2"], ["energy speed 3"])
    assert found["missed"].endswith("with these dice it earns no more.")


def test_among_rivals_the_coachs_line_meets_the_orders_that_they_gave():
    ships = ["Red orion 1015 A", "Blue gorn 3015 A"]
    start = wardroom.new("olympics", 1, ships=ships, setup="free", storms=False, turns=1, tiebreak="shared")
    played = start.copy()
    played.apply("Red", "energy speed 0")
    played.apply("Blue", "energy speed 6")
    played.apply("Blue", "route ahead 2, slip right, coast")
    while not played.over:
        played.apply(played.waiting[0], COAST)
    lines = finish(missed.explain(start, played, "Red", scripted("energy speed 3")))["lines"]
    moves = {
        (name, unit): [
            entry["hex"] for entry in line["log"] if (entry["kind"], entry.get("unit")) == ("move", unit)
        ]
        for name, line in lines.items()
        for unit in ("Red", "Blue")
    }
    assert moves["advised", "Blue"] == moves["taken", "Blue"]
    assert moves["taken", "Blue"][-1].startswith("31")
    assert (len(moves["advised", "Red"]), len(moves["taken", "Red"])) == (3, 0)


@pytest.mark.usefixtures("compiled")
def test_a_second_try_is_blamed_until_it_is_as_good_as_the_coachs():
    game = wardroom.new("olympics", 1, ships=["orion 0113 B"], puck="0113", turns=1, storms=False)
    game = after(game, "energy speed 0")
    worst = finish(olympics.review(game, "Red", EFFORT))["costly"][0]
    assert worst["missed"].startswith("You missed")
    again = position(game, "Red", worst["moment"])
    with pytest.raises(WardroomError):
        finish(olympics.recheck(again, "Red", worst["moment"], EFFORT))
    assert (
        finish(olympics.recheck(after(again, "energy speed 0"), "Red", worst["moment"], EFFORT))["loss"] >= 1
    )

    again.apply("Red", worst["better"]["order"])
    coach = wardroom.bots.make("olympics", "coach", 1, effort=EFFORT)
    while not again.over:
        again.apply("Red", coach.choose(again.view("Red"), again.legal("Red")))
    assert again.scores["Red"] == worst["lines"]["advised"]["points"]
    assert finish(olympics.recheck(again, "Red", worst["moment"], EFFORT)) == {"loss": 0}


@pytest.mark.parametrize(
    ("question", "better", "played", "idea", "words"),
    [
        ("turn", "move close with evade", "pass", "move", "You held your course"),
        ("turn", "pass", "move long with evade", "move", "You changed heading"),
        ("counter", "move close with evade", "move long with evade", "counter-move", "another heading"),
        ("turn", "break off", "pass", "break-off", "You fought on"),
        ("turn", "pass", "break off", "break-off", "You broke off"),
        ("turn", "salvo 14in-3 from Iowa at Takao", "pass", None, "a shot at Takao"),
        ("turn", "salvo 14in-3 from Iowa at Takao", "salvo 14in-3 from Iowa at Atago", None, "than Atago"),
    ],
)
def test_a_lapse_in_battle_names_its_idea(question, better, played, idea, words):
    game = wardroom.load(
        "game: squadrons\nsquadron: Red Iowa\nsquadron: Blue Takao, Atago\n1 waiting turn Red"
    )
    orders = (referee.read_order(game, "Red", text) for text in (better, played))
    found = in_battle.explain({"question": {"name": question}}, *orders)
    assert found["idea"] == idea
    assert words in found["missed"]
