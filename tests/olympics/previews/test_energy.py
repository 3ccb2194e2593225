import random

import pytest

import wardroom
from support.skating import record
from wardroom.games import definition
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.systems.panels import BANKS, CHARGE, Charge

SHIPS = [each["id"] for each in definition("olympics").catalog({})["ships"] if not each["craft"]]


def preview(game, **arguments):
    return definition("olympics").previews["energy"](game.view("Red"), arguments)


def fresh(ship="orion"):
    return wardroom.new("olympics", ships=[f"{ship} 0113 B"], puck="0113", storms=False, seed=0)


def duel(ship, **options):
    ships = [f"{ship} 2628 A", "federation 2608 D"]
    return wardroom.new("olympics", ships=ships, setup="free", puck="0101", storms=False, seed=0, **options)


def next_turn(game, *orders):
    """Red gives these as soon as it can, and everything else is the default."""
    turn, left = game.view()["turn"], list(orders)
    while game.view()["turn"] == turn:
        seat = game.waiting[0]
        question = game.view(seat)["question"]
        is_due = seat == "Red" and left and (question["name"] == "fire") == left[0].startswith("fire")
        game.apply(seat, left.pop(0) if is_due else question["default"])


def test_a_speed_fills_the_form_and_says_what_is_left():
    answer = preview(fresh(), speed=20)
    assert answer["order"] == "energy speed 20, het 1, tractor 1, reinforce 1=10 2=5 6=5"
    assert answer["words"][0] == "20 moves, with 4 hexes between turns."
    assert answer["words"][-1] == "5 1/3 of 27 energy is left."


def test_speed_1_needs_no_hexes_between_turns():
    assert preview(fresh(), speed=1)["words"][0] == "1 move, free to turn at once."


@pytest.mark.parametrize(("rules", "speed", "warns"), [(2, 3, True), (2, 4, False), (1, 3, False)])
def test_the_form_warns_of_a_speed_that_would_leave_the_ship_in_snow(rules, speed, warns):
    game = wardroom.new(
        "olympics", ships=["orion 0113 B"], snow=["0113", "0113"], puck="3020", storms=False, rules=rules
    )
    why = f"At speed {speed} it cannot get out: it must lose 4 moves within 32 impulses, which takes speed 4."
    assert (why in preview(game, speed=speed)["words"]) == warns


def test_the_form_names_a_load_that_is_not_standard():
    game = duel("gorn")
    form = preview(game, speed=8)["form"] | {"arm": [{"weapon": "plasma-s", "number": 1, "mode": "delay"}]}
    assert "Rolling delay: 1 plasma-S tube." in preview(game, form=form)["words"]


def test_the_filled_form_drains_batteries_only_for_speed_and_what_is_loaded():
    answer = preview(duel("federation"), speed=31)
    assert (answer["form"]["tractor"], answer["form"]["hold"]) == (0, None)
    assert answer["words"][-1] == "That takes all 38 energy, and 1 from the batteries."


@pytest.mark.parametrize("ship", SHIPS)
def test_with_a_rival_every_ship_keeps_its_loads_and_its_batteries_in_version_1(ship):
    game = duel(ship, budget=500, rules=1)
    before = game.view("Red")["own"]["Red"]
    answer = preview(game)
    game.apply("Red", answer["order"])
    game.apply("Blue", "energy speed 0")
    after = game.view("Red")["own"]["Red"]
    assert (after["guns"], after["batteries"]) == (before["guns"], before["batteries"])
    assert (answer["form"]["arm"], answer["form"]["speed"] >= 20) == ([], True)


@pytest.mark.parametrize("ship", SHIPS)
def test_with_a_rival_every_ship_keeps_its_loads_and_arms_some_that_start_empty(ship):
    game = duel(ship, budget=500)
    before = game.view("Red")["own"]["Red"]
    answer = preview(game)
    game.apply("Red", answer["order"])
    game.apply("Blue", "energy speed 0")
    after = game.view("Red")["own"]["Red"]
    loads = [(old["load"], new["load"]) for old, new in zip(before["guns"], after["guns"], strict=True)]
    unready = [(old, new) for old, new in loads if old.startswith(("empty", "arming"))]
    assert all(old == new for old, new in loads if (old, new) not in unready)
    assert not unready or any(new.startswith("armed") for _, new in unready)
    assert (after["batteries"], answer["form"]["speed"] >= 20) == (before["batteries"], True)


@pytest.mark.parametrize(
    ("ship", "weapons"),
    [
        ("hydran", ", hold 0"),
        ("seltorian", ", arm web-breaker 2"),
        ("andromedan", ", hold 0, arm displacement 1"),
    ],
)
def test_a_lone_ship_holds_only_what_it_can_use(ship, weapons):
    answer = preview(fresh(ship))
    assert answer["order"].replace(", reinforce 1=10 2=5 6=5", "") == f"energy speed 31, tractor 1{weapons}"
    assert any("nothing to shoot at" in each for each in answer["words"]) == ("hold 0" in weapons)


def test_a_lone_seltorian_arms_its_breakers_and_nothing_else():
    game = wardroom.load(
        record("1.00 Red energy speed 20", "1.01 Red route coast", ship="Red seltorian 0128 B")
    )
    assert preview(game)["form"]["arm"] == [{"weapon": "web-breaker", "number": 2, "mode": ""}]


def test_a_lone_biathlete_charges_its_phasers():
    game = wardroom.new("olympics", ships=["orion 0113 B"], biathlon=True, seed=0)
    game._state.ships["Red"].capacitor_room = 6 * POINT
    assert preview(game)["form"]["capacitor"] == 6


def test_arming_that_takes_three_turns_is_begun_and_seen_through():
    game = duel("gorn")
    next_turn(game, "energy speed 10", *["launch plasma-s at Blue"] * 2)
    for _ in range(3):
        answer = preview(game)
        assert {"weapon": "plasma-s", "number": 2, "mode": ""} in answer["form"]["arm"]
        next_turn(game, answer["order"], "decelerate")
    assert [gun["load"] for gun in game.view("Red")["own"]["Red"]["guns"][:4]] == ["armed"] * 4


@pytest.mark.parametrize(
    ("ship", "orders", "form", "words"),
    [
        ("hydran", ["fire fusion 2 at Blue"], None, "2 heavy weapons must cool for this turn."),
        ("hydran", [], {"hold": 1}, "To save power, it unloads 1 heavy weapon."),
        ("lyran", ["esg 0"], {"arm": []}, "1 heavy weapon will have nothing stored."),
        ("romulan-kr", ["cloak on"], {}, "The cloak is not paid for, so it goes off."),
    ],
)
def test_the_words_say_what_becomes_of_weapons_and_systems(ship, orders, form, words):
    game = duel(ship)
    next_turn(game, "energy speed 0" + ", cloak" * ("cloak on" in orders), *orders)
    assert words in preview(game, **({} if form is None else {"form": form}))["words"]


def test_full_panels_stay_reinforced():
    game = duel("andromedan")
    ship = game._state.ships["Red"]
    CHARGE.put(ship, Charge((7 * ship.boxes[BANKS[0]], 0)))
    assert preview(game)["form"]["systems"] == {"panels": ""}
    assert any("will spill" in each for each in preview(game, form={})["words"])


def test_a_cloak_and_a_weasel_that_are_in_use_are_paid_for_again():
    game = duel("romulan-kr")
    next_turn(game, "energy speed 0, cloak, weasel 1", "cloak on")
    assert preview(game)["form"]["systems"] == {"cloak": "", "weasel": "1"}


@pytest.mark.parametrize(("craft", "speed"), [("shuttle", 6), ("stinger-1", 12), ("stinger-2", 15)])
def test_a_craft_is_offered_its_top_speed(craft, speed):
    game = wardroom.new("olympics", ships=[f"{craft} 0113 B"], fighters_only=True, puck="0113", seed=0)
    assert preview(game)["order"] == f"energy speed {speed}"


@pytest.mark.parametrize("seed", range(30))
def test_every_offered_speed_gives_an_order_that_applies(seed):
    game, pick = (
        wardroom.new("olympics", ships=[("orion", "federation")[seed % 2]], seed=seed),
        random.Random(seed),
    )
    while not game.over:
        if game.view("Red")["question"]["name"] == "energy":
            top = preview(game)["limits"]["top_speed"]
            for speed in {0, top // 2, top}:
                answer = preview(game, speed=speed)
                assert preview(game, form=answer["form"]) == answer
                game.copy().apply("Red", answer["order"])
            assert top == 31 or not preview(game, speed=top + 1)["legal"]
        game.apply("Red", pick.choice(game.legal("Red")))


@pytest.mark.parametrize(
    ("form", "complaint"),
    [({"speed": 31, "hets": 2}, "add `double`"), ({"speed": 40}, "0 to 31"), ({"tractor": -1}, "0 to 999")],
)
def test_an_illegal_form_is_answered_with_the_reason(form, complaint):
    answer = preview(fresh(), form=form)
    assert not answer["legal"]
    assert complaint in answer["error"]


@pytest.mark.parametrize(
    "form", [None, {"speed": "9"}, {"warp": 1}, {"changes": [1]}, {"reinforce": [[]]}, {"hets": True}]
)
def test_a_form_of_the_wrong_shape_is_refused(form):
    with pytest.raises(wardroom.MalformedOrder, match="energy form"):
        preview(fresh(), form=form)


def test_the_form_says_what_a_part_paid_het_still_needs():
    enough, short = (preview(fresh(), form={"het_part": 2, "reserve": reserve}) for reserve in (2, 1))
    assert (enough["order"], enough["limits"]["het_part"]) == ("energy speed 0, het part 2, reserve 2", 3)
    assert "The part-paid high-energy turn takes 1 1/3 reserve warp when it is made." in enough["words"]
    assert any("keeps too little" in line for line in short["words"])
    assert preview(duel("orion", rules=1))["limits"]["het_part"] == 0


def test_what_was_entered_stays_and_the_rest_is_filled_in_around_it():
    entered = {"hets": 2, "changes": [{"impulse": 11, "speed": 31}]}
    answer = preview(fresh(), speed=26, entered=entered)
    assert answer["order"] == (
        "energy speed 26, speed 31 from 11, double, het 2, tractor 1, reinforce 1=10 2=5 6=5"
    )
    assert preview(fresh(), speed=20, entered={"hets": 0})["form"]["hets"] == 0


@pytest.mark.parametrize("speed", [0, 8, 14])
def test_an_overload_outlasts_a_change_of_speed(speed):
    arm = [{"weapon": "photon", "number": 2, "mode": "overload"}]
    answer = preview(duel("federation"), speed=speed, entered={"arm": arm})
    assert (answer["legal"], answer["form"]["speed"], answer["form"]["arm"]) == (True, speed, arm)


@pytest.mark.parametrize(
    ("entered", "reason"),
    [
        ({"tractor": 90}, "energy"),
        ({"hets": -1}, "whole number"),
        ({"changes": [{"impulse": 2, "speed": 12}]}, "impulses 4 to 28"),
        ({"arm": [{"weapon": "spoon", "number": 1, "mode": ""}]}, "spoon"),
    ],
)
def test_entries_that_cannot_be_met_come_back_with_the_reason(entered, reason):
    answer = preview(fresh(), speed=10, entered=entered)
    assert not answer["legal"]
    assert reason in answer["error"]
    assert {name: answer["form"][name] for name in entered} == entered


def test_the_budget_tells_warp_from_impulse_and_the_form_recalls_last_turn():
    game = fresh()
    answer = preview(game, speed=18)
    sources = [answer["budget"][name] for name in ("warp", "warp_spent", "impulse", "reactors")]
    assert (sources, answer["last"]) == (["24", "15 1/3", "3", "0"], None)
    next_turn(game, "energy speed 4, het 1")
    assert (preview(game)["last"]["speed"], preview(game)["last"]["hets"]) == (4, 1)


def test_the_words_name_an_overload_that_is_held_over():
    game = duel("federation")
    next_turn(game, "energy speed 0, arm photon 2 overload")
    assert "Still overloaded: 2 photons." in preview(game, speed=0)["words"]


def test_the_form_knows_which_tubes_are_loaded():
    game = duel("federation")
    assert [kind["loaded"] for kind in preview(game)["limits"]["armable"]] == [4]
    next_turn(game, "energy speed 0, arm photon 4", "fire photon 1 at Blue")
    assert [(kind["loaded"], kind["number"]) for kind in preview(game)["limits"]["armable"]] == [(3, 4)]


@pytest.mark.parametrize("ship", SHIPS)
def test_a_change_of_load_starts_from_a_legal_form(ship):
    game = duel(ship)
    for kind in preview(game)["limits"]["armable"]:
        plain = [{"weapon": kind["weapon"], "number": kind["number"], "mode": ""}]
        assert preview(game, speed=0, entered={"arm": plain})["error"] is None
