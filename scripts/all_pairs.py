"""Random games of every tournament ship against every other, and some of three, with a count of each system's use.

python scripts/all_pairs.py --games 2 --jobs 2 --rules 2
"""

import argparse
import itertools
import random
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import wardroom
from conformance import fleet_player
from conformance.playout import Playout
from wardroom.olympics.fleet.sheets import fleet
from wardroom.olympics.versions.rulings import NEWEST, VERSIONS

MEETINGS = (
    ("gorn", "romulan-kr", "isc"),
    ("hydran", "lyran", "ldr"),
    ("seltorian", "tholian", "neo-tholian"),
)
"""What one game of a pair seldom brings: two targets for a shotgun, an ESG for a hellbore, web for a breaker."""
GAMES_A_MEETING = 10


def play(job: tuple[tuple[str, ...], int], rules: int) -> Counter[str]:
    """Even games are a weighted scrum. Odd ones are standard games, with each order picked from `legal` alike."""
    ships, number = job
    seed = f"{ships} {number}"
    try:
        if number % 2:
            game, pick = (
                wardroom.new("olympics", seed=number, ships=list(ships), rules=rules),
                random.Random(seed),
            )
            for _ in range(20_000):
                if not game.over:
                    game.apply(seat := game.waiting[0], pick.choice(game.legal(seat)))
        else:
            *_, game = Playout(
                "olympics-fleet", seed, 4, rules=rules, **fleet_player.scrum(random.Random(seed), ships)
            )
        assert game.over, "the game stalls"
        assert wardroom.load(game.record()).view() == game.view(), "its record loads as another game"
    except Exception:
        print(f"{seed}:\n{traceback.format_exc()}", flush=True)
        return Counter(failures=1)
    return fleet_player.uses(game) + Counter(games=1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="for each pair")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rules", type=int, choices=VERSIONS, default=NEWEST)
    arguments = parser.parse_args()
    jobs = [
        *itertools.product(itertools.combinations_with_replacement(fleet(), 2), range(arguments.games)),
        *itertools.product(MEETINGS, range(0, 2 * GAMES_A_MEETING, 2)),
    ]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        count = sum(pool.map(partial(play, rules=arguments.rules), jobs), Counter())
    wanted = sorted(fleet_player.everything_there_is())
    print(", ".join(f"{name} {count[name]}" for name in wanted))
    unused = [name for name in wanted if not count[name]]
    print(
        f"{count['games']} games, {count['failures']} failures. Never used: {', '.join(unused) or 'nothing'}."
    )
    return bool(count["failures"] or unused)


if __name__ == "__main__":
    sys.exit(main())
