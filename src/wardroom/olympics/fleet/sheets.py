"""Ship sheets, read from the data files in `ships/`."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from wardroom.olympics.board.amounts import read_amount
from wardroom.olympics.board.chart import turn_modes
from wardroom.olympics.versions.overlays import figures_in
from wardroom.olympics.versions.rulings import NEWEST, Rulings, rulings_of
from wardroom.olympics.weapons.base import Bank, Gun, Weapon
from wardroom.olympics.weapons.catalog import weapon

_FOLDER = Path(__file__).with_name("ships")
WARP_ENGINES = ("left-warp", "right-warp", "centre-warp")
ANY_EMPIRE = "any"
SIDES = {"LS": "left", "RS": "right"}
NOTES = ("blurb", "sourced", "reconstructed")


@dataclass(frozen=True, slots=True)
class System:
    """A row of like boxes on a sheet. `ships/systems.toml` explains the fields."""

    id: str
    name: str
    group: str
    hit: str
    boxes: int
    repair: int = 0
    rank: int = 0
    kind: str = ""
    """For a weapon, its file in `weapons/data`."""
    arc: str = "ALL"
    track: tuple[int, ...] = ()
    """For a rated system, the rating of each box, best first."""


class Craft(NamedTuple):
    """What a shuttle or fighter has in place of engines. Its `centre-hull` boxes are the damage that it can take."""

    top_speed: int
    crippled_at: int
    hets: int
    """In each turn."""


class Fitting(NamedTuple):
    """A weapon as an option mount may have it."""

    kind: str
    arc: str
    side: str
    """`left` or `right`, where the mount offers the kind on either."""
    mounts: int
    """How many it fills."""

    @property
    def word(self) -> str:
        """As a `ship:` line names it."""
        return f"{self.kind}-{self.side}" if self.side else self.kind


class Mount(NamedTuple):
    """An option mount, which takes one weapon or half of a large one."""

    name: str
    place: str
    """What it shares with the mounts beside it, such as `nose`."""
    default: System
    """The row that its weapon is part of, unless a fit is chosen."""
    choices: Mapping[str, Fitting]
    """What it takes, by word."""

    @property
    def usual(self) -> Fitting:
        held = self.default.kind, self.default.arc
        return next(fitting for fitting in self.choices.values() if (fitting.kind, fitting.arc) == held)


@dataclass(frozen=True, eq=False)
class Sheet:
    id: str
    version: int
    """Of the rules whose figures it has."""
    name: str
    blurb: str
    sourced: str
    reconstructed: str
    shields: tuple[int, ...]
    crew: int
    move_cost: int
    turn_category: str
    turn_modes: tuple[int, ...]
    breakdown: int
    het_bonuses: int
    doubles: bool
    explosion: int
    systems: Mapping[str, System]
    struck_by: Mapping[str, tuple[System, ...]]
    """The systems that each result on the damage chart can destroy."""
    boxes: Mapping[str, int]
    """The boxes of an undamaged ship, with 0 for each kind that it lacks."""
    guidance: int = 1
    parties: int = 0
    """Boarding parties."""
    battery_size: int = 1
    cloak: int = 0
    """The energy that its cloak takes, or 0 if it has none."""
    uim: bool = False
    scatter_packs: int = 0
    fighter: str = "stinger-2"
    """What its fighter bays hold."""
    craft: Craft | None = None
    empire: str = ANY_EMPIRE
    points: int = 0
    hull: str = ""
    """The tournament ship or craft whose silhouette it has."""
    tournament: bool = False
    mounts: tuple[Mount, ...] = ()
    fit: tuple[str, ...] = ()
    """The weapon in each option mount, or nothing for the default fit."""

    @property
    def key(self) -> str:
        """What tells it from the other sheets of a game."""
        return "+".join((self.id, *self.fit))

    @cached_property
    def rulings(self) -> Rulings:
        """The same as its game's, for code that has a ship and no rink."""
        return rulings_of(self.version)

    def weapon_of(self, gun: Gun) -> Weapon:
        return self._weapons[gun.system]

    @cached_property
    def _weapons(self) -> dict[str, Weapon]:
        return {name: weapon(mount.kind, self.version) for name, mount in self.systems.items() if mount.kind}

    @cached_property
    def guns(self) -> tuple[Gun, ...]:
        """Its guns, as they are when a game begins."""
        mounts = [
            (system, weapon(system.kind, self.version)) for system in self.systems.values() if system.kind
        ]
        return tuple(
            kind.starting(Gun(mount.id)) for mount, kind in mounts for _ in range(mount.boxes * kind.barrels)
        )

    @cached_property
    def strength(self) -> tuple[int, int, int]:
        """All its boxes, those of warp, and those for excess damage."""
        boxes = self.boxes
        return sum(boxes.values()), sum(boxes[engine] for engine in WARP_ENGINES), boxes["excess"]

    @cached_property
    def armed_systems(self) -> frozenset[str]:
        """Those whose loads are part of an allocation."""
        return frozenset(gun.system for gun in self.guns if self.weapon_of(gun).arming_modes)

    @cached_property
    def defences(self) -> tuple[tuple[str, int], ...]:
        """The kinds of weapon to spend on a seeker, in order, each with the range at which it is worth it."""
        kinds = {self.weapon_of(gun) for gun in self.guns}
        ranked = sorted(
            (carried.data["defends"], carried.id) for carried in kinds if "defends" in carried.data
        )
        return tuple((kind, within) for (_, within), kind in ranked)

    def capacitor_size(self, guns: tuple[Gun, ...]) -> int:
        """Enough to fire each phaser once."""
        return _capacitor_size(self, guns)

    def banks(self, guns: tuple[Gun, ...]) -> tuple[Bank, ...]:
        return _banks(self, guns)


@lru_cache(maxsize=256)
def _capacitor_size(sheet: Sheet, guns: tuple[Gun, ...]) -> int:
    return sum(sheet.weapon_of(gun).capacitor for gun in guns)


@lru_cache(maxsize=256)
def _banks(sheet: Sheet, guns: tuple[Gun, ...]) -> tuple[Bank, ...]:
    banks, first = [], 0
    for gun, alike in groupby(guns):
        numbers = range(first, first + len(list(alike)))
        banks.append(_bank(sheet, gun, numbers))
        first = numbers.stop
    return tuple(banks)


@lru_cache(maxsize=1024)
def _bank(sheet: Sheet, gun: Gun, numbers: range) -> Bank:
    return Bank(gun, numbers, sheet.weapon_of(gun), sheet.systems[gun.system].arc)


@cache
def _ids_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_FOLDER / folder).glob("*.toml") if path.stem != "systems"))


def fleet() -> tuple[str, ...]:
    """The tournament ships."""
    return _ids_in("")


def extra_ships() -> tuple[str, ...]:
    """Those that only a point budget can buy."""
    return _ids_in("extra")


def small_craft() -> tuple[str, ...]:
    return _ids_in("craft")


def built_in() -> tuple[str, ...]:
    return (*fleet(), *extra_ships(), *small_craft())


def _file_of(ship_type: str) -> Path:
    folder = next(name for name in ("", "craft", "extra") if ship_type in _ids_in(name))
    return _FOLDER / folder / f"{ship_type}.toml"


def built_in_text(ship_type: str) -> str:
    return _file_of(ship_type).read_text(encoding="utf-8")


def sheet(ship_type: str, version: int = NEWEST) -> Sheet:
    return _sheet(ship_type, version)


@cache
def _sheet(ship_type: str, version: int) -> Sheet:
    """The cache behind `sheet`. It has no default for the version, so that one sheet is never kept under two keys."""
    return read_sheet(ship_type, figures_in(_file_of(ship_type), version), version)


@cache
def empires() -> tuple[str, ...]:
    return tuple(sorted({tomllib.loads(built_in_text(ship_id))["empire"] for ship_id in fleet()}))


@cache
def box_kinds() -> dict[str, dict[str, Any]]:
    return tomllib.loads((_FOLDER / "systems.toml").read_text(encoding="utf-8"))


def read_sheet(ship_type: str, figures: Mapping[str, Any], version: int) -> Sheet:
    """A sheet from figures that it does not check. A player's own file goes through `ship_files` first."""
    data, kinds = dict(figures), box_kinds()
    systems = [System(name, boxes=count, **kinds[name]) for name, count in data.pop("boxes").items()]
    systems += [
        System(name, boxes=len(track), track=tuple(track), **kinds[name])
        for name, track in data.pop("tracks").items()
    ]
    for note in NOTES:
        data.setdefault(note, "")
    weapons = {
        name: weapon_row(name, **row, version=version) for name, row in data.pop("weapons", {}).items()
    }
    return Sheet(
        id=ship_type,
        version=version,
        shields=tuple(data.pop("shields")),
        move_cost=read_amount(data.pop("move_cost")),
        turn_modes=turn_modes(data["turn_category"]),
        craft=Craft(**data.pop("craft")) if "craft" in data else None,
        tournament=ship_type in fleet(),
        mounts=_read_mounts(data.pop("mounts", {}), weapons),
        **indexed([*systems, *weapons.values()]),
        **data,
    )


def weapon_row(name: str, kind: str, count: int, arc: str, version: int) -> System:
    found = weapon(kind, version)
    place = re.sub(f"-({kind}|{kind.partition('-')[0]})$", "", name).replace("-", " ")
    title = found.name if name == kind else f"{found.name} ({place})"
    figures = {key: found.data[key] for key in ("hit", "repair", "rank")}
    return System(name, title, "weapons", boxes=count, kind=kind, arc=arc, **figures)


def indexed(systems: Sequence[System]) -> dict[str, Any]:
    """The fields of a sheet that follow from its systems."""
    return {
        "systems": {system.id: system for system in systems},
        "struck_by": {
            system.hit: tuple(other for other in systems if other.hit == system.hit) for system in systems
        },
        "boxes": dict.fromkeys(box_kinds(), 0) | {system.id: system.boxes for system in systems},
    }


def read_fittings(place: Mapping[str, Any]) -> list[Fitting]:
    """From one `[mounts.PLACE]` table of a ship's file."""
    listed = [(kind, arc) for arc, kinds in place["choices"].items() for kind in kinds]
    arcs_offered = Counter(kind for kind, _ in listed)
    return [
        Fitting(
            kind,
            arc,
            side=SIDES[arc] if arcs_offered[kind] > 1 else "",
            mounts=2 if kind in place.get("takes_two", ()) else 1,
        )
        for kind, arc in listed
    ]


def _read_mounts(places: Mapping[str, Any], weapons: Mapping[str, System]) -> tuple[Mount, ...]:
    mounts = []
    for place, data in places.items():
        name = place.replace("-", " ").capitalize()
        choices = {fitting.word: fitting for fitting in read_fittings(data)}
        held = [weapons[row] for row in data["holds"] for _ in range(weapons[row].boxes)]
        mounts += [
            Mount(f"{name} {number}" if len(held) > 1 else name, place, row, choices)
            for number, row in enumerate(held, 1)
        ]
    return tuple(mounts)
