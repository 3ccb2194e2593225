"""The whole state of a game."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wardroom.core.state import State
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.state.pieces import PUCK, Link, Puck, Pull, Seeker, Web
from wardroom.olympics.state.ship import Ship
from wardroom.olympics.state.visibility import Public


class Point(NamedTuple):
    turn: int
    impulse: int
    event: str
    seat: str
    unit: str
    assist: str | None = None
    worth: float = 1


@dataclass(slots=True, kw_only=True)
class Rink(State):
    setup: Setup
    ships: dict[str, Ship]
    """With every shuttle and fighter that has had a pilot."""
    lineup: tuple[Ship, ...] = field(init=False)
    """The ships on the rink, in order of movement."""
    puck: Puck
    now: Public[int] = 0
    snowballs: Public[tuple[int, ...]] = ()
    melted: Public[tuple[int, ...]] = ()
    """The points that each snowball has lost."""
    snow: dict[int, int] = field(default_factory=dict)
    """Strength by hex. A storm replaces this dict, so copies can share it."""
    points: tuple[Point, ...] = ()
    next_net: Public[dict[str, int]] = field(default_factory=dict)
    winners: Public[tuple[str, ...]] = ()

    # With several ships
    seekers: dict[str, Seeker] = field(default_factory=dict)
    webs: Public[tuple[Web, ...]] = ()
    links: Public[tuple[Link, ...]] = ()
    pulls: Public[tuple[Pull, ...]] = ()
    wrecks: Public[tuple[str, ...]] = ()
    """Ships that have been destroyed in this step, and have yet to explode."""
    closest: dict[tuple[str, str], int] = field(default_factory=dict)
    """How near each thing that a ship watches has come in this turn."""
    gloves: Public[tuple[str, ...]] = ()
    """The seats that are still in a tie-break."""
    quiet_periods: Public[int] = 0

    # This turn's events
    taken: Public[dict[str, str]] = field(default_factory=dict)
    passed: dict[tuple[str, str], int] = field(default_factory=dict)
    """By event and ship, a bit for each gate."""
    tallies: dict[tuple[str, str], int] = field(default_factory=dict)
    """By event and ship, in the order in which each last grew."""

    def __post_init__(self) -> None:
        self.lineup = tuple(self.ships.values())

    def ship_or_seeker(self, name: str) -> Ship | Seeker:
        return self.ships.get(name) or self.seekers[name]

    def on_rink(self, name: str) -> Ship | Seeker | None:
        unit = self.ships.get(name)
        return unit if unit and unit.in_play else self.seekers.get(name)

    def is_ship(self, name: str) -> bool:
        """Whether it is a starship, and not a shuttle, fighter, seeker or the puck."""
        return name in self.ships and not self.ships[name].sheet.craft

    def hex_of(self, name: str) -> int:
        return self.puck.hex if name == PUCK else self.ship_or_seeker(name).hex

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.ships = {name: ship.copy() for name, ship in self.ships.items()}
        twin.lineup = tuple([twin.ships[ship.name] for ship in self.lineup])
        twin.seekers = {name: seeker.copy() for name, seeker in self.seekers.items()}
        twin.closest = self.closest.copy()
        twin.puck = self.puck.copy()
        twin.next_net = self.next_net.copy()
        twin.taken = self.taken.copy()
        twin.passed = self.passed.copy()
        twin.tallies = self.tallies.copy()
        return twin


def added(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """A tuple with one entry changed by `amount`."""
    return (*values[:index], values[index] + amount, *values[index + 1 :])
