"""What moves: ships, what they launch, the puck, and the beams between them."""

from collections import Counter
from collections.abc import Mapping

from wardroom.core.svg import GOLD, INK, PAPER, at, path, pill, seat_colours, tag, text_width
from wardroom.olympics.board.hexes import LETTERS
from wardroom.olympics.drawing.layout import HEIGHT, WIDTH, centre
from wardroom.olympics.shapes.reading import hex_of, puck_of, ships_of
from wardroom.olympics.shapes.view import SeekerView, ShipView, View

_HULL = "M0-10C3-8 3.5-4 2.5-1L8 3V8L4 5.5 2 7H-2L-4 5.5-8 8V3L-2.5-1C-3.5-4-3-8 0-10Z"
_DART = "M0-7L5 6 0 3-5 6Z"


def draw_units(view: View) -> str:
    colours = seat_colours(view["seats"])
    ships = ships_of(view)
    places = {name: unit["hex"] for name, unit in view["units"].items() if unit["hex"]}
    parts = [_beams(view, places)]
    for name, unit in view["units"].items():
        if name not in places or unit["kind"] == "puck":
            continue
        if unit["kind"] == "ship":
            parts.append(draw_ship(unit, colours[unit["seat"]]))
        else:
            owner = ships.get(unit["owner"].partition(".")[0])
            parts.append(_dart(unit, colours[owner["seat"]] if owner else INK))
    if puck := places.get("puck"):
        x, y = centre(puck)
        is_aboard = any(ship["hex"] == puck for ship in ships.values())
        parts.append(draw_puck(x + 10, y + 7) if is_aboard else draw_puck(x, y))
    return "".join([*parts, _names(ships, colours)])


def draw_ship(ship: ShipView, colour: str) -> str:
    """A disc whose point is the bow. A tumbling ship has a broken ring, and one out of play is faint."""
    if ship["craft"]:
        return _dart(ship, colour)
    ring = tag("circle", r=17, fill="none", stroke=colour, stroke_width=1.5, stroke_dasharray="4 4")
    return at(
        *centre(hex_of(ship)),
        tag("path", d="M0-19L7-10H-7Z", fill=colour),
        tag("circle", r=12.5, fill=PAPER, stroke=colour, stroke_width=2.5),
        tag("path", d=_HULL, fill=colour, transform="scale(0.9)"),
        ring if ship["tumbling"] else "",
        turned=60 * LETTERS.index(ship["facing"]),
        opacity=None if ship["in_play"] else 0.35,
    )


def draw_puck(x: float, y: float) -> str:
    return tag("circle", cx=x, cy=y, r=5.5, fill=INK, stroke=GOLD, stroke_width=2)


def _dart(unit: ShipView | SeekerView, colour: str) -> str:
    shape = tag("path", d=_DART, fill=colour, stroke=PAPER, stroke_linejoin="round")
    return at(*centre(hex_of(unit)), shape, turned=60 * LETTERS.index(unit["facing"]))


def _beams(view: View, places: Mapping[str, str]) -> str:
    pairs = [(link["holder"], link["target"]) for link in view["links"]]
    if holder := puck_of(view)["held_by"]:
        pairs.append((holder, "puck"))
    lines = "".join(
        path(centre(places[name]) for name in pair) for pair in pairs if all(name in places for name in pair)
    )
    return tag("path", d=lines, stroke=GOLD, stroke_width=4, stroke_linecap="round") if lines else ""


def _names(ships: Mapping[str, ShipView], colours: Mapping[str, str]) -> str:
    """Below each ship, or above it near the bottom wall. Those of one hex stack up."""
    parts, stacked = [], Counter[str]()
    for name, ship in ships.items():
        if ship["hex"] and not ship["mother"]:
            x, y = centre(ship["hex"])
            away, reach = 28 + 17 * stacked[ship["hex"]], text_width(name, 10) / 2 + 6
            x, y = min(max(x, reach), WIDTH - reach), y + (away if y + away < HEIGHT - 8 else -away)
            parts.append(pill(name, x, y, 10, colours[ship["seat"]]))
            stacked[ship["hex"]] += 1
    return "".join(parts)
