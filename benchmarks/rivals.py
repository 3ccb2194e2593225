"""How long a person waits for three bots in the Olympics, in seconds of one core. Run it with a bot's name."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

import wardroom
from wardroom import bots
from wardroom.bots.olympics.coach.advising import warm_up

LINE_UPS = (
    ("federation", "klingon", "gorn", "orion"),
    ("kzinti", "hydran", "tholian", "romulan-kr"),
    ("orion", "lyran", "isc", "federation"),
    ("gorn", "kzinti", "andromedan", "klingon"),
)
PERSON = "Red"


def waits(name: str, seed: int) -> tuple[list[float], list[float]]:
    """Between the person's decisions, for whom `greedy` stands in, and in each whole turn."""
    game = wardroom.new("olympics", ships=list(LINE_UPS[seed % len(LINE_UPS)]), seed=seed, tiebreak="shared")
    person, rival = bots.make("olympics", "greedy"), bots.make("olympics", name)
    between, by_turn = [0.0], defaultdict[int, float](float)
    while not game.over:
        seat = next((seat for seat in game.waiting if seat != PERSON), PERSON)
        started, view = time.process_time(), game.view(seat)
        game.apply(seat, (person if seat == PERSON else rival).choose(view, game.legal(seat)))
        if seat == PERSON:
            between.append(0.0)
        else:
            between[-1] += (seconds := time.process_time() - started)
            by_turn[view["turn"]] += seconds
    return between, list(by_turn.values())


def report(name: str = "coach-medium", games: int = len(LINE_UPS)) -> Iterator[str]:
    warm_up()
    played = [waits(name, seed) for seed in range(1, games + 1)]
    between = [wait for in_game, _ in played for wait in in_game]
    turns = [wait for _, in_game in played for wait in in_game]
    yield f"Three of {name}, between a person's decisions: {fmean(between):.2f} s, and {max(between):.2f} s at most"
    yield f"In a whole turn: {fmean(turns):.2f} s, and {max(turns):.2f} s at most"


if __name__ == "__main__":
    print(*report(*sys.argv[1:2]), sep="\n")
