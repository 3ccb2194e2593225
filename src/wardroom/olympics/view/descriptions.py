"""The course and the ship sheets as plain data: what no play changes."""

from functools import lru_cache

from wardroom.core.rules import Json
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.arcs import spans
from wardroom.olympics.board.hexes import COLUMNS, ROWS, label
from wardroom.olympics.events.course import Course
from wardroom.olympics.events.event import Event
from wardroom.olympics.fleet.sheets import Mount, Sheet
from wardroom.olympics.weapons.catalog import weapon


def describe_course(course: Course) -> Json:
    return {
        "columns": COLUMNS,
        "rows": ROWS,
        "poles": list(_labels(course.poles)),
        "events": [describe_event(event) for event in course.events],
    }


def describe_event(event: Event) -> Json:
    described: Json = {
        "id": event.id,
        "name": event.name,
        "kind": event.kind,
        "rule": event.rule,
        "goal": event.goal,
        "line": event.line,
    }
    if event.gates:
        return described | {
            "gates": [[label(top), label(bottom)] for top, bottom in event.gates],
            "ordered": event.ordered,
        }
    area = None if event.area is None else list(_labels(event.area))
    described |= {"area": area, "least": event.least, "measure": event.measure}
    if bounds := event.bounds:
        described["bounds"] = {"shape": bounds.shape, "hexes": [label(bounds.left), label(bounds.right)]}
    return described | ({"shortest_run": event.shortest_run} if event.shortest_run else {})


@lru_cache(maxsize=64)
def _labels(hexes: frozenset[int]) -> tuple[str, ...]:
    return tuple(label(at) for at in sorted(hexes))


def describe_sheet(sheet: Sheet) -> Json:
    return {
        "id": sheet.id,
        "key": sheet.key,
        "name": sheet.name,
        "hull": sheet.hull,
        "empire": sheet.empire,
        "points": sheet.points,
        "tournament": sheet.tournament,
        "craft": sheet.craft._asdict() if sheet.craft else None,
        "blurb": sheet.blurb,
        "shields": list(sheet.shields),
        "crew": sheet.crew,
        "move_cost": write_amount(sheet.move_cost),
        "turn_category": sheet.turn_category,
        "breakdown": sheet.breakdown,
        "het_bonuses": sheet.het_bonuses,
        "doubles": sheet.doubles,
        "parties": sheet.parties,
        "cloak": sheet.cloak,
        "uim": sheet.uim,
        "scatter_packs": sheet.scatter_packs,
        "mounts": [_describe_mount(each) for each in sheet.mounts],
        "fit": list(sheet.fit),
        "systems": [
            {"id": each.id, "name": each.name, "group": each.group, "boxes": each.boxes}
            | ({"kind": each.kind, "arc": [list(span) for span in spans(each.arc)]} if each.kind else {})
            for each in sheet.systems.values()
        ],
        "sourced": sheet.sourced,
        "reconstructed": sheet.reconstructed,
    }


def _describe_mount(mount: Mount) -> Json:
    return {
        "name": mount.name,
        "arc": mount.default.arc,
        "default": mount.default.kind,
        "choices": [{"kind": kind, "name": weapon(kind).name} for kind in mount.choices],
    }
