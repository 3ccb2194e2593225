"""Section 10's settings, as they change play."""

import pytest

from support.skating import contact, cost, play, struck

TWIRL = ("1.00 Red energy speed 0, het 1", "1.02 Red het D")


@pytest.mark.parametrize(("free", "paid"), [(0, 24), (20, 4), (30, 0)])
def test_1_4_only_reinforcement_beyond_the_free_amount_costs_energy(free, paid):
    plain = "1.00 Red energy speed 0"
    assert cost(f"{plain}, reinforce 1=20 general=4", reinforcement=free) - cost(plain) == paid


def test_1_4_a_large_free_amount_all_works():
    run = play("1.00 Red energy speed 0, reinforce 1=200", "1.01", reinforcement=200, worn=struck(1, 201))
    assert run.ship()["shields"][0] == 29


def test_an_event_that_is_off_scores_nothing():
    assert play(*TWIRL, "1.32", ice="off").points == [("1.32", "figure-skating")]
    assert play(*TWIRL, "1.32", ice="off", events="hockey").points == []


@pytest.mark.parametrize(
    ("tiebreak", "rolls", "winners"),
    [
        ("shared", [], ["Red", "Blue"]),
        ("events", [], ["Red", "Blue"]),
        ("die", ["1.32 roll order Red 2", "1.32 roll order Blue 5"], ["Blue"]),
    ],
)
def test_the_other_tie_breaks_are_between_seats_whatever_they_have_launched(tiebreak, rolls, winners):
    lines = ("1.31 Red launch fighter", *rolls, "1.32")
    assert contact("hydran 2620 A, gorn 0530 A", *lines, turns=1, tiebreak=tiebreak).game.winners == winners
