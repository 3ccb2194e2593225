"""Puzzles of Squadrons: moments of small battles between bots, at which a goal can be reached only with the idea."""

import random
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

import wardroom
from support.battle_proofs import TooWideError, give, solve
from wardroom import bots
from wardroom.core import journal
from wardroom.core.game import Game
from wardroom.lessons.puzzles import Puzzle
from wardroom.squadrons.cards import REACTIONS

BATTLES = (
    ("Iowa, Baltimore", "Nagato (as built), Takao, Atago"),
    ("Nelson, Exeter", "Scharnhorst (1936), Gneisenau"),
    ("Bismarck, Prinz Eugen", "King George V, Exeter, Ajax"),
    ("Yamato, Takao, Chokai", "South Dakota, Iowa"),
    ("Seydlitz, Derfflinger, König", "Warspite, Lion"),
    ("Roma, Littorio", "Nelson, Exeter, Ajax"),
)
MOST_GAMES, LAST_TURN = 1000, 25
OTHER_DEALS = range(1, 9)
"""The seeds under which the solution must win as well."""


class Moment(NamedTuple):
    """A decision of Red's, before it has played a card in that turn."""

    game: Game
    view: dict[str, Any]
    blue_hand: list[str]

    @property
    def is_counter(self) -> bool:
        return self.view["question"]["name"] == "counter"

    @property
    def blue_can_answer(self) -> bool:
        return any(card in REACTIONS for card in self.blue_hand)

    def attacks_to_sink(self, ships: int) -> int | None:
        """A quick guess, which spares most searches: Red's best cards at close range against Blue's weakest ships."""
        hulls = [hull for hull in self.view["ships"].values() if not hull["sunk"]]
        left = sorted(hull["hit_points"] - hull["hits"] for hull in hulls if hull["seat"] == "Blue")
        cards = [held["card"].rpartition("-")[2] for held in self.view["hand"]]
        hits = sorted((2 * int(card) for card in cards if card.isdigit()), reverse=True)
        totals = enumerate(accumulate(hits[: len(hulls) - len(left)]), 1)
        return next((max(ships, attacks) for attacks, total in totals if total >= sum(left[:ships])), None)

    def too_late(self, turns: int, text: str) -> dict[str, Any]:
        return {"text": text, "when": {"kind": "turn", "turn": self.view["turn"] + turns}}


Task = dict[str, Any]
"""A puzzle's goal, pitfalls and rival."""


def sinking(ships: int) -> list[dict[str, Any]]:
    return [
        {
            "text": "Sink a ship" if ships == 1 else f"Sink {ships} ships",
            "when": {"kind": "sunk"},
            "times": ships,
        }
    ]


def close_and_sink(ships: int) -> Callable[[Moment], Task | None]:
    def task(moment: Moment) -> Task | None:
        if moment.is_counter or moment.view["range"] == "close" or len(moment.view["hand"]) > 5:
            return None
        return {"goal": sinking(ships), "pitfalls": [moment.too_late(3, "Your two turns are over.")]}

    return task


def survive(moment: Moment) -> Task | None:
    if moment.is_counter or moment.blue_can_answer or moment.view["range"] == "long":
        return None
    own = [name for name, hull in moment.view["ships"].items() if hull["seat"] == "Red"]
    return {
        "rival": "greedy",
        "goal": [moment.too_late(2, "Lose no ship in Blue's next turn")],
        "pitfalls": [{"text": "You have lost a ship.", "when": {"kind": "sunk", "ship": own}}],
    }


def counter_and_sink(ships: int) -> Callable[[Moment], Task | None]:
    """The rival is the dummy, since Blue draws before the attack, and a lucky card could spoil it."""

    def task(moment: Moment) -> Task | None:
        if not moment.is_counter or moment.blue_can_answer:
            return None
        return {
            "goal": sinking(ships),
            "pitfalls": [moment.too_late(2, "Your turn is over.")],
        }

    return task


def win_within(turns: int) -> Callable[[Moment], Task | None]:
    """Blue's turns count too: 1 is now, 2 follows a counter-move, and 3 leaves a turn for firing."""

    def task(moment: Moment) -> Task | None:
        counted = moment.view["long_turns"]["Red"]
        if moment.is_counter != (turns == 2) or counted < (2 if turns == 3 else 3):
            return None
        if turns == 3 and (
            moment.blue_can_answer or moment.view["scores"]["Red"] > moment.view["scores"]["Blue"]
        ):
            return None
        return {
            "rival": "greedy",
            "goal": [{"text": "Win the battle", "when": {"kind": "end", "text": "Red wins"}}],
            "pitfalls": [
                {"text": "The battle is over, and you have not won it.", "when": {"kind": "end"}},
                moment.too_late(turns, "Your time is up, and the battle goes on."),
            ],
        }

    return task


# For each puzzle, its task and the fewest cards and break-offs that its solution may have.
WANTED = {
    "move": [(survive, 1), (close_and_sink(1), 2), (close_and_sink(1), 3), (close_and_sink(2), 3)],
    "counter-move": [(counter_and_sink(1), 2), (counter_and_sink(1), 3), (counter_and_sink(2), 3)],
    "break-off": [(win_within(1), 1), (win_within(2), 2), (win_within(3), 3)],
}


def moments(idea: str, chance: random.Random) -> Iterator[Moment]:
    """Greedy plays both sides, but now and then a move is made at random, so that the range changes often.

    For the break-off, such a move is away from the enemy unless the range is long already.
    """
    red, blue = chance.sample(chance.choice(BATTLES), 2)
    seed = chance.randrange(10_000)
    game = wardroom.new("squadrons", seed, edition="pursuit", squadrons=[f"Red {red}", f"Blue {blue}"])
    greedy = bots.make("squadrons", "greedy")
    while not game.over and (view := game.view(game.waiting[0]))["turn"] <= LAST_TURN:
        seat = view["seat"]
        legal = game.legal(seat)
        moves = [order for order in legal if order.verb == "move"]
        if seat == "Red" and (
            moves or (idea == "break-off" and view["question"]["name"] == "turn" and view["action"] is None)
        ):
            yield Moment(game, view, [held["card"] for held in game.view("Blue")["hand"]])
        if idea == "break-off" and view["range"] != "long":
            moves = [order for order in moves if order.args[0] == "long"]
        whim = 0.05 if idea == "break-off" and view["range"] == "long" else 0.3
        game.apply(
            seat, chance.choice(moves) if moves and chance.random() < whim else greedy.choose(view, legal)
        )


def puzzle_at(moment: Moment, idea: str, task: Task, fewest: int) -> dict[str, Any] | None:
    table = {
        "title": f"Turn {moment.view['turn']}",
        "grade": 1,
        "text": f"Blue holds {', '.join(moment.blue_hand)}.",
        "hint": f"The range is {moment.view['range']}.",
        "scene": journal.write(moment.game, None),
        **task,
        "solution": [],
    }

    def lesson_of(table: dict[str, Any]) -> Any:
        return Puzzle.from_table(idea, {"id": idea, **table}).lesson

    lesson = lesson_of(table)
    orders = solve(lesson) or []
    played = sum(order != "pass" for order in orders)
    if played < fewest or solve(lesson, without=[idea]):
        return None
    seed_line = next(line for line in table["scene"].splitlines() if line.startswith("seed:"))
    for seed in OTHER_DEALS:
        other = lesson_of({**table, "scene": table["scene"].replace(seed_line, f"seed: {seed}")})
        game = other.start()
        *_, verdict = [give(other, game, order, seed) for order in orders]
        if not (verdict and verdict["won"]):
            return None
    solution = [{"text": f"{order[0].upper()}{order[1:]}.", "order": order} for order in orders]
    # The grade is the cards played after the first, and 1 for a second ship to sink or a break-off to prepare.
    is_double = task["goal"][0].get("times", 1) > 1 or idea == "break-off"
    return {**table, "grade": min(4, max(1, played if is_double else played - 1)), "solution": solution}


def find(idea: str, chance: random.Random) -> Iterator[dict[str, Any]]:
    """No two come from one game."""
    wanted = list(WANTED[idea])
    for _ in range(MOST_GAMES):
        for moment in moments(idea, chance):
            if found := next(filter(None, (_try(moment, idea, *wish) for wish in wanted)), None):
                wanted.remove(found[0])
                yield found[1]
                break
        if not wanted:
            return
    print(f"{idea}: {len(wanted)} not found", flush=True)


def _try(moment: Moment, idea: str, task_at: Any, fewest: int) -> Any:
    task = task_at(moment)
    if not task:
        return None
    ships = task["goal"][0].get("times")
    if ships and moment.attacks_to_sink(ships) != fewest - 1:
        return None
    try:
        table = puzzle_at(moment, idea, task, fewest)
    except (TooWideError, wardroom.IllegalOrder):  # the solution used a card that was still to be drawn
        return None
    return table and ((task_at, fewest), table)
