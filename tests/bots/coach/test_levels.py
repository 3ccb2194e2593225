"""What sets Easy, Medium and Hard apart, and what they all do."""

import pytest

import wardroom
from bots.coach.test_rivals import play_out, scene
from bots.test_olympics_greedy import kinds
from support.skating import contact, doomed
from wardroom import bots
from wardroom.bots.olympics.coach.advising import ROLLS_OUT_FROM, advise
from wardroom.bots.olympics.coach.bot import EasyCoach, MediumCoach
from wardroom.bots.olympics.coach.forecast import foresee
from wardroom.bots.olympics.coach.planning import Effort
from wardroom.bots.olympics.coach.world import build
from wardroom.olympics.view.imagine import imagine

pytestmark = pytest.mark.usefixtures("compiled")


def test_easy_skates_gently_and_cleanly_and_still_scores():
    knocks = 0
    for seed, ship in enumerate(("federation", "klingon", "gorn"), 1000):
        game = wardroom.new("olympics", seed, ships=[ship, ship], tiebreak="shared")
        play_out(game, red=bots.make("olympics", "coach-easy"))
        energy = [line for line in game.record().splitlines() if " Red energy " in line]
        assert max(int(line.split()[4].rstrip(",")) for line in energy) == EasyCoach.top_speed
        assert not any("het" in line for line in energy)
        assert game.scores["Red"] >= 4
        knocks += kinds(game, "Red")["wall"]
    assert knocks <= 5


def test_medium_keeps_under_its_top_speed_and_so_keeps_its_torpedoes():
    game = wardroom.new("olympics", 1000, ships=["federation 0130 B", "federation 4230 F"])
    order = bots.make("olympics", "coach-medium").choose(game.view("Red"), game.legal("Red"))
    assert order.args[0].speed == MediumCoach.top_speed
    assert order.args[0].hold is None


@pytest.mark.parametrize(
    ("level", "effort"), [("coach-easy", None), ("coach-medium", None), ("coach", 400_000)]
)
def test_every_level_hunts_a_rival_that_sits_out_a_tie_break(level, effort):
    lines = "1.00 Red energy speed 0", "1.00 Blue energy speed 0", "1.32"
    game = scene(*lines, red="gorn 2630 A", blue="hydran 2012 A", tiebreak="gloves")
    assert play_out(game, red=bots.make("olympics", level, effort=effort)).winners == ["Red"]


SKATING = {"red": "federation 0230 B", "blue": "federation 0126 C", "events": "figure-skating"}


def test_hard_ends_its_closing_tumble_before_a_tie_break_and_medium_makes_none():
    lines = "1.00 Red energy speed 31", "1.00 Blue energy speed 31"
    tumbles = {}
    for level in ("coach", "coach-medium"):
        game = scene(*lines, **SKATING, tiebreak="gloves", periods=1)
        log = play_out(game, red=bots.make("olympics", level)).log()
        tumbles[level] = [entry["impulse"] for entry in log if entry["kind"] == "tumble"]
    assert tumbles == {"coach": [17], "coach-medium": []}


def test_hard_foresees_the_spins_of_a_rivals_closing_tumble():
    """Blue's turn mode leaves no time for three turns, and it has no safe HET."""
    lines = "1.00 Red energy speed 0", "1.00 Blue energy speed 16", "1.24 waiting move Blue"
    game = scene(*lines, red="federation 4201 A", blue="federation 0130 B", events="figure-skating")
    _, rink = imagine(game.view("Red"), 0)
    rink.ships["Blue"].helm.het_bonuses = 0
    own = build(rink, rink.ships["Red"], rink.setup.course.events, storm_known=True)
    (blue,) = foresee(rink, rink.ships["Red"], own, Effort(ROLLS_OUT_FROM))
    assert blue.claims.reached[0, 0, 6] > 0.3


@pytest.mark.parametrize(("seats", "usual_score"), [(2, 7), (4, 4), (8, 2.5)])
def test_it_expects_fewer_points_the_more_rivals_share_them(seats, usual_score):
    game = wardroom.new("olympics", 1000, ships=["klingon"] * seats)
    seat = game.waiting[0]
    advice = advise(game.view(seat), game.legal(seat), effort=400_000)
    assert advice.expected == pytest.approx(usual_score, abs=1)


def test_with_no_rival_left_hard_expects_what_medium_does():
    shot = "1.01 Red fire disruptor 1 at Blue", "1.01 roll fire Red 1", "1.01 roll damage Blue 7"
    lines = *shot, "2.00 waiting energy Red"
    game = contact("klingon 2220 A, orion 2215 D", *lines, worn={"Blue": doomed()}, turns=10).game
    medium, hard = (
        advise(game.view("Red"), game.legal("Red"), effort=effort).expected
        for effort in (ROLLS_OUT_FROM - 1, ROLLS_OUT_FROM)
    )
    assert hard == pytest.approx(medium, abs=1)
