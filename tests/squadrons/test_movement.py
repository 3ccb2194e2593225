"""Part 1 of the rules: Tyrone Newby's movement rule."""

import pytest

from squadrons.battles import IDLE, hand, hits, load, record, refused, state
from wardroom.games import watch

LONG = "1 Red move long with smoke"
MOVES = {"medium": "", **{posture: f"1 Red move {posture} with smoke" for posture in ("close", "long")}}


@pytest.mark.parametrize(("movement", "discards"), [("on", 12), ("off", 0)])
def test_1_1_twelve_cards_are_discarded_unseen(movement, discards):
    view = load(movement=movement, dud_confusion="on", red="smoke").view("Red")
    assert (view["deck"], view["discards"], view["played"]) == (16 * 8 - 12 - discards, discards, {})


def test_1_1_fixed_hands_leave_the_deck_before_the_discards():
    for seed in range(10):
        game = load(deck="card: 6in-1, 23\ncard: dud, 2\n", blue="dud dud", seed=seed)
        assert (hand(game, "Blue").count("dud"), game.view()["deck"]) == (2, 1)


def test_1_2_both_start_at_medium():
    view = load().view()
    assert (view["range"], view["postures"]) == ("medium", {"Red": "medium", "Blue": "medium"})


@pytest.mark.parametrize(
    ("enemy_was", "you", "enemy_moves", "distance"),
    [
        ("medium", "close", "close", "close"),  # the six rows of the author's table
        ("medium", "long", "long", "long"),
        ("medium", "close", "long", "medium"),
        ("medium", "long", None, "long"),
        ("medium", "close", None, "close"),
        ("long", "close", None, "medium"),
        ("close", "long", None, "medium"),  # "and so forth"
        ("long", "long", "medium", "long"),
        ("close", "close", "medium", "close"),
    ],
)
def test_1_2_the_range_table(enemy_was, you, enemy_moves, distance):
    lines = [f"2 Blue move {enemy_was} with dud"] * (enemy_was != "medium") + [f"3 Red move {you} with smoke"]
    lines += [f"3 Blue move {enemy_moves} with evade"] * bool(enemy_moves)
    end = state(";".join(lines), "smoke", "dud evade")
    assert (end["range"], end["postures"]) == (distance, {"Red": you, "Blue": enemy_moves or enemy_was})


@pytest.mark.parametrize("card", ["evade", "smoke", "dud", "confusion", "damage-control", "Damage Control"])
def test_1_3_any_reaction_card_moves_and_is_discarded(card):
    view = load(f"1 Red move close with {card}", card).view()
    assert (view["range"], view["played"]) == ("close", {card.lower().replace(" ", "-"): 1})


@pytest.mark.parametrize("posture", ["medium", "close"])
def test_1_3_any_other_posture_may_be_taken(posture):
    assert state(f"{LONG}; 3 Red move {posture} with evade", "smoke evade")["range"] == posture


@pytest.mark.parametrize(
    ("rule", "reason", "lines"),
    [
        ("1.3", "costs a reaction card", "1 Red move close with fire"),
        ("1.3", "is medium already", "1 Red move medium with smoke"),
        ("2.2", "holds no dud", "1 Red move close with dud"),
        ("1.3", "no other card", f"{LONG}; 1 Red salvo 6in-1 from Anvil at Brand"),
        ("1.3", "no other card", f"{LONG}; 1 Red discard fire"),
        ("1.3", "no other card", f"{LONG}; 1 Red reinforce"),
        ("1.3", "only card of its turn", f"1 Red salvo 6in-1 from Anvil at Brand; {LONG}"),
        ("1.3", "only card of its turn", f"1 Red reinforce; {LONG}"),
        ("1.3", "no other card", f"{LONG}; 1 Blue move close with evade; 1 Red move close with evade"),
        ("2.3", "straight after the move", "1 Blue move close with evade"),
    ],
)
def test_1_3_and_1_4_a_move_stands_alone_and_has_one_answer(rule, reason, lines):
    refused(rule, reason, lines, "smoke evade fire 6in-1 6in-1 reinforcement", "evade")


def test_1_4_a_counter_move_costs_only_the_card():
    answered = f"{LONG}; 1 Blue move close with evade"
    assert state(answered, "smoke", "evade")["hand_sizes"] == {"Red": 6, "Blue": 5}
    assert hits(state(f"{answered}; 2 Blue salvo 6in-2 from Brand at Anvil", "smoke", "evade 6in-2")) == {
        "Anvil": 2
    }


def test_1_4_the_opponent_is_asked_even_with_no_reaction_card():
    game = load(red="smoke", blue=IDLE)
    game.apply("Red", "move long with smoke")
    assert (game.waiting, game.legal("Blue")) == (["Blue"], ["pass"])


@pytest.mark.parametrize(
    ("distance", "expected"), [("close", [2, 4, 6, 8]), ("medium", [1, 2, 3, 4]), ("long", [1, 1, 1, 2])]
)
def test_1_5_the_fire_table(distance, expected):
    for printed, done in enumerate(expected, 1):
        lines = f"{MOVES[distance]}; 3 Red salvo 6in-{printed} from Anvil at Bastion"
        assert hits(state(lines, f"smoke 6in-{printed}")) == {"Bastion": done}


def test_1_5_each_attack_is_scaled_by_itself():
    two = "3 Red salvo 6in-3 from Anvil at Bastion; 3 Red salvo 6in-3 from Arrow at Bastion"
    assert hits(state(f"{LONG}; {two}", "smoke 6in-3 6in-3")) == {"Bastion": 2}
    torpedo = f"{MOVES['close']}; 3 Red torpedo 3 from Adder at Bastion"
    assert hits(state(torpedo, "smoke torpedo 3")) == {"Bastion": 6}


@pytest.mark.parametrize("critical", ["bridge", "fire"])
@pytest.mark.parametrize(("roll", "sunk"), [(1, False), (60, False), (61, True), (100, True)])
def test_1_6_plunging_fire(critical, roll, sunk):
    lines = f"{LONG}; 3 Red salvo 6in-1 from Adder at Bastion with {critical}; 3 roll plunge {roll}"
    end = state(lines, f"smoke 6in-1 {critical}")
    ship = end["ships"]["Bastion"]
    assert (ship["sunk"], end["scores"]["Red"]) == (sunk, 12 * sunk)
    assert sunk or ship["bridge"] or ship["fires"], "a ship that survives still has its critical"


@pytest.mark.parametrize(
    ("distance", "critical", "answer"),
    [
        ("close", " with fire", ""),
        ("medium", " with fire", ""),
        ("long", "", ""),
        *(("long", " with fire", f"3 Blue react {card}") for card in ("damage-control", "dud", "evade")),
    ],
)
def test_1_6_no_roll_without_a_critical_that_lands_at_long_range(distance, critical, answer):
    lines = (
        f"{MOVES[distance]}; 3 Red salvo 6in-4 from Anvil at Bastion{critical}; {answer}; 3 roll plunge 99"
    )
    refused(None, "Nothing on 3 calls for", lines, "smoke 6in-4 fire", "damage-control dud evade")


def test_1_6_the_die_has_a_hundred_sides():
    lines = f"{LONG}; 3 Red salvo 6in-1 from Adder at Bastion with fire"
    logs = [load(lines, "smoke 6in-1 fire", seed=seed).log() for seed in range(60)]
    rolls = [entry["dice"][0] for log in logs for entry in log if entry["kind"] == "plunge"]
    assert (len(rolls), min(rolls) < 10, 90 < max(rolls) <= 100) == (60, True, True)


@pytest.mark.parametrize(("turn", "seat"), [(7, "Red"), (8, "Blue"), (11, "Red")])
def test_1_7_either_squadron_may_break_off_after_three_of_its_turns(turn, seat):
    end = state(f"{LONG}; {turn} {seat} break off", "smoke")
    assert (end["over"], end["ending"], end["winners"]) == (True, "break-off", ["Red", "Blue"])


@pytest.mark.parametrize(
    ("reason", "lines"),
    [
        ("It has for 0", "7 Red break off"),
        ("It has for 2", f"{LONG}; 5 Red break off"),
        ("It has for 2", f"{LONG}; 6 Blue break off"),
        ("It has for 0", f"{LONG}; 6 Blue move close with evade; 7 Red break off"),
        ("It has for 2", f"{LONG}; 2 Blue move close with evade; 4 Blue move long with dud; 9 Red break off"),
        (
            "It has for 2",
            f"{LONG}; 4 Blue move close with evade; 5 Red pass; 6 Blue move long with dud; 11 Red break off",
        ),
        ("takes the whole turn", f"{LONG}; 7 Red salvo 6in-1 from Anvil at Brand; 7 Red break off"),
    ],
)
def test_1_7_too_soon_or_too_late(reason, lines):
    refused("1.7", reason, lines, "smoke 6in-1", "evade dud")


def test_1_7_a_move_and_its_answer_are_one_change_of_range():
    lines = "2 Blue move long with dud; 5 Red move close with smoke; 5 Blue move medium with evade; 5"
    assert state(lines, "smoke", "dud evade")["long_turns"] == {"Red": 0, "Blue": 0}
    lines = "2 Blue move long with dud; 4 Blue move medium with evade; 4 Red move long with smoke; 8 Blue break off"
    counts = [frame["long_turns"]["Blue"] for frame in watch(record(lines, "smoke", "dud evade"))[1]]
    assert counts == [0, 1, 1, 2, 2, 3, 3, 3]


@pytest.mark.parametrize(
    ("settings", "on"),
    [
        ({}, {"movement", "criticals", "dud_confusion"}),
        ({"movement": "off"}, {"criticals"}),
        ({"players": 3}, {"criticals"}),
        ({"players": 3, "dud_confusion": "on", "criticals": "off"}, {"dud_confusion"}),
        ({"dud_confusion": "off"}, {"movement", "criticals"}),
    ],
)
def test_1_8_defaults_and_the_cards_that_options_take_out(settings, on):
    view = load(**settings).view()
    assert {name for name, value in view["options"].items() if value} == on
    for option, cards in [("criticals", ["bridge", "fire"]), ("dud_confusion", ["dud", "confusion"])]:
        assert [card in view["cards"] for card in cards] == [option in on] * 2


@pytest.mark.parametrize("order", ["move long with smoke", "break off"])
def test_without_the_rule_nobody_moves(order):
    refused("2.3", "without the movement rule", f"1 Red {order}", "smoke", movement="off")
