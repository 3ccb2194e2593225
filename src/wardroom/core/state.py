"""What every game's state holds: the cursor, the pending decisions, the dice and the history.

All of it is plain data. A game's own state extends `State` with its pieces.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, partial
from operator import attrgetter
from typing import Any, NamedTuple, Self, TypeVar

from wardroom.core.chance import Dice
from wardroom.core.errors import RecordError, on_line
from wardroom.core.orders import PASS, Order

T = TypeVar("T")


@dataclass(slots=True)
class Decision:
    """A question put to one or more units. Their answers stay sealed until all are in."""

    question: str
    units: tuple[str, ...]
    default: Order
    about: Any
    """Immutable details that the question needs, such as the size of a hit."""
    answers: dict[str, Order]

    @property
    def unanswered(self) -> list[str]:
        return [unit for unit in self.units if unit not in self.answers]

    @property
    def only_answer(self) -> tuple[str, Order]:
        """The unit and its order, where one unit was asked."""
        unit = self.units[0]
        return unit, self.answers[unit]


@dataclass(slots=True)
class Given:
    """An order in the journal. A plan or a resignation has no question."""

    turn: int
    impulse: int
    unit: str
    order: Order
    question: str | None
    is_default: bool


@dataclass(slots=True)
class Drawn:
    """An outcome of chance in the journal."""

    turn: int
    impulse: int
    unit: str
    kind: str
    outcome: Any
    masked: Any = None
    """If the outcome is the unit's secret, what other seats' records say instead."""


Alert = tuple[Any, ...]
"""A kind, then facts that the unit's seat can see."""


class Happening(NamedTuple):
    """An entry in the log."""

    turn: int
    impulse: int
    kind: str
    facts: dict[str, Any]
    secret_of: str | None = None
    """The only seat that may know, or None if all may."""


_new = tuple.__new__
"""Makes a named tuple in half the time of its own constructor, which counts where a game logs every move."""


@dataclass(slots=True, kw_only=True)
class State:
    dice: Dice
    turn: int = 0
    impulse: int = 0
    step: int = 0
    """The next step of this moment."""
    unit: int = 0
    """How many units have acted in that step, if a decision interrupted it."""
    over: bool = False
    resigned: tuple[str, ...] = ()
    """Seats, in the order that they went. Whatever they are still asked gets its default."""
    reveals: int = 0
    """Counts rolls and other news that a player cannot be asked to forget."""
    pending: list[Decision] = field(default_factory=list)
    """A stack: the last decision is the open one."""
    plans: dict[str, Mapping[str, Order]] = field(default_factory=dict)
    """By unit, then by verb. The inner mappings are replaced, never changed."""
    alerts: dict[str, tuple[Alert, ...]] = field(default_factory=dict)
    """By unit, the news since its last answer that may wake its player."""
    journal: list[Given | Drawn] = field(default_factory=list)
    log: list[Happening] = field(default_factory=list)

    def ask(self, question: str, *units: str, default: Order = PASS, about: Any = None) -> None:
        self.pending.append(Decision(question, units, default, about, {}))

    def tell(self, kind: str, /, **facts: Any) -> None:
        """Note something that everyone sees."""
        self.log.append(_new(Happening, (self.turn, self.impulse, kind, facts, None)))

    def tell_seat(self, seat: str, kind: str, /, **facts: Any) -> None:
        """Note something that only `seat` sees."""
        self.log.append(_new(Happening, (self.turn, self.impulse, kind, facts, seat)))

    def alert(self, unit: str, *alert: Any) -> None:
        if alert not in (earlier := self.alerts.get(unit, ())):
            self.alerts[unit] = (*earlier, alert)

    def set_plans(self, unit: str, plans: Mapping[str, Order]) -> None:
        if plans:
            self.plans[unit] = plans
        else:
            self.plans.pop(unit, None)

    def wake(self, unit: str, verb: str) -> None:
        """End one of the unit's plans, so that its owner is asked instead."""
        if verb in self.plans.get(unit, ()):
            self.set_plans(unit, {other: plan for other, plan in self.plans[unit].items() if other != verb})

    def finish(self) -> None:
        self.over = True
        self.pending.clear()
        self.plans.clear()
        self.alerts.clear()

    def roll(self, kind: str, unit: str, sides: int = 6, dice: int = 1) -> int:
        """The total of some dice, unless the record being played states it."""
        total = 0
        for _ in range(dice):
            total += self.dice.throw(self.turn, self.impulse, kind, unit, sides)
        if self.dice.fixed and (stated := self._stated(kind, unit)):
            if self.dice.audit:
                self.dice.audit(stated[1], kind, unit, stated[0], total)
            total, line = stated
            if not dice <= total <= dice * sides:
                raise RecordError(
                    f"This {kind} roll runs from {dice} to {dice * sides}, so it cannot be {total}.",
                    line=line,
                )
        self.journal.append(Drawn(self.turn, self.impulse, unit, kind, total))
        self.reveals += 1
        return total

    def draw(
        self,
        kind: str,
        unit: str,
        make: Callable[[Callable[[int], int]], T],
        *,
        check: Callable[[T], None] | None = None,
        masked: Callable[[T], T] | None = None,
    ) -> T:
        """An outcome that `make` builds from any number of dice, and that the record keeps whole.

        `check` refuses one that a record states and cannot be. `masked` makes it the unit's secret.
        """
        die = partial(self.dice.throw, self.turn, self.impulse, kind, unit)
        if self.dice.fixed and (stated := self._stated(kind, unit)):
            outcome: T = stated[0]
            if self.dice.audit:
                due = make(die)
                self.dice.audit(stated[1], kind, unit, outcome, due)
            if check:
                with on_line(stated[1]):
                    check(outcome)
        else:
            outcome = make(die)
        self.journal.append(
            Drawn(self.turn, self.impulse, unit, kind, outcome, masked(outcome) if masked else None)
        )
        self.reveals += 1
        return outcome

    def _stated(self, kind: str, unit: str) -> tuple[Any, int] | None:
        queue, window = self.dice.fixed.get((self.turn, self.impulse, kind, unit)), self.dice.window
        return queue.pop(0) if queue and (window is None or queue[0][1] in window) else None

    def copy(self) -> Self:
        """A copy that shares nothing mutable in these fields. A game copies its own fields on top."""
        kind: type = type(self)
        twin = object.__new__(type(self))
        for name, value in zip(_names(kind), _values(kind)(self), strict=True):
            setattr(twin, name, value)
        twin.dice = self.dice.copy()
        twin.pending = [
            Decision(d.question, d.units, d.default, d.about, d.answers.copy()) for d in self.pending
        ]
        twin.plans = self.plans.copy()
        twin.alerts = self.alerts.copy()
        twin.journal = self.journal.copy()
        twin.log = self.log.copy()
        return twin


def shallow_copy(piece: T) -> T:
    """`copy.copy`, many times faster, for a dataclass whose constructor takes every field in order."""
    kind: type = type(piece)
    twin: T = kind(*_values(kind)(piece))
    return twin


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _values(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*_names(kind))
