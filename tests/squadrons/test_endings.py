"""Rule 2.8: points, and each way in which a game ends. The stored records must play the same for ever."""

import pytest

import wardroom
from records.samples import FIXTURES
from squadrons.battles import load, refused, state


@pytest.mark.parametrize(("hits", "points"), [(1, 0), (2, 3), (3, 3), (4, 6)])
def test_a_ship_gives_up_half_its_points_when_half_gone_and_all_when_sunk(hits, points):
    end = state(f"1 Red salvo 6in-{hits} from Anvil at Brand", f"6in-{hits}")
    assert (end["scores"], end["winners"]) == ({"Red": points, "Blue": 0}, [])


@pytest.mark.parametrize(("hits", "points"), [(2, 0), (3, 3)])
def test_half_of_an_odd_number_is_not_rounded_down(hits, points):
    assert (
        state(f"2 Blue salvo 6in-{hits} from Brand at Arrow", blue=f"6in-{hits}")["scores"]["Blue"] == points
    )


@pytest.mark.parametrize(
    ("first", "second", "red", "green"),
    [(3, 1, 4.5, 1.5), (3, 4, 4.5, 1.5), (1, 2, 1, 2), (1, 1, 1.5, 1.5)],
    ids=["no stolen kill", "overkill earns nothing", "afloat", "half gone"],
)
def test_points_are_shared_by_hits(first, second, red, green):
    lines = f"1 Red salvo 6in-{first} from Anvil at Brand; 3 Green salvo 6in-{second} from Cutter at Brand"
    end = state(lines, f"6in-{first}", green=f"6in-{second}", players=3)
    assert end["scores"] == {"Red": red, "Blue": 0, "Green": green}


def test_a_repair_wins_back_half_points_but_takes_no_share_away():
    lines = "1 Red salvo 6in-2 from Anvil at Brand; 2 Blue repair Brand"
    assert state(lines, "6in-2", "damage-control")["scores"]["Red"] == 0
    end = state(
        f"{lines}; 3 Green salvo 6in-4 from Cutter at Brand", "6in-2", "damage-control", "6in-4", players=3
    )
    assert end["scores"] == {"Red": 2, "Blue": 0, "Green": 4}


def test_a_squadron_that_burns_out_loses_its_turn_and_is_skipped():
    lines = "1 Red salvo 6in-4 from Anvil at Cutter with fire; 2 Blue salvo 6in-1 from Brand at Cutter"
    hands = {"red": "6in-4 fire", "blue": "6in-1", "green": "6in-1", "players": 3}
    assert state(f"{lines}; 3", **hands)["scores"] == {"Red": 7.5, "Blue": 1.5, "Green": 0}
    assert [state(f"{lines}; {turn}", **hands)["player"] for turn in (4, 5, 6)] == ["Red", "Blue", "Red"]


def test_the_last_squadron_need_not_be_the_winner():
    lines = "1 Red salvo 6in-10 from Adder at Bastion; 2 Blue salvo 6in-3 from Bastion at Adder"
    end = state(
        lines,
        "6in-10",
        "6in-3",
        deck="card: 6in-3, 30\ncard: 6in-10, 1\n",
        squadron="Red Adder\nsquadron: Blue Bastion",
    )
    assert (end["ending"], end["scores"], end["winners"]) == ("last squadron", {"Red": 6, "Blue": 3}, ["Red"])


@pytest.mark.parametrize(("discard", "last"), [("1 Red", 2), ("2 Blue", 2), ("3 Red", 4)])
def test_the_round_in_which_the_deck_runs_out_is_finished(discard, last):
    lines, deck = f"{discard} discard 6in-1 6in-1", "card: 6in-1, 25\n"
    end = state(f"{lines}; {last}", deck=deck)
    assert (end["turn"], end["ending"]) == (last, "deck")
    refused(None, f"The game ended on {last}", f"{lines}; {last + 1}", deck=deck)


def test_passing_ends_nothing_before_turn_200():
    assert (load("199").over, load("200").view()["ending"]) == (False, "turn limit")


@pytest.mark.parametrize(
    ("ending", "turn", "scores", "winners"),
    [
        ("last squadron", 4, {"Red": 18, "Blue": 3}, ["Red"]),
        ("deck", 3, {"Red": 4.5, "Blue": 0, "Green": 1.5}, ["Red"]),
        ("break-off", 8, {"Red": 3, "Blue": 12}, ["Blue"]),
        ("turn limit", 200, {"Red": 3, "Blue": 0}, ["Red"]),
    ],
)
def test_the_stored_record_of_each_ending_whatever_its_seed(ending, turn, scores, winners):
    text = (FIXTURES / f"squadrons-1-{ending.replace(' ', '-')}.game").read_text("utf-8")
    assert wardroom.load(text).record() == text
    for seed in ("seed: 1", "seed: 2"):
        view = wardroom.load(text.replace("seed: 1", seed)).view()
        assert [view[key] for key in ("ending", "turn", "scores", "winners")] == [
            ending,
            turn,
            scores,
            winners,
        ]


def test_a_seats_stored_record_stops_at_its_open_decision():
    text = (FIXTURES / "squadrons-1-one-seat.game").read_text("utf-8")
    game = wardroom.load(text)
    assert (game.record("Blue"), game.legal("Blue")) == (text, ["pass", "react evade"])
    game.apply("Blue", "react evade")
    assert game.view()["ships"]["Bastion"]["hits"] == 4 * 2 - 2
