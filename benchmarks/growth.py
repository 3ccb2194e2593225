"""How the cost of a turn changes between games of 5 and 50 turns."""

from collections.abc import Iterator

import wardroom
from benchmarks.timing import take_turns

LAP = "route " + ", ".join(["ahead 2, right"] * 5)


def skate(turns: int) -> wardroom.Game:
    """Circles at a steady speed, so that every turn is the same work and the ship lasts."""
    game = wardroom.new("olympics", ships=["orion 2015 A"], setup="free", storms=False, turns=turns, seed=0)
    while not game.over:
        game.apply("Red", "energy speed 15")
        game.apply("Red", LAP)
        game.apply("Red", "pass")
    return game


def report() -> Iterator[str]:
    short, long = skate(5).record(), skate(50).record()
    took = take_turns(
        {
            "play 5": lambda: skate(5),
            "play 50": lambda: skate(50),
            "load 5": lambda: wardroom.load(short),
            "load 50": lambda: wardroom.load(long),
        },
        9,
    )
    play, load = (took[f"{what} 50"] / took[f"{what} 5"] for what in ("play", "load"))
    yield f"50 turns against 5 (10 is in line with length): {play:.1f} times to play, {load:.1f} times to load"
