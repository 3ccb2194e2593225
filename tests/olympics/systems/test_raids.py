"""Transporters, dropped shields, raids and guards."""

import pytest

from support.skating import contact, cost, play, refusal, struck

PAIR = "federation 2620 A, federation 2617 D"
OPEN = ("1.01 Red drop shield 1", "1.01 Blue drop shield 1")
RAID = "1.02 Red raid photon on Blue"


def parties(run):
    return run.game._state.ships["Red"].parties


def outcome(run):
    return run.unit("Blue")["boxes"]["photon"], parties(run)


@pytest.mark.parametrize(
    ("die", "after"), list(enumerate([(3, 10), (3, 9), (4, 9), (4, 9), (4, 9), (4, 10)], 1))
)
def test_the_raid_table(die, after):
    assert outcome(contact(PAIR, *OPEN, RAID, f"1.02 roll raid Red {die}")) == after


@pytest.mark.parametrize(
    ("dice", "after"),
    [("1", (4, 9)), ("3", (4, 9)), ("4", (4, 10)), ("5", (4, 10)), ("6 1", (3, 10)), ("6 3", (4, 9))],
)
def test_a_guard_is_met_first(dice, after):
    run = contact(PAIR, "1.00 Blue energy speed 0, guard photon", *OPEN, RAID, f"1.02 roll raid Red {dice}")
    assert outcome(run) == after


def test_a_guard_covers_only_its_system():
    run = contact(PAIR, "1.00 Blue energy speed 0, guard lab", *OPEN, RAID, "1.02 roll raid Red 1")
    assert outcome(run) == (3, 10)


def test_guards_take_parties():
    worn = {"Red": {"parties": 1}}
    assert "the ship has 1" in refusal(PAIR, "1.00 Red energy speed 0, guard lab photon", worn=worn)
    assert "no boarding party" in refusal(PAIR, "1.00 Red energy speed 0, guard lab", *OPEN, RAID, worn=worn)
    assert "no `cargo` to guard" in refusal(PAIR, "1.00 Red energy speed 0, guard cargo")


@pytest.mark.parametrize("box", ["damage-control", "excess", "armor", "photon"])
def test_some_boxes_cannot_be_raided(box):
    ships = "federation 2620 A, romulan-king-eagle 2617 D"
    assert "no such box" in refusal(ships, *OPEN, f"1.02 Red raid {box} on Blue")


def test_it_reaches_5_hexes_and_needs_lock_on():
    assert contact("federation 2620 A, federation 2615 D", *OPEN, RAID).when("raid") == ["1.02"]
    assert "within 5 hexes" in refusal("federation 2620 A, federation 2614 D", *OPEN, RAID)
    assert "needs lock-on" in refusal(PAIR, "1.00 Red energy speed 0, fire control off", *OPEN, RAID)


def test_6_4_snow_blocks_it_only_between_the_ends():
    assert "through snow" in refusal(PAIR, *OPEN, RAID, snow="2617")
    assert contact(PAIR, *OPEN, RAID, snow="2616").when("raid") == ["1.02"]


def test_its_own_shield_must_be_down():
    assert "`drop shield 1`" in refusal(PAIR, OPEN[1], RAID)


@pytest.mark.parametrize(
    ("blue", "lines"),
    [
        ("federation", [OPEN[0]]),
        ("federation", ["1.00 Blue energy speed 0, reinforce general=2", *OPEN]),
        ("andromedan", [OPEN[0]]),
    ],
)
def test_a_shield_a_point_of_general_reinforcement_or_a_panel_stops_it(blue, lines):
    run = contact(f"federation 2620 A, {blue} 2617 D", *lines, "1.02 Red raid lab on Blue")
    assert (run.when("raid-blocked"), run.log("raid"), run.own["batteries"]) == (["1.02"], [], "3 4/5")
    assert run.ship()["systems"]["transporters"]["text"] == "2 ready, 10 boarding parties"


def test_a_full_bank_does_not():
    worn = {"Blue": {"shown": {"panels": ((36, 0),)}}}
    run = contact("federation 2620 A, andromedan 2617 D", OPEN[0], "1.02 Red raid lab on Blue", worn=worn)
    assert run.when("raid") == ["1.02"]


@pytest.mark.parametrize(("rules", "boxes"), [(1, ["lab"] * 3), (2, ["lab", "bridge", "tractor"])])
def test_each_works_once_a_turn_for_a_fifth(rules, boxes):
    raids = [f"1.02 Red raid {box} on Blue" for box in boxes]
    assert "once a turn" in refusal(PAIR, *OPEN, *raids, "1.32 Red raid lab on Blue", rules=rules)
    run = contact(
        PAIR,
        "1.00 Red energy speed 0, transporters 2",
        *OPEN,
        *raids,
        "2.01 Red raid lab on Blue",
        rules=rules,
    )
    assert (len(run.log("raid")), run.own["batteries"]) == (4, "3 4/5")
    assert 5 * (cost("1.00 Red energy speed 0, transporters 2") - cost("1.00 Red energy speed 0")) == 2
    assert "1/5 energy" in refusal(PAIR, *OPEN, RAID, worn={"Red": {"battery": 0}})


@pytest.mark.parametrize(
    ("rules", "boxes"), [(1, ["lab"] * 5), (2, ["lab", "bridge", "tractor", "probe", "shuttle"])]
)
def test_example_4_batteries_pay_for_five_raids_and_then_stop_a_hit(rules, boxes):
    lines = [
        "1.00 Red energy speed 0, reinforce 4=2",
        *OPEN,
        *[f"1.02 Red raid {box} on Blue" for box in boxes],
        "1.03 Green fire phaser-1 1 at Red",
        "1.03 roll fire Green 3",
        "1.03 Red reinforce 2",
    ]
    ships = "klingon 2620 A, federation 2617 D, federation 2623 A"
    run = contact(ships, *lines, worn={"Red": {"battery": 3}}, rules=rules)
    assert run.facts("damage", "shield", "amount") == [(4, 4)]
    assert (run.own["batteries"], run.ship()["shields"][3]) == ("0", 24)


def test_a_dropped_shield_stays_down_for_8_impulses():
    assert "stays down for 8" in refusal(PAIR, OPEN[0], "1.08 Red raise shield 1")
    run = contact(PAIR, OPEN[0], "1.09 Red raise shield 1")
    assert [run.ship(each)["dropped"] for each in ("1.08", "1.09")] == [[1], []]


def test_only_general_reinforcement_covers_a_dropped_shield():
    lines = ("1.00 Red energy speed 0, reinforce 1=10 general=4", OPEN[0], "1.02 Blue fire phaser-1 1 at Red")
    ship = contact(PAIR, *lines, "1.02 roll fire Blue 1").ship()
    assert (ship["shields"][0], ship["internals"]) == (30, 6 - 2)


def test_a_raided_box_is_no_part_of_a_check():
    shots = (
        "1.02 Red fire phaser-1 2 at Blue",
        "1.02 roll fire Red 1 2",
        "1.02 roll damage Blue" + " 7" * 11,
    )
    run = contact(PAIR, *OPEN, RAID, "1.02 roll raid Red 1", *shots)
    assert (outcome(run), run.unit("Blue")["internals"], run.log("check")) == ((3, 10), 11, [])


@pytest.mark.parametrize(("before", "left", "after"), [(39, 9, 9), (49, 9, 8), (50, 9, 9), (59, 2, 2)])
def test_from_the_50th_internal_every_tenth_kills_a_party_but_the_last_two(before, left, after):
    assert parties(play("1.01", worn=struck(1, 31, internals=before, parties=left))) == after


def test_the_last_two_parties_can_still_be_lost_on_a_raid():
    worn = {"Red": {"internals": 130, "parties": 2}}
    assert parties(contact(PAIR, *OPEN, RAID, "1.02 roll raid Red 3", worn=worn)) == 1


def test_a_breakdown_kills_a_quarter_of_the_parties():
    lines = ("1.00 Red energy speed 0, het 1", "1.02 Red het C", "1.02 roll breakdown Red 6")
    assert parties(play(*lines, ice="off", worn={"het_bonuses": 0})) == 12
