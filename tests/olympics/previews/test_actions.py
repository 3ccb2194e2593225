"""The page's list of actions is held to the engine: what it offers is taken, and what it bars is refused."""

import random
from itertools import chain

import pytest

import wardroom
from olympics.previews.test_contact import run_to
from support.skating import record
from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.games import definition
from wardroom.olympics.fleet.sheets import fleet
from wardroom.olympics.previews.reasons import reason_for
from wardroom.olympics.systems.catalog import system_verbs
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import weapon


def preview(game, **arguments):
    return definition("olympics").previews["actions"](game.view("Red"), arguments)


def actions(game):
    return {each["id"]: each for each in preview(game)["actions"]}


def asked(game):
    return game.view("Red")["question"]


def face_off(kind, question="activity", energy="speed 0"):
    ships = f"Red {kind} 2010 B\nship: Blue federation 2308 E"
    game = wardroom.load(record(f"1.00 Red energy {energy}", "1.00 Blue energy speed 0", ship=ships))
    return run_to(game, question)


def is_taken(game, order):
    try:
        game.copy().apply("Red", order)
    except WardroomError:
        return False
    return True


def is_offered(game, action, order):
    """As it stands, or with another value in its first field."""
    firsts = [{each["name"]: value} for each in action["fields"][:1] for value, _ in each["options"]]
    verdicts = chain([action], (preview(game, action=action["id"], values=each) for each in firsts))
    return action["order"].split()[0] == order.split()[0] and any(
        each["order"].startswith(order) and not each["why_not"] for each in verdicts
    )


@pytest.mark.parametrize("kind", fleet())
def test_the_list_agrees_with_the_engine_and_leaves_out_no_legal_kind_of_order(kind):
    chance = random.Random(kind)
    games = {name: face_off(kind, name) for name in ("activity", "fire")}
    listed = actions(games["activity"]).values()
    for action in listed:
        values = {
            each["name"]: chance.choice(each["options"])[0] for each in action["fields"] if each["options"]
        }
        for verdict in (action, preview(games["activity"], action=action["id"], values=values)):
            game = games["fire" if verdict["order"].startswith("fire ") else "activity"]
            assert is_taken(game, verdict["order"]) == (verdict["why_not"] is None), verdict
    for order in games["activity"].legal("Red"):
        if order.split()[0] in system_verbs():
            assert any(is_offered(games["activity"], each, order) for each in listed), order


def test_a_shotgun_is_offered_with_a_choice_of_targets():
    ships = "Red gorn 2010 B\nship: Blue federation 2308 E\nship: Green klingon 2508 E"
    game = wardroom.load(record("1.00 Red energy speed 0, arm plasma-s 2 shotgun", ship=ships))
    run_to(game, "activity")
    action = actions(game)["Launch the plasma-S shotgun/"]
    assert action["order"] == "launch plasma-s at Blue and Green"
    assert is_taken(game, action["order"])
    assert preview(game, action=action["id"], values={"1": ""})["order"] == "launch plasma-s at Blue"


def test_a_line_of_web_is_marked_where_it_will_lie():
    game = face_off("neo-tholian", "fire", "arm web-caster 1")
    values = {"hex": "2407", "way": "D", "length": "4"}
    answer = preview(game, action="Lay web with the web caster/", values=values)
    assert "2407" in answer["hexes"]
    assert "1812" not in answer["hexes"]
    game.apply("Red", answer["order"])
    game.apply("Blue", "pass")
    (web,) = game.view("Red")["webs"]
    assert web["hexes"] == answer["marks"] == ["2407", "2408", "2409", "2410"]
    assert answer["forecast"] == f"Each hex has strength {web['strength']}."


@pytest.mark.parametrize(("question", "speed", "moves"), [("move", 31, 1), ("fire", 31, 1), ("fire", 8, 0)])
def test_a_launch_asked_for_at_another_question_finds_its_place_in_the_route(question, speed, moves):
    game = face_off("kzinti", question, f"speed {speed}, hold 0")
    while question == "move" and asked(game)["default"] != "ahead":
        game.apply("Red", "pass")
        run_to(game, "move")
    action = actions(game)["Launch a drone/Blue"]
    assert (action["moves_first"], action["next_impulse"]) == (moves, question == "fire")
    game.apply("Red", "Red orders none")
    game.apply("Red", f"route {'ahead, ' * moves}{action['order']}, ahead")
    while "Red" not in game.waiting:
        game.apply("Blue", game.view("Blue")["question"]["default"])
    assert "Red launches a drone at Blue." in [each["text"] for each in game.log()]


@pytest.mark.parametrize(
    "arguments",
    [
        {"action": ["Cloak/"]},
        {"action": "Cloak/"},
        {"action": "Launch a shuttle/", "values": []},
        {"action": "Launch a shuttle/", "values": {"radius": "1"}},
        {"action": "Launch a shuttle/", "values": {"speed": "7"}},
        {"action": "Launch a shuttle/", "values": {"facing": ["A"]}},
        {"action": "Melt snow or web/", "values": {"hex": "9999"}},
        {"action": "Melt snow or web/", "values": {"hex": 2010}},
    ],
)
def test_choices_that_were_not_offered_are_refused(arguments):
    with pytest.raises(MalformedOrder):
        preview(face_off("seltorian"), **arguments)


def test_every_arming_mode_has_a_label_in_words():
    arming = definition("olympics").catalog({})["arming"]
    labels = [each["label"] for each in arming["plasma-s"]["modes"]]
    assert labels[:5] == ["Standard", "Enveloping", "Shotgun", "Rolling delay", "Plasma-G"]
    first_version = definition("olympics").catalog({"rules": 1})["arming"]
    assert [mode["label"] for mode in first_version["plasma-s"]["modes"]] == labels[:3]
    assert all(mode["about"] for mode in arming["plasma-r"]["modes"][1:])
    assert all("=" not in each["label"] for kind in arming.values() for each in kind["modes"])


def test_a_reason_names_the_range_that_is_needed():
    ships = "Red {} 0113 B\nship: Blue federation 4213 F"
    gorn, seltorian = (
        actions(run_to(wardroom.load(record("1.00 Red energy speed 0", ship=ships.format(kind))), "activity"))
        for kind in ("gorn", "seltorian")
    )
    assert gorn["Launch plasma-S/Blue"]["why_not"] == "Its target must be within 35 hexes."
    assert seltorian["Melt snow or web/"]["why_not"] == "No snow or web lies within 10 hexes."


@pytest.mark.parametrize(
    ("kind", "action", "control"),
    [
        ("federation", "Launch a weasel/", "takes “Wild weasels” in the energy form"),
        ("federation", "Launch a suicide shuttle/Blue", "takes “Suicide shuttle” in the energy form"),
        ("federation", "Raid Blue/Blue", "which “Drop a shield” mends"),
        ("romulan-kr", "Cloak/", "which “Power the cloak” in the energy form"),
    ],
)
def test_a_reason_names_the_control_that_is_needed_and_no_typed_order(kind, action, control):
    assert control in actions(face_off(kind))[action]["why_not"]


def test_a_weapon_that_is_not_armed_names_its_field_in_the_energy_form():
    why_not = weapon("plasma-s").top_up(Gun("tube"), "")
    assert why_not == "it is not armed, which takes 3 turns of `arm plasma-s`"
    assert why_not.order == "arm plasma-s"
    assert reason_for(why_not) == "It is not armed, which takes 3 turns of “Arm Plasma-S”."


def test_the_energy_form_gives_the_cloaks_price():
    game = wardroom.new("olympics", ships=["Red romulan-kr 0113 B", "Blue gorn 4213 F"])
    limits = definition("olympics").previews["energy"](game.view("Red"), {})["limits"]
    assert next(each["help"] for each in limits["systems"] if each["name"] == "cloak").startswith("20 energy")
