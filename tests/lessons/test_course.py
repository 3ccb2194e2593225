"""Every file in `lessons/data/` is held to these, with no change here."""

import pytest

from support.battle_proofs import give
from wardroom import games
from wardroom.lessons import course
from wardroom.lessons.judging import GAME_OVER, judge

each_lesson = pytest.mark.parametrize("lesson", course().values(), ids=course())


@each_lesson
def test_the_solution_wins_with_its_last_order_and_no_sooner(lesson):
    game = lesson.start()
    assert judge(lesson, game) == {"done": [], "verdict": None}
    *before, last = [give(lesson, game, move.order) for move in lesson.solution]
    assert before == [None] * len(before)
    assert (last["won"], last["text"]) == (True, lesson.moral)
    assert len(judge(lesson, game)["done"]) == len(lesson.goal)
    assert not game.over, "the result's screen would take the lesson's place"


@each_lesson
def test_defaults_alone_meet_a_pitfall(lesson):
    game, verdict = lesson.start(), None
    while verdict is None:
        verdict = give(lesson, game, game.view(lesson.seat)["question"]["default"])
    assert not verdict["won"]
    assert verdict["text"] in [each.text for each in lesson.pitfalls]


@pytest.mark.parametrize("name", ["moving", "gates", "snow", "puck"])
def test_the_pages_own_route_through_the_rings_wins(name):
    """The route map takes the quickest way to each waypoint, which can leave the next out of reach."""
    lesson = course()[name]
    game, via = lesson.start(), []
    for move in lesson.solution[:-1]:
        give(lesson, game, move.order)
    for mark in lesson.marks:
        routes = games.definition(game.name).previews["routes"](game.view(lesson.seat), {"via": via})
        node, via = routes["nodes"][routes["best"][mark]], []
        while node[0] >= 0:
            node, via = routes["nodes"][node[0]], [node[1], *via]
    assert give(lesson, game, f"route {', '.join(via)}, coast")["won"]


@pytest.mark.parametrize(
    ("name", "orders", "words"),
    [
        ("moving", ["resign"], GAME_OVER),
        ("footing", ["left"], "no footing"),
        ("footing", ["route ahead, left, left"], "no footing"),
        ("gates", ["route ahead 11, right, coast"], "a gate still to pass"),
        ("snow", ["route ahead 3, left, coast"], "fewer than six"),
        ("puck", ["tractor puck", "route coast"], "no goal"),
        ("energy", ["energy speed 12"], "no high-energy turn paid"),
        ("check", ["route ahead, fire all at Blue"], "less than 12"),
        ("squadrons", ["salvo 14in-3 from Iowa at Takao"], "Close in first"),
        ("squadrons", ["move long with smoke"], "opens the range"),
    ],
)
def test_a_mistake_is_named_at_once(name, orders, words):
    lesson = course()[name]
    game = lesson.start()
    *before, last = [give(lesson, game, order) for order in orders]
    assert before == [None] * len(before)
    assert not last["won"]
    assert words in last["text"]
