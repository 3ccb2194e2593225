"""The biathlon's figures in docs/develop/balance.md: `python -m benchmarks.biathlon [--jobs N] [--rounds N] [PART...]`.

A round is one game for each tournament ship. Seeds run from 1,000,000 up; tuning used only lower ones.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import wardroom
from wardroom.bots import batch
from wardroom.bots.estimates import mean, rate, share_of_win
from wardroom.bots.olympics.biathlon import Keenness
from wardroom.bots.olympics.greedy import Greedy
from wardroom.games import definition
from wardroom.olympics.events.course import biathlon

FLEET = [each["id"] for each in definition("olympics").catalog({})["ships"] if each["tournament"]]
TURNS = 5
LEAST, SHORTEST_RUN = biathlon().least, biathlon().shortest_run
OTHER_FIGURES = ((8, 16), (16, 24))


class Outcome(NamedTuple):
    """The first seat's."""

    targets: list[bool]
    """For each turn."""
    others: float
    win: float


@dataclass(frozen=True)
class Match:
    seats: tuple[Keenness, ...]
    least: int = LEAST
    shortest_run: int = SHORTEST_RUN

    def __call__(self, number: int, seed: int) -> Outcome:
        """Every seat flies the same type of ship, and they take turns at placing first."""
        line = f"{biathlon().id} targets {self.least} run {self.shortest_run}"
        ships = [FLEET[number % len(FLEET)]] * len(self.seats)
        game = wardroom.new(
            "olympics", ships=ships, turns=TURNS, own_events=[line], tiebreak="shared", seed=seed
        )
        shift = number // len(FLEET) % len(ships)
        seats = game.seats[shift:] + game.seats[:shift]
        batch.play(game, {seat: Greedy(0, each) for seat, each in zip(seats, self.seats, strict=True)})
        points = game.view()["points"]
        turns = {
            each["turn"] for each in points if (each["seat"], each["event"]) == (seats[0], biathlon().id)
        }
        return Outcome(
            [turn + 1 in turns for turn in range(TURNS)],
            game.scores[seats[0]] - len(turns),
            share_of_win(seats[0], game.winners),
        )


Play = Callable[[Match], list[Outcome]]


def _row(games: list[Outcome], ignoring: list[Outcome]) -> str:
    """Differences are between games with the same ship and seed."""
    pairs = list(zip(games, ignoring, strict=True))
    cost = mean([base.others - game.others for game, base in pairs])
    gain = mean([game.others + sum(game.targets) - base.others for game, base in pairs])
    targets = rate([each for game in games for each in game.targets])
    return f"the point in {targets:.0%} of turns, other points lost {cost:.1f}, net gain {gain:.1f}"


def alone(play: Play) -> Iterator[str]:
    ignoring = play(Match((Keenness.IGNORES,)))
    yield f"ignoring it, a game brings {mean([each.others for each in ignoring]):.1f} points"
    for keenness in Keenness:
        games = ignoring if keenness == Keenness.IGNORES else play(Match((keenness,)))
        yield f"{keenness.value}: {_row(games, ignoring)}"
    for number, ship in enumerate(FLEET):
        yield f"  {ship} chasing: {rate([t for each in games[number :: len(FLEET)] for t in each.targets]):.0%}"


def duels(play: Play) -> Iterator[str]:
    """Against a rival that shoots when it passes."""
    played = {each: play(Match((each, Keenness.PASSES))) for each in Keenness}
    for keenness, games in played.items():
        wins = rate([each.win for each in games])
        yield f"{keenness.value}: {_row(games, played[Keenness.IGNORES])}, wins {wins:.0%}"


def figures(play: Play) -> Iterator[str]:
    """Alone, with other values of the two figures."""
    ignoring = play(Match((Keenness.IGNORES,)))
    for least, run in OTHER_FIGURES:
        for keenness in (Keenness.PASSES, Keenness.CHASES):
            yield f"damage {least}, run {run}, {keenness.value}: {_row(play(Match((keenness,), least, run)), ignoring)}"


PARTS = {"alone": alone, "duels": duels, "figures": figures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=1_000_000)
    flags = parser.parse_args()
    if unknown := set(flags.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(unknown)}")
    if flags.rounds < 1 or flags.jobs < 1 or flags.first_seed < 0:
        parser.error("--rounds and --jobs are at least 1, and --first-seed at least 0")
    seeds = range(flags.first_seed, flags.first_seed + flags.rounds * len(FLEET))
    for name in flags.parts or PARTS:
        print(f"{name}, {len(seeds)} games a line")
        for line in PARTS[name](lambda match: list(batch.run(match, seeds, flags.jobs))):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
