"""What the code that hosts a game may ask of it, beyond `Game`'s public members. Much of it is secret."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from wardroom.core import plans
from wardroom.core.chance import Moment
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.rules import Json, Rules
from wardroom.core.shapes import AnyFrame
from wardroom.core.state import Decision, Drawn, Given


class LogPlace(NamedTuple):
    """A point in the referee's log. It is secret, since it counts every seat's entries."""

    length: int
    turn: int
    impulse: int


def start(rules: Rules[Any], seed: int) -> Game:
    """A new game, at its first decision."""
    game = Game(rules, rules.start(seed))
    game._run()
    return game


def restart(game: Game, rules: Rules[Any]) -> Game:
    """The game at its first decision under these rules. The same answers meet the same outcomes, seed or no seed."""
    again = Game(rules, rules.start(seed_of(game)))
    for entry in journal_of(game):
        if isinstance(entry, Drawn):
            occasion = entry.turn, entry.impulse, entry.kind, entry.unit
            again._state.dice.fixed.setdefault(occasion, []).append((entry.outcome, 0))
    again._run()
    return again


def play_on(game: Game) -> None:
    """Bring a game that was rebuilt from no lines at all to its first decision."""
    game._run()


def repeat(game: Game, given: Given) -> None:
    """Give an answer from the journal of a game with the same past, and play on."""
    game._answer(given.unit, given.order)
    game._run()


def rules_of(game: Game) -> Rules[Any]:
    return game._rules


def seed_of(game: Game) -> int:
    return game._state.dice.seed


def journal_of(game: Game) -> Sequence[Given | Drawn]:
    """Every order, plan and outcome of chance so far."""
    return game._state.journal


def moment_of(game: Game) -> Moment:
    """The turn and impulse."""
    return game._state.turn, game._state.impulse


def open_decision(game: Game) -> Decision:
    """There is none once the game is over."""
    return game._state.pending[-1]


def written_moment(game: Game) -> str:
    """The present moment as a record writes it, such as `1.04`."""
    return game._moment()


def seat_named(game: Game, name: str) -> str:
    """The seat as the game spells it. A name that is no seat's is refused."""
    return game._seat(name)


def read_order(game: Game, seat: str, text: str) -> Order:
    """Raises MalformedOrder for text that is no order. Whether it is legal now is not checked."""
    _unit, order = game._read(seat, text)
    return order


def has_plan(game: Game, unit: str, verb: str) -> bool:
    return verb in game._state.plans.get(unit, ())


def copy_plans(source: Game, target: Game, except_seats: Collection[str | None]) -> None:
    """Lay in `target` each plan that stands in `source` and that it lacks. None of them runs yet."""
    rules = target._rules
    for unit in plans.planning(rules, source._state, None):
        if rules.seats[unit] in except_seats:
            continue
        for plan in plans.laid(source._state, unit):
            if plan not in plans.laid(target._state, unit):
                plans.lay(target._state, unit, plan)


def summary_of(game: Game) -> AnyFrame:
    """The public state, as `wardroom replay --json` prints it."""
    return game._rules.summary(game._state)


def whole_log(game: Game) -> list[Json]:
    """Like `Game.log`, with every seat's secrets."""
    return game._narrated(game._state.log)


def end_of_log(game: Game) -> LogPlace:
    return LogPlace(len(game._state.log), *moment_of(game))


def entries_before(game: Game, place: LogPlace, seat: str | None) -> int:
    """How many entries the seat's own log had at that point."""
    return sum(happening.secret_of in (None, seat) for happening in game._state.log[: place.length])


def picture(game: Game, frames: Sequence[Json] = ()) -> str:
    """A spectator's view as SVG, with the routes that a replay's `frames` trace."""
    return game._rules.draw(game.view(), frames)
