"""The engine's speed against another version's: `python -m benchmarks.against COMMIT_OR_FOLDER`.

Each version plays the same seeded games in a process of its own, and the two take turns. They must list the same
legal orders at every decision, so both play by the first version of the rules.
"""

import inspect
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import wardroom

ROOT = Path(__file__).parents[1]
ROUNDS = 12
FOUR_SHIPS = ("orion", "federation", "klingon", "kzinti")
WORK = {"Four ships at random": (FOUR_SHIPS, 1), "Solitaire at random": (("orion",), 150)}
"""The ships, and the games in a round."""
COPY = "copy() at the end of a solitaire game"


def new_game(ships: tuple[str, ...], seed: int) -> wardroom.Game:
    if "rules" in inspect.signature(wardroom.new).parameters:
        return wardroom.new("olympics", seed, ships=list(ships), tiebreak="shared", rules=1)
    return wardroom.new("olympics", seed, ships=list(ships), tiebreak="shared")


def play_round(number: int) -> dict[str, tuple[float, int]]:
    """For each kind of work, its CPU seconds and a checksum of all its legal lists."""
    results = {}
    for name, (ships, games) in WORK.items():
        checksum, started = 0, time.process_time()
        for seed in range(number * games, (number + 1) * games):
            game, choose = new_game(ships, seed), random.Random(seed).choice
            while not game.over:
                seat = game.waiting[0]
                legal = game.legal(seat)
                checksum = zlib.crc32(";".join(legal).encode(), checksum)
                game.apply(seat, choose(legal))
        results[name] = time.process_time() - started, checksum
    started = time.process_time()
    for _ in range(1000):
        game.copy()
    return results | {COPY: (time.process_time() - started, 0)}


def start_player(root: Path) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(root / "src")}
    command = [sys.executable, __file__, "--play"]
    return subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def ask(player: subprocess.Popen[str], number: int) -> dict[str, tuple[float, int]]:
    assert player.stdin
    assert player.stdout
    print(number, file=player.stdin, flush=True)
    return {
        name: (seconds, checksum)
        for name, (seconds, checksum) in json.loads(player.stdout.readline()).items()
    }


def compare(other: Path) -> Iterator[str]:
    ours: defaultdict[str, float] = defaultdict(float)
    theirs: defaultdict[str, float] = defaultdict(float)
    with start_player(ROOT) as we, start_player(other) as they:
        for player in (we, they):
            ask(player, ROUNDS)  # reads the data files
        for number in range(ROUNDS):
            our_round, their_round = ask(we, number), ask(they, number)
            for name, (seconds, checksum) in our_round.items():
                their_seconds, their_checksum = their_round[name]
                if checksum != their_checksum:
                    raise SystemExit(f"{name}: the legal orders differ in round {number}.")
                ours[name] += seconds
                theirs[name] += their_seconds
    for name in ours:
        yield f"{name}: {theirs[name] / ours[name]:.2f} times the other's rate"


def main(other: str) -> None:
    with ExitStack() as stack:
        folder = Path(other)
        if not (folder / "src" / "wardroom").is_dir():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            archive = subprocess.run(
                ["git", "archive", other, "src"], cwd=ROOT, stdout=subprocess.PIPE, check=True
            )
            subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        print(*compare(folder), sep="\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--play"]:
            for line in sys.stdin:
                print(json.dumps(play_round(int(line))), flush=True)
        case [other]:
            main(other)
        case _:
            raise SystemExit(__doc__)
