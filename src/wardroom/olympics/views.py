"""What a seat may know, as plain data. A field is shown only by being named here."""

from functools import cache
from typing import Any

from wardroom.core.rules import Json
from wardroom.olympics.amounts import write_amount
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.energy.plot import hexes_in
from wardroom.olympics.events.course import Course, Event
from wardroom.olympics.events.scoring import next_nets
from wardroom.olympics.hexes import COLUMNS, LETTERS, ROWS, label
from wardroom.olympics.sheets import Sheet
from wardroom.olympics.state import PUCK, Rink, Ship

# Beside the fields made for people, a view carries these as they are, so that `imagine` can rebuild the game.
SHIP_PUBLIC = (
    "hex", "facing", "speed", "shields", "boxes", "crew", "het_bonuses", "breakdown", "last_plot", "turn_count",
    "can_slip", "footing", "last_step", "debt", "tumble_end", "heading", "last_het", "last_tac", "last_breakdown",
    "stopped", "stop_at", "brace_side", "still_until", "beams_ready", "hits", "hurt_at", "harm", "blows", "turn_losses",
    "internals", "destroyed", "repairs_made",
)  # fmt: skip
SHIP_OWN = ("battery", "loaded", "lock_on", "repairing", "repair_points")
POWER_OWN = (
    "plot", "warp", "impulse_hexes", "hets", "tacs", "impulse_tac", "tractor", "reserve_warp", "reinforcement",
    "general", "brace", "quick_reverse", "shortfall",
)  # fmt: skip
PUCK_PUBLIC = ("hex", "held_by", "grip", "touched_by", "debt", "speed", "heading", "struck")


def scores(rink: Rink) -> dict[str, float]:
    totals: dict[str, float] = dict.fromkeys((ship.seat for ship in rink.ships.values()), 0)
    for point in rink.points:
        totals[point.seat] += 1
    return totals


def winners(rink: Rink) -> list[str]:
    totals = scores(rink)
    return [seat for seat, total in totals.items() if rink.over and total == max(totals.values())]


def summary(rink: Rink) -> Json:
    return {
        "turn": rink.turn,
        "impulse": rink.impulse,
        "over": rink.over,
        "winners": winners(rink),
        "scores": scores(rink),
        "units": {**{name: _ship(ship) for name, ship in rink.ships.items()}, PUCK: _puck(rink)},
        "snow": {label(at): strength for at, strength in rink.snow.items()},
        "snowballs": [label(at) for at in rink.snowballs],
        "points": [point._asdict() for point in rink.points],
        "progress": {event.id: _progress(rink, event) for event in rink.setup.course.events},
    }


def view(rink: Rink, seat: str | None) -> Json:
    own = [ship for ship in rink.ships.values() if ship.seat == seat]
    first = (own or list(rink.ships.values()))[0]
    tallies = {
        event.id: sum(point.event == event.id and point.seat == first.seat for point in rink.points)
        for event in rink.setup.course.events
    }
    return {
        **summary(rink),
        "options": rink.setup.options._asdict(),
        "rink": describe_course(rink.setup.course),
        "sheets": {ship.sheet.id: describe_sheet(ship.sheet) for ship in rink.ships.values()},
        "summary": {"title": first.sheet.name, "tallies": {"all-around": sum(tallies.values()), **tallies}},
        "own": {ship.name: _own(rink, ship) for ship in own},
        "books": _books(rink, seat),
    }


def _ship(ship: Ship) -> Json:
    return {
        "type": ship.sheet.id,
        "seat": ship.seat,
        "hex": label(ship.hex) if ship.hex else None,
        "facing": LETTERS[ship.facing],
        "speed": abs(ship.speed),
        "reverse": ship.speed < 0,
        "tumbling": bool(ship.tumble_end),
        "destroyed": ship.destroyed,
        "shields": list(ship.shields),
        "internals": ship.internals,
        "crew": ship.crew,
        "footing": ship.footing,
        "turn_mode": ship.turn_mode,
        "turn_count": ship.turn_count,
        "can_slip": ship.can_slip,
        "debt": ship.debt,
        "het_bonuses": ship.het_bonuses,
        "breakdown": ship.breakdown,
        "doubled": list(ship.power.allocation.double),
        "boxes": {system: ship.boxes[system] for system in ship.sheet.systems},
    }


def _puck(rink: Rink) -> Json:
    puck = rink.puck
    glide = {
        "direction": LETTERS[puck.heading],
        "speed": puck.speed,
        "impulses_left": puck.struck + rink.setup.options.glide - rink.now,
    }
    return {
        "hex": label(puck.hex) if puck.hex else None,
        "held_by": puck.held_by,
        "debt": puck.debt,
        "glide": glide if puck.speed else None,
    }


def _progress(rink: Rink, event: Event) -> Json:
    progress: Json = {"taken_by": rink.taken.get(event.id)}
    if event.kind == "gates":
        progress["passed"] = {
            name: [bool(rink.passed.get((event.id, name), 0) >> gate & 1) for gate in range(len(event.gates))]
            for name in rink.ships
        }
    elif event.kind == "nets":
        progress["next"] = next_nets(rink, event)
    else:
        progress["counts"] = {name: rink.tallies.get((event.id, name), 0) for name in rink.ships}
    return progress


def next_moving_impulse(rink: Rink) -> int:
    """The first impulse of this turn whose movement is still to come."""
    return rink.impulse + (not (rink.pending and rink.pending[-1].question == "move"))


def _own(rink: Rink, ship: Ship) -> Json:
    power = ship.power
    return {
        "reinforcement": list(power.reinforcement),
        "general": power.general,
        "brace": power.brace,
        "batteries": write_amount(ship.battery),
        "reserve_warp": write_amount(power.reserve_warp),
        "tractor_energy": write_amount(power.tractor),
        "hets": power.hets,
        "tacs": power.tacs + power.impulse_tac,
        "moves_left": hexes_in(power.plot, next_moving_impulse(rink)),
    }


def _books(rink: Rink, seat: str | None) -> Json:
    """The referee's figures in the engine's own terms. Their layout is not a public interface."""
    own = [ship for ship in rink.ships.values() if ship.seat == seat]
    names = {ship.name for ship in own}
    return {
        "now": rink.now,
        "step": rink.step,
        "unit": rink.unit,
        "pending": [
            [each.question, list(each.units), str(each.default), _plain(each.about)]
            for each in rink.pending
            if names.intersection(each.units)
        ],
        "ships": {name: _fields(ship, SHIP_PUBLIC) for name, ship in rink.ships.items()},
        "puck": _fields(rink.puck, PUCK_PUBLIC),
        "next_net": dict(rink.next_net),
        "passed": [[*key, gates] for key, gates in rink.passed.items()],
        "tallies": [[*key, count] for key, count in rink.tallies.items()],
        "own": {
            ship.name: {
                "ship": _fields(ship, SHIP_OWN),
                "power": _fields(ship.power, POWER_OWN),
                "allocation": str(energy_order(ship.power.allocation)),
                "last_allocation": str(energy_order(ship.last_allocation)),
            }
            for ship in own
        },
    }


def _fields(piece: object, names: tuple[str, ...]) -> Json:
    return {name: _plain(getattr(piece, name)) for name in names}


def _plain(value: Any) -> Any:
    if type(value) is tuple:
        return [list(each) for each in value] if value and type(value[0]) is tuple else list(value)
    return dict(value) if type(value) is dict else value


def describe_course(course: Course) -> Json:
    return {
        "columns": COLUMNS,
        "rows": ROWS,
        "poles": list(_labels(course.poles)),
        "events": [_describe_event(event) for event in course.events],
    }


def _describe_event(event: Event) -> Json:
    described: Json = {
        "id": event.id,
        "name": event.name,
        "kind": event.kind,
        "rule": event.rule,
        "goal": event.goal,
    }
    if event.gates:
        return described | {"gates": [[label(top), label(bottom)] for top, bottom in event.gates]}
    area = None if event.area is None else list(_labels(event.area))
    return described | {"area": area, "least": event.least, "measure": event.measure}


@cache
def _labels(hexes: frozenset[int]) -> tuple[str, ...]:
    return tuple(label(at) for at in sorted(hexes))


def describe_sheet(sheet: Sheet) -> Json:
    return {
        "id": sheet.id,
        "name": sheet.name,
        "blurb": sheet.blurb,
        "shields": list(sheet.shields),
        "crew": sheet.crew,
        "move_cost": write_amount(sheet.move_cost),
        "turn_category": sheet.turn_category,
        "breakdown": sheet.breakdown,
        "het_bonuses": sheet.het_bonuses,
        "doubles": sheet.doubles,
        "systems": [
            {"id": each.id, "name": each.name, "group": each.group, "boxes": each.boxes}
            for each in sheet.systems.values()
        ],
        "sourced": sheet.sourced,
        "reconstructed": sheet.reconstructed,
    }
