import pytest

import wardroom
from conformance.promises import assert_same
from support.toy import TO_THE_BID, TO_THE_MARCH, TO_THE_REACTION, asked, give

OPENING = "game: toy\n1.1 Rook bid 2\n"


def test_a_plan_answers_until_it_is_used_up(game):
    give(game, *TO_THE_BID, "Blue auto 2")
    assert (game.waiting, game.view("Blue")["plans"]) == (["Red"], {"Blue": {"auto": "auto 1"}})
    give(game, "Red bid 2", "Rook bid 0")
    assert (asked(game, "Red"), game.view("Blue")["plans"]) == (("prize", "Red"), {})
    give(game, "Red claim", "Red pass", "Rook pass")
    assert asked(game, "Blue") == ("march", "Blue")


def test_a_plan_can_be_given_and_replaced_while_others_decide(game):
    give(game, *TO_THE_MARCH, "Blue auto 9", "Blue auto 1")
    assert (game.waiting, game.view("Blue")["plans"]) == (["Red"], {"Blue": {"auto": "auto 1"}})
    give(game, "Red pass", "Rook pass", "Red pass", "Rook pass")
    assert asked(game, "Blue") == ("march", "Blue")
    assert game.record().count("Blue walk") == 1


def test_a_plan_is_for_one_unit_of_a_seat(game):
    give(game, *TO_THE_BID, "Rook auto 1")
    assert asked(game, "Red") == ("bid", "Red")
    assert "1.1 Rook bid 1" in game.record()


def test_a_plan_wakes_its_owner_for_a_question_that_it_cannot_answer(game):
    give(game, *TO_THE_MARCH, *["Red pass", "Rook pass", "Blue pass"], "Red pass", "Rook pass", "Red auto 5")
    assert game.view("Red")["plans"] == {"Red": {"auto": "auto 5"}}
    give(game, "Blue pass")
    assert (asked(game, "Red"), game.view("Red")["plans"]) == (("hide", "Red"), {})


@pytest.mark.parametrize(("roll", "walks"), [(1, 1), (2, 2)])
def test_a_roll_can_end_a_plan(game, roll, walks):
    played = wardroom.load(OPENING + f"1.1 Blue auto 9\n1.1 roll walk Blue {roll}")
    assert played.record().count("Blue walk") == walks


def test_reveals_are_the_same_with_a_plan_without_one_and_after_loading(game):
    give(game, *TO_THE_BID, "Blue auto 2", "Red bid 2", "Rook bid 0")
    unplanned = give(wardroom.new("toy"), *TO_THE_BID, "Blue bid 1", "Red bid 2", "Rook bid 0", "Blue pass")
    assert game.reveals == unplanned.reveals == wardroom.load(game.record()).reveals


@pytest.mark.parametrize("plans", [["Blue auto 5"], ["Rook auto 4", "Blue auto 5", "Blue auto 2"]])
def test_plans_live_on_across_save_and_load(game, plans):
    give(game, *TO_THE_MARCH, *plans)
    loaded = wardroom.load(game.record())
    assert loaded.view("Blue")["plans"] == {"Blue": {"auto": plans[-1].removeprefix("Blue ")}}
    assert_same(game, loaded)
    assert_same(give(game, "Red auto 2"), give(loaded, "Red auto 2"))


def test_two_plans_of_one_seat_load_the_same_whichever_came_first(game):
    give(game, *TO_THE_REACTION, "Rook auto 6", "Red auto 1")
    assert_same(game, wardroom.load(game.record()))


def test_the_record_keeps_a_plan_and_the_orders_that_it_gave(game):
    give(game, *TO_THE_BID, "Blue auto 3")
    assert game.record().endswith(
        "1.1 Blue planned auto 3\n1.1 Blue bid 1\n1.1 Blue auto 2\n1.1 waiting bid Red\n"
    )


def test_a_planned_line_is_kept_but_never_run(game):
    played = wardroom.load(OPENING + "1.1 Blue planned auto 9\n1.1 Blue bid 2\n1.1 roll tie Rook 6\n")
    assert "Rook=2 Blue=2" in played.log()[0]["text"]
    assert played.view()["walked"]["Blue"] == 0
    assert "1.1 Blue planned auto 9\n" in played.record()
    assert played.view("Blue")["plans"] == {}


def test_a_saved_game_does_not_depend_on_the_planner(game, monkeypatch):
    give(game, *TO_THE_BID, "Blue auto 3", "Red bid 2", "Rook bid 0", "Red claim", "Red pass", "Rook pass")
    monkeypatch.setattr("support.toy.AUTOMATIC", {"bid": "bid 2", "react": "challenge", "march": "pass"})
    assert_same(game, wardroom.load(game.record()))
