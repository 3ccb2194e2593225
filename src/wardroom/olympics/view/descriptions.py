"""The options, the course and the ship sheets as plain data: what no play changes."""

from functools import lru_cache
from typing import cast

from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.arcs import spans
from wardroom.olympics.board.chart import TURN_CATEGORIES
from wardroom.olympics.board.hexes import COLUMNS, ROWS, label
from wardroom.olympics.events.course import Course
from wardroom.olympics.events.event import Event
from wardroom.olympics.fleet.sheets import Fitting, Mount, Sheet, System
from wardroom.olympics.setup.options import Options
from wardroom.olympics.shapes.view import (
    CourseView,
    EventView,
    MountChoice,
    MountView,
    OptionsView,
    SheetCraft,
    SheetSystem,
    SheetView,
)
from wardroom.olympics.weapons.catalog import weapon


def describe_options(options: Options) -> OptionsView:
    return cast(OptionsView, options._asdict())


def describe_course(course: Course) -> CourseView:
    return {
        "columns": COLUMNS,
        "rows": ROWS,
        "poles": list(_labels(course.poles)),
        "events": [describe_event(event) for event in course.events],
    }


def describe_event(event: Event) -> EventView:
    described: EventView = {
        "id": event.id,
        "name": event.name,
        "kind": event.kind,
        "rule": event.rule,
        "goal": event.goal,
        "line": event.line,
    }
    if event.gates:
        described["gates"] = [[label(top), label(bottom)] for top, bottom in event.gates]
        described["ordered"] = event.ordered
        return described
    described["area"] = None if event.area is None else list(_labels(event.area))
    described["least"], described["measure"] = event.least, event.measure
    if bounds := event.bounds:
        described["bounds"] = {"shape": bounds.shape, "hexes": [label(bounds.left), label(bounds.right)]}
    if event.shortest_run:
        described["shortest_run"] = event.shortest_run
    return described


@lru_cache(maxsize=64)
def _labels(hexes: frozenset[int]) -> tuple[str, ...]:
    return tuple(label(at) for at in sorted(hexes))


def describe_sheet(sheet: Sheet) -> SheetView:
    return {
        "id": sheet.id,
        "key": sheet.key,
        "name": sheet.name,
        "hull": sheet.hull,
        "empire": sheet.empire,
        "points": sheet.points,
        "tournament": sheet.tournament,
        "craft": cast(SheetCraft, sheet.craft._asdict()) if sheet.craft else None,
        "blurb": sheet.blurb,
        "shields": list(sheet.shields),
        "crew": sheet.crew,
        "move_cost": write_amount(sheet.move_cost),
        "turn_category": sheet.turn_category,
        "turn_modes": list(TURN_CATEGORIES[sheet.turn_category]),
        "breakdown": sheet.breakdown,
        "het_bonuses": sheet.het_bonuses,
        "doubles": sheet.doubles,
        "parties": sheet.parties,
        "cloak": sheet.cloak,
        "uim": sheet.uim,
        "scatter_packs": sheet.scatter_packs,
        "mounts": [_describe_mount(mount) for mount in sheet.mounts],
        "fit": list(sheet.fit),
        "systems": [_describe_system(system) for system in sheet.systems.values()],
        "sourced": sheet.sourced,
        "reconstructed": sheet.reconstructed,
    }


def _describe_system(system: System) -> SheetSystem:
    described: SheetSystem = {
        "id": system.id,
        "name": system.name,
        "group": system.group,
        "boxes": system.boxes,
    }
    if system.kind:
        described["kind"], described["arc"] = system.kind, [list(span) for span in spans(system.arc)]
        described["arc_name"] = system.arc
    if system.track:
        described["track"] = list(system.track)
    return described


def _describe_mount(mount: Mount) -> MountView:
    return {
        "name": mount.name,
        "place": mount.place,
        "arc": mount.default.arc,
        "default": mount.usual.word,
        "choices": [_describe_fitting(fitting) for fitting in mount.choices.values()],
    }


def _describe_fitting(fitting: Fitting) -> MountChoice:
    name = title = weapon(fitting.kind).name
    if fitting.side:
        title = f"{fitting.side.capitalize()}: {name}"
    if fitting.mounts > 1:
        title += " (2 mounts)"
    return {
        "kind": fitting.kind,
        "name": name,
        "word": fitting.word,
        "label": title,
        "mounts": fitting.mounts,
    }
