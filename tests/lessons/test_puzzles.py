"""Every puzzle in `lessons/data/puzzles/` is held to these, with no change here."""

import re
from dataclasses import replace

import pytest

from support import battle_proofs
from support.battle_proofs import give
from support.rink_proofs import Skater
from wardroom.lessons import course
from wardroom.lessons.judging import GAME_OVER, judge
from wardroom.lessons.puzzles import ideas, puzzles


def each_puzzle(game=None):
    chosen = {name: puzzle for name, puzzle in puzzles().items() if game in (None, ideas()[puzzle.idea].game)}
    return pytest.mark.parametrize("puzzle", chosen.values(), ids=chosen)


def with_seed(lesson, seed):
    """A scene states every outcome of its past, so only what is to come changes."""
    return replace(lesson, scene=f"seed: {seed}\n" + re.sub(r"seed: \d+\n", "", lesson.scene))


def test_the_puzzles_range_from_a_single_gate_to_four_events():
    counts = {"olympics": 0, "squadrons": 0}
    for idea in ideas().values():
        counts[idea.game] += len(idea.puzzles)
        grades = [puzzle.grade for puzzle in idea.puzzles]
        assert grades == sorted(grades)
        assert len(set(grades)) > 1
    assert counts["olympics"] >= 40
    assert counts["squadrons"] >= 10
    assert len(puzzles()) == sum(counts.values()), "two have one id"
    assert len({puzzle.lesson.title for puzzle in puzzles().values()}) == len(puzzles())
    assert puzzles().keys().isdisjoint(course())
    goals = {(puzzle.grade, puzzle.lesson.goal[0].text) for puzzle in puzzles().values()}
    assert {(1, "Pass the gate"), (4, "Score 4 points")} <= goals


@each_puzzle()
def test_the_solution_wins_with_its_last_order_whatever_the_dice(puzzle):
    for seed in range(20 if ideas()[puzzle.idea].game == "squadrons" else 3):
        lesson = with_seed(puzzle.lesson, seed)
        game = lesson.start()
        assert judge(lesson, game) == {"done": [], "verdict": None}
        *before, last = [give(lesson, game, move.order, seed) for move in lesson.solution]
        assert before == [None] * len(before)
        assert last["won"]
        # A win that met no pitfall rolled no die that could fail. The seeds are for the cards still to be drawn.
        rolls = [
            entry
            for entry in game.log("Red", lesson.first_entry)
            if entry["dice"] and entry["id"] < last["at"]
        ]
        assert all("nothing could fail" in entry["text"] for entry in rolls)


@each_puzzle()
def test_defaults_alone_fail(puzzle):
    lesson = puzzle.lesson
    game, verdict = lesson.start(), None
    while verdict is None:
        verdict = give(lesson, game, game.view("Red")["question"]["default"])
    assert not verdict["won"]
    assert verdict["text"] != GAME_OVER


@each_puzzle("olympics")
def test_no_way_of_skating_wins_without_the_idea(puzzle):
    """The search may use every other idea, so plain turns and straight lines fail too."""
    game = puzzle.lesson.start()
    if puzzle.idea == "speed-change":
        game.apply("Red", puzzle.lesson.solution[0].order)
        skater = Skater(game)
        assert skater.solve()
        assert skater.solve_at_a_steady_speed() is None
    else:
        skater = Skater(game)
        assert puzzle.idea in skater.solve().ideas
        assert skater.solve(without=[puzzle.idea]) is None
    assert skater.world["events"] == puzzle.lesson.goal[0].times, (
        "the search asks for every event on the rink"
    )


@each_puzzle("squadrons")
def test_no_play_of_the_cards_wins_without_the_idea(puzzle):
    assert battle_proofs.solve(puzzle.lesson)
    assert battle_proofs.solve(puzzle.lesson, without=[puzzle.idea]) is None


@pytest.mark.parametrize("seed", range(6))
def test_a_maneuver_without_footing_fails_even_if_the_die_is_kind(seed):
    lesson = with_seed(puzzles()["slip-1"].lesson, seed)
    verdict = give(lesson, lesson.start(), "slip left")
    assert not verdict["won"]
    assert "no footing" in verdict["text"]


def test_one_point_is_not_enough_where_two_are_asked():
    lesson = puzzles()["slip-1"].lesson
    greedier = replace(lesson, goal=(replace(lesson.goal[0], times=2),))
    verdict = give(greedier, greedier.start(), lesson.solution[0].order)
    assert (verdict["won"], verdict["text"]) == (False, "The turn ended with a point still to earn.")


@pytest.mark.parametrize("speed", [8, 9])
def test_the_search_agrees_with_trying_every_move_on_the_engine(speed):
    """At the puzzle's own speed, and at one less, where the cuts of the search decide."""
    lesson = puzzles()["snow-1"].lesson
    slower = replace(lesson, scene=re.sub(r"speed \d+(.*)\n.*\n", rf"speed {speed}\1\n1.01\n", lesson.scene))

    def can_win(game):
        orders = game.legal("Red")
        for order in [order for order in orders if order != "tumble"] if "ahead" in orders else ["pass"]:
            after = game.copy()
            verdict = give(slower, after, order)
            if verdict["won"] if verdict else can_win(after):
                return True
        return False

    is_enough = f"speed {speed}," in lesson.scene
    assert can_win(slower.start()) == bool(Skater(slower.start()).solve()) == is_enough
