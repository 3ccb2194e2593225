"""The games by which a rink is judged. Each stands alone, and can be sent to another process."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple, cast

from wardroom import games
from wardroom.bots.advice import Cancelled
from wardroom.bots.olympics.coach.bot import Coach
from wardroom.bots.olympics.judging.cruiser import Cruiser
from wardroom.core.errors import WardroomError
from wardroom.core.programme import ALL_AROUND
from wardroom.core.rules import Json
from wardroom.olympics.rink_files import setup_for
from wardroom.olympics.shapes.view import Frame, Progress, View

EFFORT = 60_000
MOST_TURNS = 5
MOST_SEEDS = 1000
FOR_EVERYTHING, FOR_EACH, GAMES_FOR_EACH, CRUISES = 4, 4, 10, 2
"""The usual games. Those for each event alone are fewer where they would come to over GAMES_FOR_EACH."""
NOTHING = "none"


class Trial(NamedTuple):
    options: Json
    goal: str
    """ALL_AROUND, an event's id, or NOTHING for a skater that makes no effort."""
    seed: int
    effort: int


class Outcome(NamedTuple):
    goal: str
    turns: int
    points: dict[str, int]
    """By event."""
    best: dict[str, int]
    """By event, the most gates passed or the highest tally in a turn."""
    visits: dict[str, int]
    """By hex, the times that the ship entered it."""


def solitaire(options: Json) -> Json:
    """A rink is judged with its first ship alone, over no more turns than a standard game has."""
    setup = setup_for(options)
    return options | {"ships": [str(setup.entrants[0])], "turns": min(setup.options.turns, MOST_TURNS)}


def trials_for(options: Json, *, seeds: int | None = None, effort: int = EFFORT) -> list[Trial]:
    """`seeds` is the number of games for each goal. By default there are some 16 games in all."""
    if seeds is not None and not 1 <= seeds <= MOST_SEEDS:
        raise WardroomError(f"The games for each goal are from 1 to {MOST_SEEDS:,}, not {seeds}.")
    options = solitaire(options)
    ids = [event.id for event in setup_for(options).course.events]
    if not ids:
        return []
    each = seeds or max(1, min(FOR_EACH, GAMES_FOR_EACH // len(ids)))
    counts = {ALL_AROUND: seeds or FOR_EVERYTHING, NOTHING: seeds or CRUISES}
    counts |= dict.fromkeys(ids if len(ids) > 1 else (), each)
    return [
        Trial(options, goal, seed, effort) for goal, count in counts.items() for seed in range(1, count + 1)
    ]


def play_trial(trial: Trial, stop: Callable[[], bool] = lambda: False) -> Outcome:
    """Raises `Cancelled` at the first order after `stop` comes true."""
    game = games.new("olympics", seed=trial.seed, **trial.options)
    bot = Cruiser() if trial.goal == NOTHING else Coach(goal=trial.goal, effort=trial.effort)
    (seat,) = game.seats
    while not game.over:
        if stop():
            raise Cancelled
        game.apply(seat, bot.choose(cast(View, game.view(seat)), game.legal(seat)))
    view, frames = cast(View, game.view(seat)), cast(list[Frame], games.watch(game.record())[1])
    name = setup_for(trial.options).entrants[0].name
    hexes = [at for at, _ in groupby(frame["units"][name]["hex"] for frame in frames) if at]
    return Outcome(
        trial.goal,
        view["options"]["turns"],
        dict(Counter(point["event"] for point in view["points"])),
        {
            event: max(_count(frame["progress"][event], name) for frame in frames)
            for event in view["progress"]
        },
        dict(Counter(hexes)),
    )


def _count(progress: Progress, name: str) -> int:
    return sum(progress["passed"][name]) if "passed" in progress else progress.get("counts", {}).get(name, 0)
