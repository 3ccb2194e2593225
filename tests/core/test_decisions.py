import pickle

import pytest

import wardroom
from conformance.promises import assert_same, everything
from support.toy import TO_THE_BID, TO_THE_MARCH, TO_THE_REACTION, asked, give


def test_a_simultaneous_decision_resolves_only_when_all_have_answered(game):
    give(game, *TO_THE_BID)
    assert game.waiting == ["Red", "Blue"]
    give(game, "Blue bid 2", "Red bid 1")
    assert (game.waiting, game.legal("Blue"), game.log()) == (["Red"], [], [])
    give(game, "Rook bid 0")
    assert [entry["text"] for entry in game.log()] == ["bids Red=1 Rook=0 Blue=2 winner=Blue"]


def test_a_sealed_answer_cannot_be_changed(game):
    give(game, *TO_THE_BID, "Blue bid 2")
    with pytest.raises(wardroom.IllegalOrder, match=r"Blue has nothing to decide\. The game waits for Red"):
        game.apply("Blue", "bid 1")


@pytest.mark.parametrize(("guess", "points"), [(1, 0), (0, 1)])
def test_nested_decisions_unwind_to_the_one_that_they_interrupted(game, guess, points):
    give(game, *TO_THE_REACTION)
    assert (asked(game, "Blue"), asked(game, "Red")) == (("react", "Blue"), None)
    give(game, "Blue challenge")
    assert (asked(game, "Blue"), asked(game, "Red")) == (("duel", "Blue"), ("duel", "Rook"))
    give(game, "Rook guess 1", f"Blue guess {guess}")
    assert (asked(game, "Blue"), asked(game, "Red")) == (None, ("prize", "Rook"))
    give(game, "Rook claim")
    assert game.scores == {"Red": points, "Blue": 0}


def test_a_step_goes_on_with_the_next_unit_after_each_decision(game):
    give(game, *TO_THE_MARCH)
    marchers = []
    while (question := asked(game, game.waiting[0]))[0] == "march":
        marchers.append(question[1])
        game.apply(game.waiting[0], "pass")
    assert marchers == ["Red", "Rook", "Blue", "Red", "Rook", "Blue"]
    assert (game.view()["turn"], question) == (2, ("hide", "Red"))


def test_a_seat_answers_for_its_units_in_turn_or_by_name(game):
    assert game.seats == ("Red", "Blue")
    game.apply("Red", "rook hide 2")
    assert asked(game, "Red") == ("hide", "Red")
    with pytest.raises(wardroom.IllegalOrder, match="Rook has nothing to decide"):
        game.apply("Red", "Rook hide 1")
    game.apply("red", "hide 1")
    assert game.waiting == ["Blue"]
    assert "1.0 Rook hide 2\n1.0 Red hide 1\n" in game.record()


@pytest.mark.parametrize(
    ("seat", "order", "error", "words"),
    [
        ("Blue", "Rook hide 1", wardroom.IllegalOrder, "Blue cannot give orders to Rook"),
        ("Blue", "hide 3", wardroom.IllegalOrder, "can now order `hide 0`, `hide 1` or `hide 2`"),
        ("Blue", "walk", wardroom.IllegalOrder, "cannot walk at this step"),
        ("Blue", "auto 2", wardroom.IllegalOrder, "cannot auto 2 at this step"),
        ("Blue", "dance", wardroom.MalformedOrder, "is not an order"),
        ("Blue", 7, wardroom.MalformedOrder, "An order is text, not int"),
        ("Blue", "hide " + "0" * 2000, wardroom.MalformedOrder, "limit is 2,000 characters"),
        ("Green", "hide 1", wardroom.WardroomError, "This game has Red and Blue"),
        ("Rook", "hide 1", wardroom.WardroomError, "There is no seat"),
        (None, "hide 1", wardroom.WardroomError, "There is no seat"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_refusal_says_why_and_changes_nothing(game, seat, order, error, words):
    before = everything(game)
    with pytest.raises(error, match=words):
        game.apply(seat, order)
    assert everything(game) == before


def test_a_finished_game_has_winners_and_takes_no_orders(game):
    over = wardroom.load("game: toy\nturns: 1\n1.0 Blue hide 1\n1.1")
    assert (over.over, over.waiting, over.legal("Red")) == (True, [], [])
    assert (over.scores, over.winners) == ({"Red": 0, "Blue": 0.5}, ["Blue"])
    for order in ("pass", "auto 1"):
        with pytest.raises(wardroom.IllegalOrder, match="The game is over"):
            over.apply("Red", order)


def test_only_a_roll_or_an_opened_decision_counts_as_a_reveal(game):
    def revealed(order):
        before = game.reveals
        return give(game, order).reveals > before

    give(game, *TO_THE_BID)
    orders = ["Red bid 0", "Rook bid 2", "Blue bid 1", "Blue pass", "Rook claim", "Red walk"]
    assert [order for order in orders if revealed(order)] == ["Blue bid 1", "Red walk"]


@pytest.mark.parametrize("clone", [wardroom.Game.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_clone_is_independent_and_has_the_same_secrets_plans_and_dice(game, clone):
    give(game, *TO_THE_REACTION, "Blue challenge", "Blue auto 9")
    before, twin = everything(game), clone(game)
    rest = ("Rook guess 0", "Rook claim", "Red walk", "Rook walk")
    give(twin, *rest)
    assert everything(game) == before
    assert "roll walk Blue" in twin.record()
    assert_same(give(game, *rest), twin)
