"""The conformance suite's random player, for as long as you like: python scripts/soak.py --minutes 5"""

import argparse
import itertools
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from conformance.players import PLAYERS
from conformance.playout import Playout
from support import toy

# Turns, and the share of positions checked in full. Loading costs as much as the game is long.
LENGTHS = ((1, 1.0), (2, 0.2), (5, 0.03), (5, 0.03), (20, 0.003))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--game", choices=PLAYERS, action="append", help="default: every game")
    arguments = parser.parse_args()
    deadline = time.monotonic() + 60 * arguments.minutes
    counts = {name: Counter(games=0, orders=0, refusals=0, failures=0) for name in arguments.game or PLAYERS}
    for seed in itertools.count(arguments.first_seed):
        turns, share = LENGTHS[seed % len(LENGTHS)]
        for name, count in counts.items():
            playout = Playout(name, seed, turns, weighted=seed % 7 > 0)
            try:
                playout.check(share=share)
            except Exception:
                count["failures"] += 1
                print(f"{name}, seed {seed}:\n{traceback.format_exc()}", flush=True)
            count.update(games=1, orders=len(playout.chunks) - 1, refusals=playout.refusals)
        if time.monotonic() > deadline:
            break
    for name, count in counts.items():
        print(f"{name}: " + ", ".join(f"{number:,} {what}" for what, number in count.items()))
    return any(count["failures"] for count in counts.values())


if __name__ == "__main__":
    with toy.installed():
        sys.exit(main())
