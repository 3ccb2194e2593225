"""A view as numbers. The course is left out, since no play changes it."""

from fractions import Fraction

from wardroom.core.shapes import seat_of
from wardroom.envs.encoding import Features, from_own, one_hot, under
from wardroom.envs.olympics.slots import OBJECTS, SHIPS, acting_unit, slots
from wardroom.olympics.board.hexes import COLUMNS, HEXES, LETTERS, ROWS, label
from wardroom.olympics.shapes.reading import puck_of, seekers_of, ship_named, ships_of
from wardroom.olympics.shapes.view import PuckView, Secrets, View

_QUESTIONS = ("place", "energy", "move", "activity", "fire", "auction", "bump", "rotation", "reserve")
_KINDS = ("ship", "drone", "plasma", "shuttle", "target")
_SNOW = [(f"snow {label(at)}", label(at)) for at in HEXES]


def of_view(view: View) -> Features:
    acting, units, filled = acting_unit(view), view["units"], slots(view)
    turns, here = view["options"]["turns"], units[acting]["hex"]
    yield from one_hot("question", view["question"]["name"] if view["question"] else None, _QUESTIONS)
    yield "turn", view["turn"] / turns
    yield "impulse", view["impulse"] / 32
    yield "tie-break", bool(view["gloves"])
    for place, seat in enumerate(from_own(view["seats"], seat_of(view))):
        yield f"seat {place} score", view["scores"][seat] / (turns * max(1, len(view["progress"])))
    yield from under("unit", _ship(view, acting, here))
    yield from under("own", _secrets(view["own"][acting]))
    for slot in SHIPS:
        if slot in filled:
            yield from under(slot, _ship(view, filled[slot], here))
    if view["crowded"]:
        for slot in OBJECTS:
            # An empty slot has the names of any unit's features, all at 0.
            features = _object(view, filled.get(slot, acting), acting, here)
            yield from under(slot, features, present=slot in filled)
    yield from under("puck", _puck(puck_of(view), here))
    for event in view["rink"]["events"]:
        progress = view["progress"][event["id"]]
        yield f"{event['id']} taken", bool(progress["taken_by"])
        if event["kind"] == "nets":
            for net in range(len(event["gates"])):
                yield f"{event['id']} next {net}", net in progress["next"]
    snow = view["snow"]
    yield from ((name, snow.get(at, 0) / 8) for name, at in _SNOW)


def _position(at: str | None) -> tuple[float, float]:
    """Even columns lie half a hex lower."""
    column, row = divmod(int(at or 0), 100)
    return (column / COLUMNS, (row - column % 2 / 2) / ROWS)


def _place(at: str | None, here: str | None) -> Features:
    (x, y), (own_x, own_y) = _position(at), _position(here)
    yield "on rink", bool(at)
    yield from (("x", x), ("y", y))
    yield from (("dx", x - own_x), ("dy", y - own_y)) if at and here else (("dx", 0), ("dy", 0))


def _ship(view: View, name: str, here: str | None) -> Features:
    ship = ship_named(view, name)
    yield from _place(ship["hex"], here)
    yield from one_hot("facing", ship["facing"], LETTERS)
    yield "speed", ship["speed"] / (-31 if ship["reverse"] else 31)
    yield "friendly", ship["seat"] == view["seat"]
    yield "craft", bool(ship["craft"])
    for flag in ("in_play", "tumbling", "footing", "can_slip", "lock_on", "doubled"):
        yield flag.replace("_", " "), bool(ship[flag])
    yield "turn mode", ship["turn_mode"] / 8
    yield "turn count", ship["turn_count"] / 8
    yield "debt", ship["debt"] / 8
    yield "het bonuses", ship["het_bonuses"] / 2
    yield "internals", ship["internals"] / 100
    yield from ((f"shield {number}", boxes / 40) for number, boxes in enumerate(ship["shields"], 1))
    yield "has puck", puck_of(view)["held_by"] == name
    yield "held", any(link["target"] == name for link in view["links"])
    for event in view["rink"]["events"]:
        progress = view["progress"][event["id"]]
        if event["kind"] == "gates":
            yield from (
                (f"{event['id']} gate {n}", passed) for n, passed in enumerate(progress["passed"][name])
            )
        elif event["kind"] != "nets":
            yield f"{event['id']} count", progress["counts"][name] / 32


def _amount(text: str) -> float:
    """The number in an amount of energy as a view writes it, such as `2 1/3`."""
    return float(sum(map(Fraction, text.split())))


def _secrets(own: Secrets) -> Features:
    yield from ((f"reinforcement {n}", points / 40) for n, points in enumerate(own["reinforcement"], 1))
    yield "general", own["general"] / 40
    yield "hets", own["hets"] / 4
    yield "tacs", own["tacs"] / 5
    yield "moves left", own["moves_left"] / 32
    for amount in ("batteries", "reserve_warp", "tractor_energy", "capacitor"):
        yield amount.replace("_", " "), _amount(own[amount]) / 20
    yield "guns ready", sum(gun["ready"] for gun in own["guns"]) / max(1, len(own["guns"]))


def _object(view: View, name: str, acting: str, here: str | None) -> Features:
    """A craft or a seeker."""
    seeker = seekers_of(view).get(name)
    unit = seeker or ship_named(view, name)
    owner = ships_of(view).get(seeker["owner"] if seeker else name)
    yield from _place(unit["hex"], here)
    yield from one_hot("kind", unit["kind"], _KINDS)
    yield from one_hot("facing", unit["facing"], LETTERS)
    yield "speed", unit["speed"] / 32
    yield "friendly", owner is not None and owner["seat"] == view["seat"]
    yield "chasing", seeker is not None and seeker["target"] == acting
    yield "warhead", seeker["warhead"] / 50 if seeker else 0


def _puck(puck: PuckView, here: str | None) -> Features:
    glide = puck["glide"] or {"direction": "", "speed": 0, "impulses_left": 0}
    yield from _place(puck["hex"], here)
    yield "held", bool(puck["held_by"])
    yield from one_hot("heading", glide["direction"], LETTERS)
    yield "speed", glide["speed"] / 31
    yield "impulses left", glide["impulses_left"] / 32
