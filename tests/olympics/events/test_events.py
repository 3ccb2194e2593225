"""Sections 7 and 10: the five events, and the options."""

import pytest

import wardroom
from support.skating import CRUISE, FLAT_OUT, GRAB, assert_refused, both_versions, play, spins

GATES = {
    "bobsled": ["0614-0616", "3312-3314"],
    "slalom": ["1621-1624", "2017-2019", "3121-3125", "3714-3719"],
    "hockey": ["1205-1208", "3405-3408"],
}
SPIN_ON_THE_SPOT = ("1.00 Red energy het 1", "1.02 Red het D")


def passed(run, event):
    return run.progress(event)["passed"]["Red"]


def test_7_1_the_record_keeps_who_earned_what_and_when():
    run = play(*SPIN_ON_THE_SPOT, "3.05 Red het A", "5.32", ice="off")
    assert [(point["turn"], point["event"], point["seat"]) for point in run.state()["points"]] == [
        (1, "figure-skating", "Red"),
        (3, "figure-skating", "Red"),
    ]
    assert run.game.scores == {"Red": 2}


def test_7_1_one_point_an_event_a_turn():
    run = play("1.00 Red energy het 2", "1.02 Red het D", "1.10 Red het A", "1.32", ice="off")
    assert run.points == [("1.32", "figure-skating")]


def test_7_2_and_7_3_and_7_4_where_the_gates_and_poles_stand():
    rink = play("1.01").state()["rink"]
    assert {
        each["id"]: ["-".join(g) for g in each["gates"]] for each in rink["events"] if "gates" in each
    } == GATES
    assert set(rink["poles"]) == {
        pole for gates in GATES.values() for gate in gates for pole in gate.split("-")
    }


@pytest.mark.parametrize(
    ("start", "passes"),
    [
        ("0513 C", False),
        ("0514 C", True),
        ("0515 C", True),
        ("0516 C", True),
        ("0517 C", False),
        ("0715 E", True),
        ("0614 D", False),
    ],
)
@both_versions
def test_7_2_a_gate_is_entered_from_another_column_poles_included(start, passes, rules):
    assert passed(play(FLAT_OUT, "1.02", ship=f"orion {start}", rules=rules), "bobsled") == [passes, False]


@pytest.mark.parametrize("start", ["0613 D", "0615 D", "0615 A", "0617 A"])
@pytest.mark.parametrize(("rules", "passes"), [(1, False), (2, True)])
def test_7_2_a_pole_passes_its_gate_from_within_the_column_too(start, rules, passes):
    assert passed(play(FLAT_OUT, "1.02", ship=f"orion {start}", rules=rules), "bobsled") == [passes, False]


@pytest.mark.parametrize(("rules", "points"), [(1, []), (2, [("1.02", "hockey")])])
def test_7_4_so_does_the_puck_at_a_pole_of_the_net(rules, points):
    lines = f"{FLAT_OUT}, tractor 1", "1.01 Red tractor puck", "1.02"
    assert play(*lines, ship="orion 1203 D", puck="1204", rules=rules).points == points


def test_7_3_bobsled_in_either_order():
    # 3314 is the first move, 1921 the 15th and 0614 the 28th.
    run = play(FLAT_OUT, "1.17 Red right", "1.32", ship="orion 3413 E")
    assert (run.ship("1.29")["hex"], run.points) == ("0614", [("1.29", "bobsled")])


def test_7_3_gates_of_different_turns_do_not_add():
    run = play(CRUISE, "1.32 Red right", "2.24", ship="orion 3413 E")
    assert (run.ship()["hex"], passed(run, "bobsled"), run.points) == ("0614", [True, False], [])


def test_7_3_slalom_needs_all_four_gates():
    # Up through 1621 and 2019, down through 3124, and up to 3719 with two slips.
    lines = FLAT_OUT, "1.08 Red right", "1.18 Red left", "1.20 Red slip left"
    run = play(*lines, "1.22 Red slip left", "1.25", ship="orion 1522 B")
    assert run.progress("slalom", "1.24")["passed"]["Red"] == [True, True, True, False]
    assert run.points == [("1.25", "slalom")]


@pytest.mark.parametrize(("start", "next_net"), [("1106 C", 1), ("1306 E", 1), ("3306 C", 0)])
def test_7_4_either_net_counts_first_and_then_the_other_is_next(start, next_net):
    run = play(FLAT_OUT, GRAB, "1.02", ship=f"orion {start}", puck=start[:4])
    assert (run.progress("hockey", "1.01")["next"], run.progress("hockey")["next"]) == ([0, 1], [next_net])
    assert run.points == [("1.02", "hockey")]


def test_7_4_a_shot_scores_for_the_ship_that_bumped_it():
    run = play(CRUISE, "1.02 Red bump B 16", "1.08", ship="orion 0809 B", puck="0909")
    assert (run.puck()["hex"], run.points) == ("1207", [("1.08", "hockey")])


def test_7_4_the_ship_alone_scores_nothing():
    assert play(FLAT_OUT, "1.04", ship="orion 1106 C").points == []


def test_7_4_the_same_net_does_not_count_twice_running():
    lines = "1.00 Red energy speed 2, tractor 1", GRAB, "2.00 Red energy speed 2 reverse, tractor 1", "2.32"
    run = play(*lines, ship="orion 1106 C", puck="1106")
    assert (run.puck("2.16")["hex"], run.points) == ("1206", [("1.16", "hockey")])


def test_7_4_the_other_net_scores_in_a_later_turn_and_not_in_the_same():
    # 1206 is the first move, 2312 the 12th and 3406 the 23rd.
    carrying = {"ship": "orion 1106 C", "puck": "1106"}
    fast = play(FLAT_OUT, GRAB, "1.14 Red left", "1.24", **carrying)
    assert (fast.puck()["hex"], fast.points, fast.progress("hockey")["next"]) == (
        "3406",
        [("1.02", "hockey")],
        [1],
    )
    slow = play(f"{CRUISE}, tractor 1", GRAB, "1.26 Red left", "2.14", **carrying)
    assert slow.points == [("1.02", "hockey"), ("2.14", "hockey")]


def test_7_5_the_judging_area():
    area = next(
        each["area"] for each in play("1.01").state()["rink"]["events"] if each["id"] == "figure-skating"
    )
    assert set(area) == {f"{c:02}{r:02}" for c in range(1, 43) for r in range(10 + (c - 1) // 2, 31)}


@pytest.mark.parametrize(("facing", "hexsides"), [("B", 1), ("C", 2), ("D", 3), ("E", 2), ("F", 1)])
def test_7_5_a_het_counts_its_shorter_way_and_three_are_needed(facing, hexsides):
    run = play("1.00 Red energy het 1", f"1.02 Red het {facing}", "1.32", ice="off")
    assert run.progress("figure-skating")["counts"]["Red"] == hexsides
    assert (run.state("1.31")["scores"], run.game.scores) == ({"Red": 0}, {"Red": int(hexsides == 3)})


@pytest.mark.parametrize(
    ("start", "order", "count"), [("2622 A", "right", 1), ("2621 C", "right", 0), ("2625 A", "slip left", 0)]
)
def test_7_5_a_change_of_facing_counts_in_the_hex_before_the_move(start, order, count):
    run = play(FLAT_OUT, f"1.02 Red {order}", ship=f"orion {start}", ice="off")
    assert run.progress("figure-skating")["counts"]["Red"] == count


@pytest.mark.parametrize(("option", "count"), [("on", 6), ("off", 0)])
def test_7_5_and_10_spins_count_unless_the_option_is_off(option, count):
    run = play(CRUISE, "1.02 Red tumble", *spins(2, [4, 4, 6, 1]), spins=option)
    assert run.progress("figure-skating")["counts"]["Red"] == count


@pytest.mark.parametrize(("speed", "points"), [(8, []), (9, [("1.32", "ski-jumping")])])
def test_7_6_six_lost_moves_are_a_ski_jump(speed, points):
    run = play(f"1.00 Red energy speed {speed}", "1.32", snow="2628")
    assert (run.progress("ski-jumping")["counts"]["Red"], run.points) == (speed - 3, points)


def test_7_6_losses_of_different_turns_do_not_add():
    run = play("1.00 Red energy speed 5", "2.32", snow="2628")
    assert (len(run.log("lost-move")), run.points) == (6, [])


def test_10_turns():
    assert (play("2.32", turns=2).game.over, play("5.32", turns=6).game.over) == (True, False)


def test_10_ice_off_needs_no_roll_but_keeps_the_base_rules():
    lines = CRUISE, "1.02 Red slip right"
    run = play(*lines, "1.04 Red left", ice="off")
    assert (run.place(), run.log("ice"), run.log("slide")) == ("2629 F", [], [])
    assert_refused(*lines, "1.04 Red slip right", ice="off", rule="turning", saying="cannot slip")


def test_10_storms_off():
    assert play("5.32").log("storm") == []
    assert_refused("1.00 snow 1208", rule="6.1", saying="Storms are off")


def test_10_snowballs_on_any_hex():
    anywhere = {"storms": "on", "snowballs": "anywhere", "setup": None}
    centres = [at for seed in range(60) for at in play("5.01", seed=seed, **anywhere).state()["snowballs"]]
    assert {int(at[:2]) for at in centres} == set(range(1, 43))
    assert {int(at[2:]) for at in centres} == set(range(1, 31))
    assert play("1.00 snow 0101", "1.01", **anywhere).state()["snow"] == {"0101": 2, "0102": 2, "0201": 2}


@pytest.mark.parametrize(("glide", "at"), [(0, "2629"), (4, "2627"), (40, "2609")])
def test_10_the_pucks_glide(glide, at):
    assert play(CRUISE, "1.02 Red bump A 16", "2.20", puck="2629", glide=glide).puck()["hex"] == at


def test_10_a_storm_seed_fixes_the_weather_alone():
    runs = [play("5.01", storms="on", puck=None, seed=seed, **{"storm-seed": 9}) for seed in range(6)]
    assert len({tuple(run.state()["snowballs"]) for run in runs}) == 1
    assert len({run.puck()["hex"] for run in runs}) > 1


@pytest.mark.parametrize(
    "option",
    [
        {"turns": 4},
        {"ice": False},
        {"storms": False},
        {"snowballs": "anywhere"},
        {"spins": False},
        {"glide": 8},
        {"setup": "free"},
        {"snow": ["0612"]},
        {"storm_seed": 1},
    ],
)
def test_10_only_the_default_settings_are_standard(option):
    assert wardroom.new("olympics", ships=["orion"], puck="2222").standard
    assert not wardroom.new("olympics", ships=["orion"], **option).standard
