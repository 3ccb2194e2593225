"""What a player waits for: the route map, and the start of `wardroom replay`."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import wardroom
from benchmarks.timing import take_turns
from wardroom.games import definition

PARTS = ("plain", "het", "costly", "risky")


def route_map(view: dict[str, object], part: str) -> str:
    return json.dumps(definition("olympics").previews["reach"](view, {"part": part}))


def at_top_speed(ship: str, puck: str) -> dict[str, object]:
    """The largest search there is: 31 moves from the middle of the rink, with snow, and the puck if in reach."""
    game = wardroom.new(
        "olympics", ships=[f"{ship} 2115 B"], puck=puck, setup="free", snow=["1208", "3020"], seed=0
    )
    game.apply("Red", f"energy speed 31, tractor 3{', double, het 1' if ship == 'orion' else ''}")
    if "tractor puck" in game.legal("Red"):
        game.apply("Red", "tractor puck")
    return game.view("Red")


def report() -> Iterator[str]:
    views = [
        at_top_speed(ship, puck) for ship in ("orion", "federation") for puck in ("0101", "2115", "2113")
    ]
    for part in PARTS:
        took = take_turns({str(n): partial(route_map, view, part) for n, view in enumerate(views)}, 5)
        yield f"Route map, its {part} part, as JSON: {max(took.values()) * 1000:.0f} ms at most"

    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "run.game")
        record.write_text("game: olympics\nship: Red orion 0113 B\n1.00 Red energy speed 20\n1.32\n")
        run = partial(subprocess.run, check=True, capture_output=True)
        start = take_turns(
            {
                "replay": lambda: run([sys.executable, "-m", "wardroom", "replay", str(record)]),
                "python": lambda: run([sys.executable, "-c", "pass"]),
            },
            11,
        )
    ratio = start["replay"] / start["python"]
    yield f"wardroom replay, start to end: {start['replay']:.2f} s, {ratio:.1f} times a bare Python"
