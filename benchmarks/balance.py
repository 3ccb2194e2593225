"""The figures of Classic in docs/develop/balance.md: `python -m benchmarks.balance [--jobs N] [PART...]`.

Every match has its own run of seeds from 1,000,000 up. Tuning used only lower ones.
"""

import argparse
import time
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median

import wardroom
from wardroom import bots
from wardroom.bots import batch
from wardroom.bots.estimates import mean, rate, share_of_win
from wardroom.bots.squadrons.habits import preferences
from wardroom.core import referee
from wardroom.core.search import Lookahead
from wardroom.games import definition
from wardroom.squadrons.attacks import attacks
from wardroom.squadrons.state import Battle
from wardroom.squadrons.support import supports

NAVIES = definition("squadrons").catalog({})["squadrons"]
PAIRINGS = tuple((a["name"], b["name"]) for a, b in combinations(NAVIES, 2) if a["era"] == b["era"])
ENDINGS = ("last squadron", "deck", "break-off", "turn limit")


def open_game(seed: int, **options: object) -> Lookahead[Battle]:
    """A real game, whose state the benchmark may read."""
    rules = referee.rules_of(wardroom.new("squadrons", **options))
    game = Lookahead(rules, rules.start(seed))
    game.run()
    return game


def order_of(bot: str, game: Lookahead[Battle], seat: str, *, may_move: bool) -> str:
    """A test holds `greedy` to the same orders with and without a view, and without is four times faster."""
    candidates = preferences(game.state) if bot == "greedy" else game.legal(seat)
    allowed = (order for order in candidates if may_move or order.verb != "move")
    return (
        next(allowed)
        if bot == "greedy"
        else bots.make("squadrons", bot).choose(game.view(seat), list(allowed))
    )


def is_idle(battle: Battle) -> bool:
    """Whether a turn is beginning with no attack, repair or reinforcement to play."""
    return battle.action is None and not (any(attacks(battle)) or supports(battle))


@dataclass(frozen=True)
class Outcome:
    bot_wins: float
    first_wins: float
    navy_wins: float
    pairing: tuple[str, str]
    turns: int
    idle_turns: int
    ending: str
    ranges: frozenset[str]
    slowest: float


@dataclass(frozen=True)
class Match:
    """Each four games give both bots both seats and both navies of a pairing. The pairings take turns."""

    bot: str
    rival: str
    rival_may_move: bool = True
    options: tuple[tuple[str, bool], ...] = ()

    def seeds(self, games: int) -> range:
        first = 1_000_000 * (1 + zlib.crc32(repr(self).encode()))
        return range(first, first + games)

    def __call__(self, number: int, seed: int) -> Outcome:
        pairing, bot_seat, navy_seat = PAIRINGS[number // 4 % len(PAIRINGS)], number % 2, number // 2 % 2
        lines = [f"Red {pairing[navy_seat]}", f"Blue {pairing[1 - navy_seat]}"]
        game = open_game(seed, squadrons=lines, **dict(self.options))
        idle_turns, slowest = 0, 0.0
        while not game.over:
            seat = game.waiting[0]
            own = seat == game.seats[bot_seat]
            idle_turns += is_idle(game.state)
            started = time.process_time()
            order = order_of(self.bot if own else self.rival, game, seat, may_move=own or self.rival_may_move)
            slowest = max(slowest, time.process_time() - started)
            game.apply(seat, order)
        wins, end = [share_of_win(seat, game.winners) for seat in game.seats], game.view()
        return Outcome(
            bot_wins=wins[bot_seat],
            first_wins=wins[0],
            navy_wins=wins[navy_seat],
            pairing=pairing,
            turns=end["turn"],
            idle_turns=idle_turns,
            ending=end["ending"],
            ranges=frozenset(entry["range"] for entry in game.log() if entry["kind"] == "attack"),
            slowest=slowest,
        )


Play = Callable[[Match, int], list[Outcome]]


def percent(outcomes: Sequence[float]) -> str:
    return f"{rate(outcomes):.1%}"


def between_equals(played: list[Outcome]) -> Iterator[str]:
    turns = [game.turns for game in played]
    yield f"first player wins: {percent([game.first_wins for game in played])}"
    yield f"turns with no useful play: {sum(game.idle_turns for game in played) / sum(turns):.1%}"
    yield f"turns: {mean(turns):.1f}, median {median(turns):g}"
    yield f"games of 20 to 40 turns: {percent([20 <= count <= 40 for count in turns])}"
    for distance in ("close", "long"):
        yield f"games with an attack at {distance} range: {percent([distance in game.ranges for game in played])}"
    for ending in ENDINGS:
        yield f"games ended by {ending}: {percent([game.ending == ending for game in played])}"


def greedy(play: Play) -> Iterator[str]:
    played = play(Match("greedy", "greedy"), 1000 * len(PAIRINGS))
    yield from between_equals(played)
    for pairing in PAIRINGS:
        yield f"{' beats '.join(pairing)}: {percent([game.navy_wins for game in played if game.pairing == pairing])}"


def admiral(play: Play) -> Iterator[str]:
    played = play(Match("admiral", "admiral"), 192)
    yield from between_equals(played)
    heavy = {navy["name"] for navy in NAVIES if any(ship["calibre"] >= 16 for ship in navy["line"])}
    unlike = [game.navy_wins for game in played if game.pairing[0] in heavy and game.pairing[1] not in heavy]
    yield f"a navy with 16-inch guns beats one without: {percent(unlike)}"


def moving(play: Play) -> Iterator[str]:
    played = play(Match("greedy", "greedy", rival_may_move=False), 4096)
    yield f"greedy beats greedy forbidden to move: {percent([game.bot_wins for game in played])}"


def claims(play: Play) -> Iterator[str]:
    usual = Match("greedy", "greedy")
    for options in (
        {"movement": False, "dud_confusion": True},
        {"movement": False},
        {"movement": True},
        {"auto_reinforcements": True},
        {"tough_ships": True},
        {"auto_reinforcements": True, "tough_ships": True},
    ):
        played = play(replace(usual, options=tuple(options.items())), 512)
        turns = mean([game.turns for game in played])
        yield f"{options}: {turns:.1f} turns, under 20 in {percent([game.turns < 20 for game in played])}"


def strength(rival: str) -> Callable[[Play], Iterator[str]]:
    def report(play: Play) -> Iterator[str]:
        played = play(Match("admiral", rival), 1000)
        yield f"admiral beats {rival}: {percent([game.bot_wins for game in played])}"
        yield f"slowest decision: {max(game.slowest for game in played) * 1000:.0f} ms of processor time"

    return report


PARTS = {
    "greedy": greedy,
    "moving": moving,
    "claims": claims,
    "admiral": admiral,
    "admiral-greedy": strength("greedy"),
    "admiral-random": strength("random"),
}


def run_parts(parts: Mapping[str, Callable[[Play], Iterator[str]]], description: str) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; by default all")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--most", type=int, metavar="N", help="play only the first N games of each match")
    flags = parser.parse_args()
    if unknown := set(flags.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")

    def play(match: Match, games: int) -> list[Outcome]:
        games = min(games, flags.most or games)
        print(f"  ({games:,} games)", flush=True)
        return list(batch.run(match, match.seeds(games), flags.jobs))

    for name in flags.parts or parts:
        print(name)
        for line in parts[name](play):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    run_parts(PARTS, __doc__)
