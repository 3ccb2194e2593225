"""Rules 2.2 to 2.7: turns, attacks, reactions, criticals and reinforcements."""

import pytest

from squadrons.battles import IDLE, hand, hits, load, refused, state

SHOT = "1 Red salvo 6in-3 from Anvil at Bastion"
BURNING = f"{SHOT} with fire"


def test_2_2_a_hand_is_refilled_at_the_end_of_its_owners_turn():
    answered = f"{SHOT}; 1 Blue react evade"
    assert state(answered, "6in-3", "evade")["hand_sizes"] == {"Red": 6, "Blue": 5}
    end = state(f"{answered}; 2", "6in-3", "evade")
    assert (end["hand_sizes"], end["deck"]) == ({"Red": 6, "Blue": 6}, 128 - 12 - 12 - 2)


def test_2_3_a_pass_keeps_the_hand_and_a_discard_is_face_up():
    assert hand(load("1 Red pass; 4", IDLE), "Red") == IDLE.split()
    game = load(
        "1 Red discard torpedo 3, damage control 6in-1; 1 draw Red dud dud fire",
        "6in-1 " * 4 + "torpedo-3 damage-control",
    )
    assert hand(game, "Red") == ["6in-1", "6in-1", "6in-1", "dud", "dud", "fire"]
    told = "Red discards a 1-hit 6-inch salvo, damage control and a 3-hit torpedo."
    assert told in [entry["text"] for entry in game.log("Blue")]


def test_2_3_every_ship_may_fire_once():
    lines = f"{SHOT}; 1 Red salvo 11in-2 from Arrow at Brand; 1 Red torpedo 3 from Adder at Bastion"
    assert hits(state(lines, "6in-3 11in-2 torpedo-3")) == {"Bastion": 6, "Brand": 2}


def test_2_3_play_goes_round_in_the_order_named():
    assert [state(str(turn), players=3)["player"] for turn in (1, 2, 3, 4)] == ["Red", "Blue", "Green", "Red"]


@pytest.mark.parametrize(
    ("rule", "reason", "lines"),
    [
        ("2.2", "holds no 6in-4", "1 Red salvo 6in-4 from Anvil at Brand"),
        ("2.2", "holds too few 6in-3", "1 Red discard 6in-3 6in-3"),
        ("2.2", "holds no bridge", f"{SHOT} with bridge"),
        ("2.3", "Anvil has fired", f"{SHOT}; 1 Red torpedo 3 from Anvil at Brand"),
        ("2.3", "firing or for discarding", f"{SHOT}; 1 Red discard fire"),
        ("2.3", "discard ended its turn", f"1 Red discard fire; {SHOT}"),
        ("2.3", "discard ended its turn", "1 Red discard fire; 1 Red reinforce"),
        ("2.3", "it passed", f"1 Red pass; {SHOT}"),
        ("2.3", "Turn 2 is Blue's", "2 Red discard fire"),
        ("2.3", "not afloat in Red's", "1 Red salvo 6in-3 from Brand at Bastion"),
        ("2.3", "not afloat in Red's", "1 Red salvo 6in-3 from Aegis at Bastion"),
        ("2.3", "not an enemy ship afloat", "1 Red salvo 6in-3 from Anvil at Arrow"),
        ("2.4", "has 11-inch guns, and that salvo needs 14", "1 Red salvo 14in-3 from Arrow at Brand"),
        ("2.4", "not a salvo", "1 Red salvo smoke from Anvil at Brand"),
        ("2.4", "long range", "1 Red move long with smoke; 3 Red torpedo 3 from Anvil at Brand"),
        ("2.4", "is not a card", "1 Red discard joker"),
        ("2.5", "one card for each attack", f"{SHOT}; 1 Blue react evade; 1 Blue react dud"),
        ("2.5", "straight after an attack", "1 Blue react evade"),
        ("2.5", "straight after an attack", f"{SHOT}; 1 Red react smoke"),
        ("2.5", "Only a reaction card", f"{SHOT}; 1 Blue react 6in-1"),
        ("2.5", "no critical", f"{SHOT}; 1 Blue react damage control"),
        ("2.5", "Only confusion names", f"{SHOT}; 1 Blue react evade at Brand"),
        ("2.5", "which other ship", f"{SHOT}; 1 Blue react confusion at Bastion"),
        ("2.5", "which other ship", f"{SHOT}; 1 Blue react confusion at Arrow"),
        ("2.5", "Smoke hides", "1 Red torpedo 3 from Adder at Brand; 1 Blue react smoke; " + SHOT),
        (
            "2.5",
            "Confusion has ended",
            f"{SHOT}; 1 Blue react confusion; 1 Red torpedo 3 from Adder at Brand",
        ),
        ("2.5", "no hits to repair", "2 Blue repair Brand"),
        ("2.5", "no fire to put out", f"{SHOT}; 2 Blue extinguish Bastion"),
        ("2.6", "Only a salvo takes", "1 Red torpedo 3 from Anvil at Brand with fire"),
        ("2.6", "Only a salvo takes", f"{SHOT} with smoke"),
        ("2.6", "one critical at most", f"{BURNING} and bridge"),
        ("2.1", "Did you mean", "1 Red salvo 6in-3 from Anvl at Brand"),
    ],
)
def test_a_refusal_names_its_line_and_teaches_its_rule(rule, reason, lines):
    red, blue = (
        "6in-3 14in-3 torpedo-3 fire smoke reinforcement",
        "evade dud smoke confusion damage-control 6in-1",
    )
    refused(rule, reason, lines, red, blue)


def test_a_refusal_says_what_would_be_legal():
    refused(
        "2.5",
        "Blue can now order `pass` or `react evade`.",
        f"{SHOT}; 1 Blue react 6in-1",
        "6in-3",
        "evade" + IDLE[5:],
    )


def test_2_4_a_salvo_needs_that_calibre_or_more():
    game = load(red="11in-2 torpedo-3")
    assert {order.args[1] for order in game.legal("Red") if "11in-2 from" in order} == {"Anvil", "Arrow"}
    assert {order.args[1] for order in game.legal("Red") if order.verb == "torpedo"} == {
        "Anvil",
        "Arrow",
        "Adder",
    }


def test_2_4_salvos_that_no_ship_could_fire_stay_out_unless_a_hand_is_fixed():
    small = {"squadron": "Red Adder\nsquadron: Blue Cutter"}
    view = load(**small).view()
    assert ("16in-4" in view["cards"], "14in-3" in view["cards"], view["deck"]) == (False, True, 120 - 24)
    assert load(red="16in-4", **small).view() == load(red="smoke", **small).view()


@pytest.mark.parametrize(
    ("move", "card", "answer", "expected"),
    [
        ("", "6in-3", "evade", {"Bastion": 1}),
        ("", "6in-1", "evade", {}),
        ("close", "6in-3", "evade", {"Bastion": 4}),
        ("long", "6in-4", "evade", {}),
        ("close", "6in-4", "dud", {}),
        ("", "6in-3", "smoke", {"Bastion": 3}),
        ("", "6in-3", "confusion", {"Brand": 3}),
        ("", "6in-3", "confusion at Brand", {"Brand": 3}),
        ("", "6in-3", "confusion Brand", {"Brand": 3}),
        ("", "torpedo-3", "evade", {"Bastion": 1}),
    ],
)
def test_2_5_reactions_count_after_range(move, card, answer, expected):
    lines = f"{move and f'1 Red move {move} with smoke'}; 3 Red {card} from Anvil at Bastion; 3 Blue react {answer}"
    assert hits(state(lines, f"smoke {card}", answer.split()[0])) == expected


def test_2_5_smoke_stops_only_salvos_at_that_squadron_in_that_turn():
    lines = f"{SHOT}; 1 Blue react smoke; 1 Red torpedo 3 from Arrow at Brand; 1 Red salvo 6in-1 from Adder at Cutter"
    end = state(
        f"{lines}; 3 Green salvo 6in-2 from Cutter at Bastion",
        "6in-3 torpedo-3 6in-1",
        "smoke",
        "6in-2",
        players=3,
    )
    assert hits(end) == {"Bastion": 5, "Brand": 3, "Cutter": 1}


def test_2_5_confusion_needs_another_ship_and_a_choice_among_several():
    lines = "2 Blue salvo 6in-1 from Brand at Anvil; 2 Red react confusion"
    refused("2.5", "Arrow or Adder", lines, "confusion", "6in-1")
    alone = "1 Red salvo 6in-1 from Anvil at Cutter; 1 Green react confusion"
    refused("2.5", "needs another ship", alone, "6in-1", green="confusion", players=3, dud_confusion="on")


@pytest.mark.parametrize(
    ("answer", "burning"),
    [
        ("smoke", ["Bastion"]),
        ("evade", ["Bastion"]),
        ("confusion", ["Brand"]),
        ("dud", []),
        ("damage-control", []),
    ],
)
def test_2_6_a_critical_goes_where_the_hits_go(answer, burning):
    end = state(f"{BURNING}; 1 Blue react {answer}", "6in-3 fire", answer)
    assert [name for name, ship in end["ships"].items() if ship["fires"]] == burning
    assert answer != "damage-control" or hits(end) == {"Bastion": 3}


def test_2_5_the_defender_is_asked_whatever_it_holds():
    game = load(red="6in-3", blue=IDLE)
    game.apply("Red", SHOT[6:])
    assert (game.waiting, game.legal("Blue")) == (["Blue"], ["pass"])


@pytest.mark.parametrize(("card", "left"), [("6in-3", {"Bastion": 1}), ("6in-1", {})])
def test_2_5_a_repair_takes_off_two_hits_and_goes_with_fire_or_a_discard(card, left):
    shot = f"1 Red salvo {card} from Anvil at Bastion"
    repair, reply = "2 Blue repair Bastion", "2 Blue salvo 6in-1 from Bastion at Anvil"
    for lines in (f"{repair}; {reply}", f"{reply}; {repair}"):
        assert hits(state(f"{shot}; {lines}", card, "damage-control 6in-1")) == left | {"Anvil": 1}
    assert hits(state(f"{shot}; {repair}; 2 Blue discard 6in-1", card, "damage-control 6in-1")) == left


def test_2_5_the_deck_file_sets_what_evade_and_damage_control_take_off():
    deck = "card: 6in-9, 30\ncard: evade, 1, 3\ncard: damage-control, 1, 5\n"
    lines = "1 Red salvo 6in-9 from Anvil at Bastion; 1 Blue react evade; 2 Blue repair Bastion"
    assert hits(state(lines, "6in-9", "evade damage-control", deck=deck)) == {"Bastion": 9 - 3 - 5}


def test_2_6_a_bridge_hit_silences_one_ship_for_one_turn():
    struck, hands = f"{SHOT} with bridge", ("6in-3 bridge", "6in-1 6in-2 torpedo-3")
    refused("2.6", "on its bridge", f"{struck}; 2 Blue salvo 6in-1 from Bastion at Anvil", *hands)
    refused("2.6", "on its bridge", f"{struck}; 2 Blue torpedo 3 from Bastion at Anvil", *hands)
    later = "2 Blue salvo 6in-1 from Brand at Anvil; 4 Blue salvo 6in-2 from Bastion at Anvil"
    assert hits(state(f"{struck}; {later}", *hands))["Anvil"] == 3


@pytest.mark.parametrize(
    ("lines", "burnt"),
    [
        ("1", 0),
        ("2", 1),
        ("3", 1),
        ("6", 3),
        ("3 Red move close with smoke; 6", 3),
        ("3 Red move long with smoke; 6", 3),
        ("4 Blue extinguish Bastion; 8", 2),
        ("1 Red salvo 6in-1 from Arrow at Bastion with fire; 2 Blue extinguish Bastion; 4", 1 + 2 + 1),
    ],
)
def test_2_6_each_fire_does_a_hit_at_the_start_of_its_owners_turns(lines, burnt):
    end = state(f"{BURNING}; {lines}", "6in-3 6in-1 fire fire smoke", "damage-control")
    assert hits(end) == {"Bastion": 3 + burnt}


def test_2_7_the_reserve_joins_in_order_and_may_fire_at_once():
    end = state("1 Red reinforce; 1 Red salvo 14in-3 from Aegis at Bastion", "reinforcement 14in-3")
    assert ("Amber" in end["ships"], hits(end)) == (False, {"Bastion": 3})
    assert "Amber" in state("1 Red reinforce; 3 Red reinforce", "reinforcement reinforcement")["ships"]
    refused("2.7", "no ship left in reserve", "2 Blue reinforce", blue="reinforcement")


def test_2_7_automatic_reinforcements_are_played_when_drawn_and_replaced():
    lines = "1 Red discard 6in-1; 1 draw Red reinforcement then reinforcement then reinforcement then dud"
    game = load(lines, IDLE, "dud dud fire fire smoke smoke", auto_reinforcements="on")
    view = game.view()
    assert list(view["ships"])[-2:] == ["Aegis", "Amber"]
    assert (hand(game, "Red"), view["played"]["reinforcement"]) == ([*IDLE.split()[1:], "dud"], 3)
    assert "1 draw Red reinforcement then reinforcement then reinforcement then ?\n" in game.record("Blue")


def test_2_7_automatic_reinforcements_in_the_deal():
    game = load(red="reinforcement", auto_reinforcements="on")
    assert "Aegis" in game.view()["ships"]
    assert (len(hand(game, "Red")), "reinforcement" in hand(game, "Red")) == (6, False)


def test_2_7_tough_ships_have_half_as_many_hit_points_again_rounded_up():
    end = state(
        "1 Red reinforce; 1 Red salvo 6in-4 from Anvil at Brand", "reinforcement 6in-4", tough_ships="on"
    )
    points = {name: ship["hit_points"] for name, ship in end["ships"].items()}
    assert points == {"Anvil": 15, "Arrow": 8, "Adder": 5, "Aegis": 11, "Bastion": 30, "Brand": 6}
    assert not end["ships"]["Brand"]["sunk"]


@pytest.mark.parametrize(("card", "named"), [("6in-2", "a 6-inch salvo"), ("11in-2", "an 11-inch salvo")])
def test_the_log_names_the_card_fired_and_not_the_ships_guns(card, named):
    game = load(f"1 Red salvo {card} from Anvil at Brand", red=card)
    assert f"Anvil fires {named} at Brand for 2 hits." in [each["text"] for each in game.log()]
