"""What is on the rink besides ships: the puck, seekers, beams and webs."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from wardroom.core.state import shallow_copy
from wardroom.olympics.board.hexes import NOWHERE
from wardroom.olympics.state.parts import Motion
from wardroom.olympics.state.visibility import Part, Public
from wardroom.olympics.weapons.base import LONG_AGO

PUCK = "puck"
Course = tuple[str | int, ...]
"""The steps that a seeker is to fly: each the text of a maneuver, or a hex to pass through."""


class Link(NamedTuple):
    """A tractor beam on a ship or a seeker."""

    holder: str
    target: str
    grip: int


class Pull(NamedTuple):
    """A linked ship's move, which its whole group has yet to make."""

    ship: str
    direction: int
    when: int


class Web(NamedTuple):
    """A cast strand, which holds all but its owner once it is hard."""

    owner: str
    hexes: tuple[int, ...]
    strength: int
    hardens: int
    ends: int
    hard: bool = False


@dataclass(slots=True)
class PuckMotion:
    debt: Public[int] = 0
    lost_at: Public[tuple[int, ...]] = ()
    """Both as in `Motion`."""
    heading: Public[int] = 0
    struck: Public[int] = 0
    """When its present glide began. It moves from the next impulse on."""


@dataclass(slots=True)
class Puck:
    hex: Public[int] = NOWHERE
    held_by: Public[str | None] = None
    grip: Public[int] = 0
    """The energy in the beam that holds it."""
    touched_by: Public[str | None] = None
    touched_before: Public[tuple[str, ...]] = ()
    """The other ships that have touched it, the latest first."""
    knocked_from: Public[tuple[str, int] | None] = None
    """The ship whose link broke last, and when."""
    last_seen_with: Public[str | None] = None
    """The holder that everyone has been alerted to."""
    speed: Public[int] = 0
    motion: Part[PuckMotion] = field(default_factory=PuckMotion)

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.motion = shallow_copy(self.motion)
        return twin

    def touch(self, name: str) -> None:
        if name != self.touched_by:
            earlier = (self.touched_by, *self.touched_before)
            self.touched_before = tuple(ship for ship in earlier if ship and ship != name)
            self.touched_by = name


@dataclass(slots=True)
class Seeker:
    """A unit that steers itself. The Flight of its `kind` has its rules."""

    name: Public[str]
    owner: Public[str]
    kind: Public[str]
    target: Public[str]
    hex: Public[int]
    facing: Public[int]
    speed: Public[int]
    launched: Public[int]
    motion: Part[Motion]
    make: Public[tuple[Any, ...]] = ()
    """What else all can see of it, in its own system's terms."""
    role: tuple[Any, ...] = ()
    """What only its owner knows, likewise."""
    wounds: Public[int] = 0
    flown: Public[int] = 0
    """Its moves so far, lost ones too."""
    can_het: Public[bool] = True
    last_het: Public[int] = LONG_AGO
    course: Course = ()
    """Only its owner knows it."""

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.motion = shallow_copy(self.motion)
        return twin


def disguised(seeker: Seeker) -> Seeker:
    """As rivals see it."""
    return replace(seeker, role=(), course=())


def in_words(name: str) -> str:
    """A unit's name as a sentence has it."""
    return "the puck" if name == PUCK else name
