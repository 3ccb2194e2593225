import itertools

import pytest

import wardroom
from conformance.promises import assert_same
from support.toy import MARCH, TO_THE_BID, TO_THE_MARCH, TO_THE_REACTION, asked, give

A_TURN = (
    *("Blue hide 2", "Rook hide 0", "Red hide 1"),
    *("Red bid 0", "Blue bid 4", "Rook bid 3"),
    *("Red challenge", "Blue guess 0", "Red guess 1", "Blue claim"),
    *("Red pass", "Rook walk", "Blue pass", "Red walk", "Rook pass", "Blue pass"),
)


def moments(game, seat=None):
    return game.record(seat).partition("\n\n")[2].splitlines()


@pytest.mark.parametrize("saved_after", range(len(A_TURN) + 1))
def test_a_game_saved_at_any_decision_goes_on_the_same(game, saved_after):
    loaded = wardroom.load(give(game, *A_TURN[:saved_after]).record())
    assert_same(game, loaded)
    assert_same(give(game, *A_TURN[saved_after:]), give(loaded, *A_TURN[saved_after:]))


def test_sealed_answers_are_kept_and_open_ones_are_not_defaulted(game):
    give(game, *TO_THE_BID, "Blue bid 2", "Red bid 0")
    assert moments(game) == ["1.1 Blue bid 2", "1.1 Red bid 0", "1.1 waiting bid Red"]
    loaded = wardroom.load(game.record())
    assert (loaded.waiting, asked(loaded, "Red")) == (["Red"], ("bid", "Rook"))
    assert give(loaded, "Rook bid 1").log()[0]["text"] == "bids Red=0 Rook=1 Blue=2 winner=Blue"


def test_without_its_waiting_line_a_record_plays_the_moment_out_by_default(game):
    loaded = wardroom.load("game: toy\n1.1 Blue bid 2")
    assert loaded.log()[0]["text"] == "bids Red=0 Rook=0 Blue=2 winner=Blue"
    assert (loaded.view()["turn"], asked(loaded, "Blue")) == (2, ("hide", "Blue"))


def test_a_decline_is_written_only_where_a_later_line_could_be_taken_for_it(game):
    give(game, *TO_THE_MARCH, "Red pass", "Rook walk", "Blue pass", "Red walk", "Rook pass", "Blue pass")
    orders = [line.removeprefix("1.1 ") for line in moments(game) if "roll" not in line]
    assert orders == [
        *("Rook bid 2", "Blue bid 1", "Rook claim", "Red pass", "Rook walk", "Red walk"),
        "2.0 waiting hide Red Blue",
    ]


def test_every_pattern_of_declines_loads_as_it_was_played(game):
    give(game, *TO_THE_REACTION)
    for claim, *march in itertools.product(["claim", "pass"], *[["walk", "pass"]] * len(MARCH)):
        played = give(game.copy(), "Blue pass", f"Rook {claim}", *map("{} {}".format, MARCH, march))
        assert_same(wardroom.load(played.record()), played)


@pytest.mark.parametrize(
    ("lines", "number", "words"),
    [
        ("1.1 Blue bid 1\n1.1 waiting bid Red Blue", 3, "does not wait for Blue and Red"),
        ("1.1 waiting duel Red", 2, "does not wait for Red at the step `duel`"),
        ("1.1 waiting bid Rook", 2, 'Nobody is called "Rook"'),
        ("1.1 Blue bid 1\n1.1 Blue bid 2", 3, "cannot bid 2 at this step"),
        ("1.1 Blue planned bid 1", 2, "`planned` goes before a plan"),
        ("1.1 Blue walk\n1.1 roll walk Blue 3 4", 3, "Nothing on 1.1 calls for `roll walk Blue 4`"),
        ("2.1\n3.0", 3, "The game ended on 2.1"),
    ],
)
def test_a_line_that_does_nothing_is_refused(game, lines, number, words):
    with pytest.raises(wardroom.RecordError, match=words) as refusal:
        wardroom.load(f"game: toy\n{lines}")
    assert refusal.value.line == number


def test_a_seats_own_record_has_its_secrets_and_no_others(game):
    game = wardroom.new("toy", seed=77, vault=3)
    give(game, "Red hide 1", "Rook hide 0", "Blue hide 2", "Rook bid 2", "Blue auto 3")
    assert moments(game, "Red") == ["1.0 Red hide 1", "1.1 Rook bid 2", "1.1 waiting bid Red"]
    assert moments(game, "Blue") == [
        *("1.0 Blue hide 2", "1.1 Blue planned auto 3", "1.1 Blue bid 1", "1.1 Blue auto 2"),
        "1.1 waiting bid Red",
    ]
    for secret in ("seed: 77", "vault: 3"):
        assert secret in game.record()
        assert secret not in game.record("Red")
    assert "1.1 Blue bid 1" in moments(give(game, "Red bid 0"), "Red")


def test_at_the_end_a_seats_record_is_the_whole_record(game):
    give(game, *A_TURN, *A_TURN)
    assert game.over
    assert game.record("Red") == game.record("Blue") == game.record()
