"""What an emergency stop does with its energy (C8.102, C8.11), and a wait that crosses the turn (C8.412)."""

import pytest

from support.skating import FEDERATION, assert_refused, contact, cost, play

CRUISER = {"ship": "federation 2620 A"}


def stop(energy, order="decelerate", **settings):
    """At speed 16 it gives up 14 moves."""
    return play(f"1.00 Red energy {energy}", f"1.02 Red {order}", "1.04", **CRUISER | settings)


@pytest.mark.parametrize(
    ("order", "shields", "general"),
    [
        ("decelerate forward", [7, 0, 0, 0, 0, 0], 0),
        ("decelerate aft", [0, 0, 0, 7, 0, 0], 0),
        ("decelerate forward 6=2 2=3", [2, 3, 0, 0, 0, 2], 0),
        ("decelerate aft 5 = 6, 3 = 4", [0, 0, 4, 0, 3, 0], 0),
        ("decelerate general", [0] * 6, 3),
    ],
)
def test_the_owner_divides_the_reinforcement(order, shields, general):
    own = stop("speed 16", order).own
    assert (own["reinforcement"], own["general"], own["brace"]) == (shields, general, 0)


def test_the_log_and_the_record_tell_the_division():
    run = stop("speed 16", "decelerate FORWARD 6=2 1=0")
    assert "1.02 Red decelerate forward 6=2\n" in run.game.record()
    assert (
        "yields 5 on its front shield and 2 on its front left shield" in run.log("emergency-stop")[0]["text"]
    )


@pytest.mark.parametrize("order", ["decelerate forward 4=2", "decelerate aft 3=1 3=1"])
def test_only_the_shields_of_one_side_can_be_named(order):
    assert_refused(
        "1.00 Red energy speed 16", f"1.02 Red {order}", rule="deceleration", saying="divides among"
    )


@pytest.mark.parametrize("order", ["decelerate forward 6=2", "decelerate general"])
def test_version_1_has_only_its_pool(order):
    assert_refused(
        "1.00 Red energy speed 16", f"1.02 Red {order}", rules=1, rule="deceleration", saying="share"
    )


def test_unused_tacs_are_lost_and_join_the_energy_but_hets_are_kept():
    new, old = (stop("speed 16, het 1, tac 3, tac impulse", rules=rules).own for rules in (2, 1))
    assert (new["reinforcement"][0], new["tacs"], new["hets"]) == (9, 0, 1)
    assert (old["brace"], old["tacs"], old["hets"]) == (7, 4, 1)


def test_only_braking_that_is_still_to_come_joins_the_energy():
    plot = "1.00 Red energy speed 4, speed 4 reverse from 17"
    before = play(plot, "1.06 Red decelerate", "1.08", **CRUISER)
    after = play(plot, "1.17 Red decelerate", "1.19", **CRUISER)
    assert [run.own["reinforcement"][0] for run in (before, after)] == [(3 + 4) // 2, 2 // 2]


def test_with_shields_off_it_gains_nothing():
    assert stop("speed 16, shields off", "decelerate general").own["general"] == 0


def test_a_stop_does_not_tell_rivals_that_the_shields_are_off():
    def told(shields, seat):
        lines = f"1.00 Red energy speed 16, shields {shields}", "1.02 Red decelerate", "1.06"
        return [entry["text"] for entry in contact(f"{FEDERATION}, orion 0505 A", *lines).game.log(seat)]

    assert told("off", "Blue") == told("full", "Blue")
    lost = "Red's shields are off, so that reinforcement is lost."
    assert [lost in told(shields, "Red") for shields in ("off", "full")] == [True, False]


LATE_STOP = "1.00 Red energy speed 16", "1.28 Red decelerate aft"
"""It waits through 2.14."""
RESTART = "2.00 Red energy speed 0, speed 10 from 15"


def test_a_wait_that_crosses_the_turn_is_paid_at_the_highest_speed_and_half_reinforces():
    lines = *LATE_STOP, RESTART
    assert cost(*lines, ship=FEDERATION) - cost(*lines, ship=FEDERATION, rules=1) == 4
    assert play(*lines, "2.01", ship=FEDERATION).own["reinforcement"] == [0, 0, 0, 2, 0, 0]
    assert play(*lines, "2.01", ship=FEDERATION, rules=1).own["reinforcement"] == [0] * 6


def test_an_acceleration_adds_nothing_to_the_price_of_the_wait():
    lines = *LATE_STOP, "2.00 Red energy speed 0, reserve 4", "2.16 Red accelerate 5", "2.17"
    run = play(*lines, ship=FEDERATION)
    assert (run.ship()["speed"], run.own["reserve_warp"], run.log("stop-wait")) == (5, "1", [])


def test_rivals_do_not_learn_what_the_wait_cost():
    game = contact(f"{FEDERATION}, orion 0505 A", *LATE_STOP, RESTART, "2.01").game
    told = [seat for seat in ("Red", "Blue") if any(entry["kind"] == "stop-wait" for entry in game.log(seat))]
    assert told == ["Red"]


def test_the_wait_after_a_breakdown_is_free():
    lines = "1.00 Red energy speed 16, het 1", "1.30 Red het D", "1.30 roll breakdown Red 6 2", RESTART
    assert play(*lines, ship=FEDERATION, worn={"het_bonuses": 0}).log("stop-wait") == []
