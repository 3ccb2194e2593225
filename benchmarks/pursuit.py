"""The figures of Pursuit in docs/develop/balance.md: `python -m benchmarks.pursuit [--jobs N] [PART...]`.

The games are played on the engine, which checks every order. Learning and tuning drew their cards from another
generator, so none of these games was seen there.
"""

import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean

from benchmarks.balance import PAIRINGS, open_game, percent, run_parts
from wardroom import bots
from wardroom.bots.estimates import mean, share_of_win
from wardroom.bots.squadrons.habits import preferences
from wardroom.bots.squadrons.pursuit.judge import rate_orders
from wardroom.core.orders import Order
from wardroom.core.search import Lookahead
from wardroom.squadrons.muster import standard_squadrons
from wardroom.squadrons.named_battles import named_battles
from wardroom.squadrons.state import Battle

QUICK = 20
"""A quick game has fewer turns."""


def _admiral(battle: Battle) -> Order:
    """A test holds both bots to the same orders with and without a view, and without is faster."""
    return rate_orders(battle)[0].order


def _never_moving(battle: Battle) -> Order:
    return next(option.order for option in rate_orders(battle) if option.order.verb != "move")


def _always_making(distance: str) -> Callable[[Battle], Order]:
    """The admiral, except that it takes that posture whenever it can and the range is another, and no other."""

    def choose(battle: Battle) -> Order:
        rated = [option.order for option in rate_orders(battle)]
        moves = [order for order in rated if order.startswith(f"move {distance} ")]
        if moves and battle.range != distance:
            return moves[0]
        return next(order for order in rated if order.verb != "move")

    return choose


PLAYERS: dict[str, Callable[[Battle], Order]] = {
    "admiral": _admiral,
    "the admiral barred from moving": _never_moving,
    "one that always closes": _always_making("close"),
    "one that always runs": _always_making("long"),
    "greedy": lambda battle: next(preferences(battle)),
}


@dataclass(frozen=True)
class Outcome:
    admiral_wins: float
    first_wins: float
    navy_wins: float
    pairing: tuple[str, str]
    turns: int
    turns_away: int
    """Those that ended at close or long range."""
    fired_at: frozenset[str]
    moves: int
    counter_moves: int
    ending: str | None
    slowest: float


@dataclass(frozen=True)
class Match:
    """Each four games give both players both seats and both navies of a pairing. The pairings take turns."""

    rival: str = "admiral"
    options: tuple[tuple[str, bool | str], ...] = ()
    pairings: tuple[tuple[str, str], ...] = PAIRINGS

    def seeds(self, games: int) -> range:
        first = 1_000_000 * (1 + zlib.crc32(repr(self).encode()))
        return range(first, first + games)

    def __call__(self, number: int, seed: int) -> Outcome:
        pairing = self.pairings[number // 4 % len(self.pairings)]
        admiral_seat, navy_seat = number % 2, number // 2 % 2
        lines = [f"Red {pairing[navy_seat]}", f"Blue {pairing[1 - navy_seat]}"]
        game = open_game(seed, edition="pursuit", squadrons=lines, **dict(self.options))
        battle, slowest = game.state, 0.0
        range_at_end_of, fired_at, moves, counter_moves = {}, set(), 0, 0
        while not game.over:
            seat, turn, question = game.waiting[0], battle.turn, game.decision.question
            started = time.process_time()
            order = PLAYERS["admiral" if seat == game.seats[admiral_seat] else self.rival](battle)
            slowest = max(slowest, time.process_time() - started)
            if order.verb in ("salvo", "torpedo"):
                fired_at.add(battle.range)
            elif order.verb == "move" and question == "counter":
                counter_moves += 1
            elif order.verb == "move":
                moves += 1
            game.apply(seat, order)
            range_at_end_of[turn] = battle.range
        wins = [share_of_win(seat, game.winners) for seat in game.seats]
        return Outcome(
            admiral_wins=wins[admiral_seat],
            first_wins=wins[0],
            navy_wins=wins[navy_seat],
            pairing=pairing,
            turns=battle.turn,
            turns_away=sum(distance != "medium" for distance in range_at_end_of.values()),
            fired_at=frozenset(fired_at),
            moves=moves,
            counter_moves=counter_moves,
            ending=battle.ending,
            slowest=slowest,
        )


@dataclass(frozen=True)
class Melee:
    """Three or more squadrons of WWII, whose navies go round the seats. With `admiral`, so does the admiral."""

    players: int
    admiral: bool

    def seeds(self, games: int) -> range:
        return Match(options=(("melee", repr(self)),)).seeds(games)

    def __call__(self, number: int, seed: int) -> list[float]:
        """Each seat's share of the win, from the admiral's seat on if it plays."""
        navies = list(
            dict.fromkeys(navy for pairing in PAIRINGS for navy in pairing if navy.endswith("WWII"))
        )
        lines = [
            f"Seat{place} {navies[(number // self.players + place) % len(navies)]}"
            for place in range(self.players)
        ]
        game = open_game(seed, edition="pursuit", squadrons=lines)
        first = number % self.players if self.admiral else 0
        while not game.over:
            seat = game.waiting[0]
            game.apply(seat, self._order(game, seat, is_admiral=self.admiral and seat == game.seats[first]))
        return [share_of_win(seat, game.winners) for seat in game.seats[first:] + game.seats[:first]]

    @staticmethod
    def _order(game: Lookahead[Battle], seat: str, *, is_admiral: bool) -> str:
        if is_admiral:
            return bots.make("squadrons", "admiral").choose(game.view(seat), game.legal(seat))
        return next(preferences(game.state))


def length(played: list[Outcome]) -> str:
    turns = [game.turns for game in played]
    return f"{mean(turns):.1f} turns, under {QUICK} in {percent([count < QUICK for count in turns])}"


def admirals(play: Callable) -> Iterator[str]:
    played = play(Match(), 400 * len(PAIRINGS))
    yield f"turns away from medium range, a game: {mean([game.turns_away / game.turns for game in played]):.1%}"
    for distance in ("close", "long"):
        yield f"games with fire at {distance} range: {percent([distance in game.fired_at for game in played])}"
    yield f"games with a counter-move: {percent([game.counter_moves > 0 for game in played])}"
    yield f"moves a game: {fmean(game.moves for game in played):.1f}"
    for ending in ("break-off", "deck", "last squadron", "turn limit"):
        yield f"games ended by {ending}: {percent([game.ending == ending for game in played])}"
    yield f"first player wins: {percent([game.first_wins for game in played])}"
    yield f"length: {length(played)}"
    for pairing in PAIRINGS:
        wins = [game.navy_wins for game in played if game.pairing == pairing]
        yield f"{' beats '.join(pairing)}: {percent(wins)}"
    yield f"slowest decision: {max(game.slowest for game in played) * 1000:.0f} ms of processor time"


def rivals(play: Callable) -> Iterator[str]:
    for rival in list(PLAYERS)[1:]:
        yield f"admiral beats {rival}: {percent([game.admiral_wins for game in play(Match(rival), 320)])}"


def claims(play: Callable) -> Iterator[str]:
    for options in (
        {"movement": False, "dud_confusion": True},
        {"auto_reinforcements": True},
        {"tough_ships": True},
    ):
        yield f"{options}: {length(play(Match(options=tuple(options.items())), 96))}"


def battles(play: Callable) -> Iterator[str]:
    for battle in named_battles().values():
        first, second = standard_squadrons(battle.ships)
        played = play(Match(options=(("battle", battle.id),), pairings=((first, second),)), 120)
        yield f"{battle.title}: {first} wins {percent([game.navy_wins for game in played])}; {length(played)}"


def melees(play: Callable) -> Iterator[str]:
    for players in range(3, 7):
        by_seat = zip(*play(Melee(players, admiral=False), 360), strict=True)
        yield f"{players} greedy bots, wins by seat: {', '.join(f'{fmean(wins):.0%}' for wins in by_seat)}"
    own = [admiral for admiral, *_ in play(Melee(3, admiral=True), 36)]
    yield f"an admiral beats two greedy bots: {percent(own)}"


PARTS = {part.__name__: part for part in (admirals, rivals, claims, battles, melees)}

if __name__ == "__main__":
    run_parts(PARTS, __doc__)
