"""What a system may do to a game. Every hook does nothing until a system overrides it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from wardroom.core.orders import Order
from wardroom.olympics.systems.offers import Offer

if TYPE_CHECKING:
    from wardroom.core.rules import Step, Templates
    from wardroom.olympics.combat.chase import Flight
    from wardroom.olympics.combat.gunnery import Firing
    from wardroom.olympics.energy.allocation import Allocation
    from wardroom.olympics.fleet.sheets import Sheet, System
    from wardroom.olympics.setup.settings import Setup
    from wardroom.olympics.shapes.view import SystemReport
    from wardroom.olympics.state import Rink, Ship
    from wardroom.olympics.text.fire_orders import Names
    from wardroom.olympics.weapons.base import Aim, Gun, ModeWords, Shot, Weapon

T = TypeVar("T", bound=tuple[Any, ...])
Kept = Mapping[str, tuple[Any, ...]]


@dataclass(frozen=True)
class Notes(Generic[T]):
    """A system's own state on a ship: a named tuple of plain values, each with a default.

    It is copied, shown and rebuilt with the ship. Secret notes are in no view but their owner's.
    """

    key: str
    kind: Callable[..., T]
    secret: bool = False

    def among(self, kept: Kept) -> T:
        notes = kept.get(self.key, self._blank)
        # A game that was rebuilt from a view holds plain tuples.
        return self.kind(*notes) if type(notes) is tuple else notes  # type: ignore[return-value]

    @cached_property
    def _blank(self) -> T:
        return self.kind()

    def of(self, ship: Ship) -> T:
        kept = ship.hidden if self.secret else ship.shown
        return self.among(kept) if self.key in kept else self._blank

    def put(self, ship: Ship, notes: T) -> None:
        kept = {**(ship.hidden if self.secret else ship.shown), self.key: notes}
        if notes == self._blank:
            del kept[self.key]
        setattr(ship, "hidden" if self.secret else "shown", dict(sorted(kept.items())))


class Part(NamedTuple):
    """A part that a system adds to the `energy` order."""

    name: str
    label: str
    bought: str
    """As it reads after "pays for"."""
    help: str
    """It may quote the ship's figures, as in `{sheet.cloak}`."""
    takes: str = "switch"
    """`switch` (nothing follows the name), `number`, or `boxes` (names of the ship's systems)."""
    most: int = 0
    repeats: bool = False
    """Whether a suggested allocation among rivals takes it over from the last one."""
    times: int = 1
    """How many numbers it may take, each for a thing of its own."""


class Cost(NamedTuple):
    label: str
    energy: int
    warp: bool = False


class Cover(NamedTuple):
    """What stands between one ship's weapons and another unit."""

    lock_on: bool = True
    extra_range: int = 0
    jamming: int = 0
    field: bool = False


_order = lru_cache(maxsize=4096, typed=True)(Order)
"""The same orders are listed at one impulse after another."""


class ShipSystem:
    """A module in `systems/` or `weapons/` joins the game by naming one of these SYSTEM."""

    id: ClassVar[str]
    name: ClassVar[str]
    rule: ClassVar[str]
    """Its heading in the rulebook."""
    usage: ClassVar[Mapping[str, str]] = {}
    """The verbs of its orders, which are given at the step `activity`, and how to write them."""
    hinted: ClassVar[Sequence[str]] = ()
    """Those of its verbs that a typed game's hint may suggest."""
    mode_words: ClassVar[Mapping[str, ModeWords]] = {}
    """What a player calls each of its `sights`."""
    controls: ClassVar[Mapping[str, str]] = {}
    """For each of those verbs that a refusal may quote, the name of the page's control."""
    parts: ClassVar[Sequence[Part]] = ()
    rolls: ClassVar[Sequence[str]] = ()
    templates: ClassVar[Templates] = {}
    flights: ClassVar[Sequence[Flight]] = ()
    mounted: ClassVar[type[Weapon] | tuple[()]] = ()
    """The class of weapon that brings it aboard, unless it overrides `fits`."""
    needs_contact: ClassVar[bool] = True
    """Whether its steps and orders are dropped from a game in which a ship has nothing to meet."""

    def fits(self, sheet: Sheet) -> bool:
        return any(isinstance(sheet.weapon_of(gun), self.mounted) for gun in sheet.guns)

    def is_needed(self, setup: Setup) -> bool:
        return any(self.fits(setup.sheet_of(entrant)) for entrant in setup.entrants)

    def brings_targets(self, setup: Setup) -> bool:
        """Whether it gives a lone ship something to fire at or launch, so that the game needs those steps."""
        return False

    def work(self) -> Iterable[tuple[str, Step[Rink]]]:
        """What to run at which steps of `sequence.py`."""
        return ()

    # Orders

    def order(self, text: str, *args: Any) -> Order:
        """One of its orders. The hooks below find `args`, which must be hashable, after the system's id."""
        return _order(text, self.id, *args)

    def usage_for(self, sheet: Sheet) -> Iterable[str]:
        """Its orders as `help` lists them for this ship."""
        return self.usage.values()

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        """The order that these words spell, if it is one of its own."""
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        """Whether it has an order to give, for all that rivals can see."""
        return False

    def ideas(self, rink: Rink, ship: Ship) -> Iterable[Order]:
        """Orders worth offering. Those that `why_not` allows are listed as legal."""
        return ()

    def offers(self, rink: Rink, ship: Ship) -> Iterable[Offer]:
        """Its orders in a player's words, for the page's menu."""
        ideas = dict.fromkeys(self.ideas(rink, ship))
        return [Offer(order[0].upper() + order[1:], "", str(order)) for order in ideas]

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        """Why the ship cannot do this now, or None if it can."""
        return None

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        pass

    def disguise(self, order: Order) -> Order | None:
        """The order as rivals saw it, or None if they saw nothing of it."""
        return order

    # Energy

    def parts_for(self, sheet: Sheet) -> Sequence[Part]:
        """Its `parts`, as this ship's energy form offers them."""
        return self.parts

    def suggestions(self, sheet: Sheet) -> Iterable[tuple[str, str]]:
        """Parts and their values, for the spread of allocations."""
        return ()

    def parts_in_use(self, ship: Ship) -> Mapping[str, str]:
        """The parts, with their values, that a suggested allocation needs to keep up what the system is doing."""
        return {}

    def parts_worth_buying(self, rink: Rink, ship: Ship) -> Iterable[tuple[str, str]]:
        """Those that a suggested allocation adds if it has energy to spare."""
        return ()

    def energy_warnings(self, ship: Ship, wanted: Allocation) -> Iterable[str]:
        """What a player should know before giving this legal allocation."""
        return ()

    def check_energy(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        """Raises IllegalOrder."""

    def costs(self, sheet: Sheet, hidden: Kept, wanted: Allocation, *, first_turn: bool) -> Iterable[Cost]:
        """Prices are cached, so they depend on nothing else."""
        return ()

    def allocated(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        """Called when an allocation has parts of any system, or the ship has secret notes."""

    # Attack. These are called only once the ship has notes that all can see, apart from `sights`.

    def silence(self, rink: Rink, ship: Ship) -> str | None:
        """Why it keeps the ship from firing, launching, guiding and using beams."""
        return None

    def sights(self, ship: Ship, weapon: Weapon) -> Mapping[str, Callable[[Gun, Aim], Shot | str]]:
        """Firing modes that it adds to a weapon."""
        return {}

    def fired(self, rink: Rink, ship: Ship, firings: Sequence[Firing]) -> None:
        """After all dice of the impulse."""

    def spread(self, damage: int, strengths: Sequence[int]) -> Sequence[int]:
        """Each shield's share of an all-round hit that names this system."""
        raise NotImplementedError

    # Defence. The first four are called only once the ship has notes that all can see.

    def cover(self, rink: Rink, ship: Ship, attacker: Ship, cover: Cover) -> Cover:
        return cover

    def decoy(self, rink: Rink, ship: Ship) -> str | None:
        """The unit that draws the seekers aimed at the ship."""
        return None

    def blur(self, rink: Rink, ship: Ship) -> int:
        """What to divide one weapon's damage by. It may roll."""
        return 1

    def blur_odds(self, rink: Rink, ship: Ship) -> tuple[int, ...]:
        """The equally likely results of `blur`."""
        return (1,)

    def intercept(self, rink: Rink, ship: Ship, attacker: Ship, damage: int) -> int:
        """How much its field takes of a shot that must strike that first."""
        return 0

    def absorb(self, rink: Rink, ship: Ship, shield: int, damage: int) -> int:
        """How much it takes of what has come through a shield."""
        return 0

    def stops_transporters(self, ship: Ship, shield: int) -> bool:
        return False

    def lost_box(self, rink: Rink, ship: Ship, box: System) -> None:
        pass

    # Views. Each has `text` for a ship's card, and whatever a page needs to draw it.

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        """To everyone."""
        return None

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        """To the ship's own seat."""
        return None
