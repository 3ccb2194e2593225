"""A starship, or a shuttle or fighter with a pilot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Self

from wardroom.core.state import shallow_copy
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.energy.allocation import NO_SHIELDS, NOTHING_ALLOCATED, Allocation
from wardroom.olympics.fleet.sheets import WARP_ENGINES, Sheet
from wardroom.olympics.setup.settings import Entrant
from wardroom.olympics.state.parts import Damage, Helm, Motion, Power, Repairs, Source, Tractors
from wardroom.olympics.state.visibility import Owners, Part, Public
from wardroom.olympics.weapons.base import Gun

STUN = 8
_warp_boxes = itemgetter(*WARP_ENGINES)
_control_boxes = itemgetter("bridge", "flag-bridge", "emergency-bridge", "auxiliary-control")
_uncounted_boxes = itemgetter("armor", "excess", "sensor", "scanner", "damage-control")
"""These are no part of the half whose loss cripples a ship (S2.41)."""


@dataclass(slots=True)
class Ship:
    name: str
    seat: str
    sheet: Sheet
    hex: Public[int]
    facing: Public[int]
    shields: Public[tuple[int, ...]]
    boxes: Public[dict[str, int]]
    crew: Public[int]
    parties: Public[int]
    """Boarding parties."""
    battery: Owners[int]
    guns: Owners[tuple[Gun, ...]]

    helm: Part[Helm]
    motion: Part[Motion] = field(default_factory=Motion)
    tractors: Part[Tractors] = field(default_factory=Tractors)
    damage: Part[Damage] = field(default_factory=Damage)
    repairs: Part[Repairs] = field(default_factory=Repairs)
    power: Power = field(default_factory=Power)
    last_allocation: Allocation = NOTHING_ALLOCATED
    """The last one written out, which a turn with none repeats."""

    speed: Public[int] = 0
    dropped: Public[tuple[int, ...]] = NO_SHIELDS
    """For each shield that has been dropped, when it may be raised."""
    capacitor_room: Owners[int] = 0
    """What the phaser capacitor lacks of being full."""
    fire_control: Public[bool] = True
    fire_control_due: Public[int] = 0
    """When fire control that has been switched on in mid-turn begins to work."""
    lock_on: Public[bool] = True
    shown: Public[Mapping[str, tuple[Any, ...]]] = field(default_factory=dict)
    """Its systems' notes that all can see. This and `hidden` are replaced, never changed."""
    hidden: Owners[Mapping[str, tuple[Any, ...]]] = field(default_factory=dict)

    launched: Public[int] = 0
    mother: Public[str] = ""
    """For a shuttle or fighter, the ship that launched it."""
    in_play: Public[bool] = True
    """False once destroyed, or out of a tie-break."""
    destroyed: Public[bool] = False
    lot: Public[int] = 0
    """Its place among ships of one speed."""

    @classmethod
    def enter(cls, entrant: Entrant, fresh: Sheet) -> Self:
        """Rule 1.3: undamaged, with weapons loaded and batteries full."""
        return cls(
            name=entrant.name,
            seat=entrant.seat,
            sheet=fresh,
            hex=entrant.hex,
            facing=entrant.facing,
            shields=fresh.shields,
            boxes=dict(fresh.boxes),
            crew=fresh.crew,
            parties=fresh.parties,
            helm=Helm(het_bonuses=fresh.het_bonuses, breakdown=fresh.breakdown),
            battery=fresh.boxes["battery"] * fresh.battery_size * POINT,
            guns=fresh.guns,
        )

    @property
    def turn_mode(self) -> int:
        return self.sheet.turn_modes[abs(self.speed)]

    @property
    def crippled(self) -> bool:
        """Half of its boxes gone, a tenth or less of its warp left, any excess damage, or no weapon or control."""
        if self.sheet.craft:
            return self.damage.internals >= self.sheet.craft.crippled_at
        left = self.boxes
        boxes, warp, excess = self.sheet.strength
        standing = sum(left.values())
        if self.sheet.rulings.crippled_by_vital_boxes:
            if self.has_lost_control or (self.sheet.guns and not self.guns):
                return True
            boxes -= sum(_uncounted_boxes(self.sheet.boxes))
            standing -= sum(_uncounted_boxes(left))
        return 2 * standing <= boxes or 10 * sum(_warp_boxes(left)) <= warp or left["excess"] < excess

    @property
    def has_lost_control(self) -> bool:
        """Whether it had control boxes, and all of them are gone."""
        return not any(_control_boxes(self.boxes)) and any(_control_boxes(self.sheet.boxes))

    @property
    def battery_room(self) -> int:
        """The whole points that its batteries can hold."""
        return self.boxes["battery"] * self.sheet.battery_size

    @property
    def as_source(self) -> Source:
        return Source(unit=self.name, ship=self.name, aim=self.aim, speed=abs(self.speed))

    def rating(self, system: str) -> int:
        """The best box left on a track such as the sensor's."""
        return self.sheet.systems[system].track[-self.boxes[system]]

    @property
    def aim(self) -> int:
        """Rule 8.4: the direction of its last step, or its facing if it has not moved."""
        return self.facing if self.motion.last_step is None else self.motion.last_step

    @property
    def capacitor(self) -> int:
        return self.sheet.capacitor_size(self.guns) - self.capacitor_room

    def is_stunned(self, now: int) -> bool:
        """For 8 impulses after a breakdown it can use no weapon or beam."""
        return now <= self.helm.last_breakdown + STUN

    def replace_gun(self, number: int, gun: Gun) -> None:
        self.guns = (*self.guns[:number], gun, *self.guns[number + 1 :])

    def spend_battery(self, energy: int) -> None:
        """Reserve warp is the last to go."""
        self.battery -= energy
        self.power.reserve_warp = min(self.power.reserve_warp, self.battery)

    def spend_reserve_warp(self, energy: int) -> None:
        self.battery -= energy
        self.power.reserve_warp -= energy

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.boxes = self.boxes.copy()
        twin.helm = shallow_copy(self.helm)
        twin.motion = shallow_copy(self.motion)
        twin.tractors = shallow_copy(self.tractors)
        twin.damage = shallow_copy(self.damage)
        twin.repairs = shallow_copy(self.repairs)
        twin.power = shallow_copy(self.power)
        return twin
