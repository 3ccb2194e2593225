"""Where the gates, areas and snow lie, for someone who does not see the rink."""

from collections.abc import Iterator

from wardroom.core.words import counted
from wardroom.olympics.board.hexes import LETTERS, distance, label, neighbour
from wardroom.olympics.combat.bearings import facing_toward
from wardroom.olympics.shapes.view import EventView, View
from wardroom.typed.olympics.status import standing_in
from wardroom.typed.olympics.steps import unit_in_focus


def events(view: View) -> Iterator[str]:
    if not view["rink"]["events"]:
        yield "This game has no events."
    elif view["gloves"]:
        yield "A tie-break has no events, but their poles still stand."
    for event in view["rink"]["events"]:
        stakes = [f"{standing_in(view, event)}.", *_lead(view, event), event["goal"]]
        yield " ".join([*([f"{event['name']}."] if view["gloves"] else stakes), *_places(view, event)])


def _lead(view: View, event: EventView) -> Iterator[str]:
    """Another ship's, since the standing is the listener's own."""
    progress = view["progress"][event["id"]]
    leader = progress["leader"]
    if event["kind"] != "nets" and not progress["taken_by"] and leader and leader != unit_in_focus(view):
        count = sum(progress["passed"][leader]) if event["kind"] == "gates" else progress["counts"][leader]
        yield f"{leader} leads with {count}."


def _places(view: View, event: EventView) -> Iterator[str]:
    progress = view["progress"][event["id"]]
    passed = progress.get("passed", {}).get(unit_in_focus(view) or "")
    for number, (top, bottom) in enumerate(event.get("gates", ())):
        middle = (int(top) + int(bottom)) // 2
        if event["kind"] == "nets":
            name = "Next net" if number in progress["next"] else "Later net"
        else:
            name = f"Gate {number + 1}{', passed,' if passed and passed[number] else ''}"
        yield f"{name} at {label(middle)}{_away(view, middle)}, with poles at {top} and {bottom}."
    if bounds := event.get("bounds"):
        shape = "on or below the line from" if bounds["shape"] == "below" else "in the box from"
        yield f"The area lies {shape} {' to '.join(bounds['hexes'])}."


def snow(view: View) -> Iterator[str]:
    """A patch of hexes at a time, the nearest first."""
    depths = {int(at): depth for at, depth in view["snow"].items()}
    if not depths:
        yield "No snow lies on the rink."
    here = _here(view)
    for patch in sorted(
        _patches(set(depths)), key=lambda patch: min(distance(here or at, at) for at in patch)
    ):
        middle = min(patch, key=lambda at: (-depths[at], sum(distance(at, other) for other in patch)))
        yield (
            f"{counted(len(patch), 'hex', 'hexes')} of snow around {label(middle)}{_away(view, middle)}. "
            f"That hex takes {counted(depths[middle], 'move')}."
        )


def _patches(hexes: set[int]) -> Iterator[list[int]]:
    while hexes:
        patch = [min(hexes)]
        hexes.remove(patch[0])
        for at in patch:
            touching = hexes & {neighbour(at, direction) for direction in range(6)}
            hexes -= touching
            patch += touching
        yield sorted(patch)


def _here(view: View) -> int | None:
    name = unit_in_focus(view)
    at = name and view["units"][name]["hex"]
    return int(at) if at else None


def _away(view: View, at: int) -> str:
    here = _here(view)
    if not here:
        return ""
    toward = f" toward {LETTERS[facing_toward(here, at)]}" if at != here else ""
    return f", {counted(distance(here, at), 'hex', 'hexes')} away{toward}"
