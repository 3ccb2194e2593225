"""The rest of a turn on a game's own dice: as the player played it, and as the coach would have."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import cast

from wardroom.bots.advice import Advice
from wardroom.bots.review.moments import turn_of
from wardroom.bots.review.shapes import Line, LineMark, MarkKind
from wardroom.bots.work import Work
from wardroom.core import referee
from wardroom.core.errors import IllegalOrder
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.state import Given
from wardroom.olympics.shapes.view import Entry, View
from wardroom.olympics.state import PUCK

Advise = Callable[[View, Sequence[Order]], Work[Advice]]

_MISHAPS: dict[str, tuple[MarkKind, str]] = {
    "ice": ("roll", "An ice roll"),
    "slide": ("roll", "An ice roll, and a slide"),
    "tumble": ("mishap", "A tumble"),
    "breakdown": ("mishap", "A breakdown"),
    "wall": ("mishap", "A crash into the wall"),
    "pole": ("mishap", "A knock from a pole"),
}


def coached(start: Game, seat: str, played: Game, advise: Advise) -> Work[Game]:
    """The game after the coach has played out this turn. Rivals repeat their orders in `played`, where they can."""
    game, seats = start.copy(), referee.rules_of(start).seats
    script = {
        (given.turn, given.impulse, given.unit, given.question): given.order
        for given in referee.journal_of(played)
        if isinstance(given, Given)
    }
    while not game.over and turn_of(game) == turn_of(start):
        if seat in game.waiting:
            advice = yield from advise(cast(View, game.view(seat)), game.legal(seat))
            game.apply(seat, advice.order)
            continue
        decision = referee.open_decision(game)
        unit = decision.unanswered[0]
        if order := script.get((*referee.moment_of(game), unit, decision.question)):
            with suppress(IllegalOrder):
                game.apply(seats[unit], order)
                continue
        game.apply(seats[unit], decision.default)
    return game


def line_between(start: Game, end: Game, seat: str) -> Line:
    """What happened from `start` to the end of its turn, in a game that went on to `end`."""
    turn, told = turn_of(start), len(start.log(seat))
    whole = [entry for entry in cast(list[Entry], end.log(seat)) if entry["turn"] <= turn]
    energy = [entry["text"] for entry in whole if (entry["kind"], entry["turn"]) == ("energy", turn)]
    earlier, view = cast(View, start.view(seat)), cast(View, end.view(seat))
    points = [point for point in view["points"][len(earlier["points"]) :] if point["turn"] == turn]
    log = whole[told:]
    return {
        "energy": " ".join(energy),
        "points": sum(point["worth"] for point in points if point["seat"] == seat),
        "marks": list(_marks(log, earlier, orders_between(start, end, seat), _units_of(view, seat))),
        "log": log,
    }


def orders_between(start: Game, end: Game, seat: str) -> list[Given]:
    """The seat's answers from `start` to the end of its turn."""
    seats = referee.rules_of(end).seats
    return [
        given
        for given in referee.journal_of(end)[len(referee.journal_of(start)) :]
        if isinstance(given, Given)
        and given.question
        and given.turn <= turn_of(start)
        and seats[given.unit] == seat
    ]


def _units_of(view: View, seat: str) -> set[str]:
    return {name for name, unit in view["units"].items() if unit["kind"] == "ship" and unit["seat"] == seat}


def _marks(log: Sequence[Entry], start: View, orders: Sequence[Given], own: set[str]) -> Iterator[LineMark]:
    """Each mark stands where the ship then was, except that a goal's is in the net."""
    hexes = {name: unit["hex"] or "" for name, unit in start["units"].items()}
    events = {event["id"]: event for event in start["rink"]["events"]}
    given = {(answer.impulse, answer.unit, answer.order.verb): answer.order for answer in orders}
    harmed = {
        (entry["impulse"], entry["unit"])
        for entry in log
        if entry["kind"] == "damage" and (entry.get("boxes") or entry.get("inside"))
    }
    for entry in log:
        kind, impulse, unit = entry["kind"], entry["impulse"], entry.get("unit", "")
        if kind in ("place", "move", "displaced"):
            hexes[unit] = entry["hex"]
        # A pole that does no harm is no mishap: the best line through a gate often clips one.
        if unit not in own or (kind == "pole" and (impulse, unit) not in harmed):
            continue
        mark: LineMark = {"kind": "point", "impulse": impulse, "hex": hexes.get(unit, ""), "text": ""}
        if kind == "point":
            event = events[entry["event"]]
            place = hexes[PUCK] if event["kind"] == "nets" else mark["hex"]
            yield mark | {"hex": place, "text": f"{event['name']} point", "event": event["id"]}
        elif kind == "place":
            yield mark | {"kind": "start", "text": f"A start in {entry['hex']}, facing {entry['facing']}"}
        elif kind in ("release", "bump") and (shot := given.get((impulse, unit, kind))):
            if speed := shot.args[-1]:
                yield mark | {"kind": "shot", "text": f"A shot toward {entry['direction']} at speed {speed}"}
        elif kind == "maneuver" and (impulse, unit, "het") in given:
            yield mark | {"kind": "het", "text": f"A high-energy turn to {entry['facing']}"}
        elif kind in _MISHAPS:
            mishap, text = _MISHAPS[kind]
            yield mark | {"kind": mishap, "text": text}
