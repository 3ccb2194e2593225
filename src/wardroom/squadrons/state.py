"""The state of a battle. Ships and hands are immutable values in dicts, so a copy is a few dict copies."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wardroom.core.state import State
from wardroom.squadrons.setup import Setup

PACE = 0.5
"""Seconds that a bot takes over any decision, so that its speed tells nothing of its hand."""


class Hull(NamedTuple):
    """A ship that has joined the battle."""

    seat: str
    hit_points: int
    hits: int = 0
    sunk: bool = False
    fires: tuple[str, ...] = ()
    """For each fire, the seat that set it."""
    bridge: bool = False
    """It cannot fire in its owner's next turn."""
    credit: tuple[int, ...] = ()
    """The hits that each seat has done to it, in the order of play. Repairs take none away."""


class Attack(NamedTuple):
    card: str
    ship: str
    target: str
    critical: str | None


@dataclass(slots=True, kw_only=True)
class Battle(State):
    setup: Setup
    ships: dict[str, Hull] = field(default_factory=dict)
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    unseen: tuple[str, ...] = ()
    """The deck and rule 1.1's discards together. Each draw picks from these, so neither has an order to leak."""
    deck: int = 0
    """How many cards can still be drawn."""
    played: tuple[str, ...] = ()
    shown_unknowns: tuple[tuple[str, str], ...] = ()
    """In a seat's own record: each rival's card that was unknown until it was played, with its seat."""
    postures: dict[str, str] = field(default_factory=dict)
    range: str = "medium"
    long_turns: dict[str, int] = field(default_factory=dict)
    """Each seat's count toward breaking off."""
    ending: str | None = None

    # This turn
    player: str = ""
    action: str | None = None
    """What the turn has been used for: `support` (repairs or reinforcements so far), `fire`, `move`, `discard`."""
    fired: tuple[str, ...] = ()
    smoke: tuple[str, ...] = ()
    attack: Attack | None = None
    """The one that waits for an answer."""
    confused: bool = False

    def afloat(self, seat: str) -> list[str]:
        return [name for name, hull in self.ships.items() if hull.seat == seat and not hull.sunk]

    def survivors(self) -> list[str]:
        in_play = {hull.seat for hull in self.ships.values() if not hull.sunk}
        return [seat for seat in self.setup.seats if seat in in_play]

    def reserve(self, seat: str) -> list[str]:
        squadron = self.setup.squadrons[self.setup.seats.index(seat)]
        return [ship.name for ship in squadron.reserve if ship.name not in self.ships]

    def join(self, seat: str, name: str) -> None:
        self.ships[name] = Hull(seat, self.setup.hit_points(name), credit=(0,) * len(self.setup.seats))

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.ships = self.ships.copy()
        twin.hands = self.hands.copy()
        twin.postures = self.postures.copy()
        twin.long_turns = self.long_turns.copy()
        return twin
