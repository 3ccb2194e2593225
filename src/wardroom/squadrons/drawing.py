"""A battle as SVG, drawn from a view: each squadron in line abreast, with its damage."""

from math import ceil

from wardroom.core.svg import GOLD, NAVY, PAPER, at, picture, pill, seat_colours, tag, text, text_width
from wardroom.core.words import all_of, counted
from wardroom.squadrons.shapes.view import View

_WIDTH, _MARGIN, _HEAD, _FOOT = 812, 16, 46, 34
_ABREAST, _BERTH, _ROW, _BANNER = 5, 152, 100, 38
_SEA, _PALE, _STEEL, _HARM = "#1d4a78", "#a9c6ea", "#c5cfdb", "#ff8a5c"
_HEADINGS = {"close": "bow on", "medium": "broadside", "long": "stern on"}
_WAVE = "q4.5-3 9 0t9 0"


def draw(view: View) -> str:
    parts, y = [], _HEAD
    for seat, colour in seat_colours(view["seats"]).items():
        names = [name for name, ship in view["ships"].items() if ship["seat"] == seat]
        height = _BANNER + _ROW * ceil(len(names) / _ABREAST)
        parts.append(at(_MARGIN, y, _squadron(view, seat, names, colour, height)))
        y += height + 8
    return picture(
        f"Squadrons: {_status(view)}",
        _WIDTH,
        y + _FOOT,
        tag("rect", width=_WIDTH, height=y + _FOOT, rx=14, fill=NAVY),
        text("Squadrons", _MARGIN + 8, 23, 18, "start", fill=PAPER, font_weight="bold"),
        text(_status(view), _WIDTH - _MARGIN - 8, 23, 14, "end", fill=GOLD),
        *parts,
        text(_situation(view), _MARGIN + 8, y + 12, 12, "start", fill=_PALE),
    )


def _status(view: View) -> str:
    return f"Won by {all_of(view['winners'])}" if view["over"] else f"Turn {view['turn']}: {view['player']}"


def _situation(view: View) -> str:
    attack = view["attack"]
    sentences = [
        f"{attack['ship']} attacks {attack['target']} for {counted(attack['hits'], 'hit')}."
        if attack
        else "",
        f"The range is {view['range']}. {view['range_effect']}" if view["options"]["movement"] else "",
        f"The deck has {counted(view['deck'], 'card')}.",
    ]
    return " ".join(filter(None, sentences))


def _squadron(view: View, seat: str, names: list[str], colour: str, height: int) -> str:
    width, label = _WIDTH - 2 * _MARGIN, text_width(seat, 12) + 12
    facts = [
        _HEADINGS[view["postures"][seat]] if view["options"]["movement"] else "",
        "under smoke" if seat in view["smoke"] else "",
        f"{counted(view['hand_sizes'][seat], 'card')} in hand",
    ]
    points = counted(f"{view['scores'][seat]:g}", "point")
    return "".join(
        [
            tag("rect", width=width, height=height, rx=10, fill=_SEA),
            pill(seat, 12 + label / 2, 20, 12, colour),
            text(points, 22 + label, 20, 13, "start", fill=PAPER, font_weight="bold"),
            text(" · ".join(filter(None, facts)), width - 12, 20, 12, "end", fill=_PALE),
            *(
                at(
                    10 + _BERTH * (n % _ABREAST + 0.5),
                    _BANNER + _ROW * (n // _ABREAST) + 40,
                    _ship(view, name, colour),
                )
                for n, name in enumerate(names)
            ),
        ]
    )


def _ship(view: View, name: str, colour: str) -> str:
    ship, design = view["ships"][name], view["fleet"][name]
    left = 0 if ship["sunk"] else max(0, ship["hit_points"] - ship["hits"])
    state = "sunk" if ship["sunk"] else f"{design['calibre']}-inch · {left} of {ship['hit_points']}"
    hull = silhouette(min(1.0, 0.6 + design["hits"] / 45), colour, burning=bool(ship["fires"]) and left > 0)
    aimed_at = view["attack"] and view["attack"]["target"] == name
    frame = tag(
        "rect", x=-73, y=-42, width=146, height=96, rx=8, fill="none", stroke=GOLD, stroke_dasharray="5 4"
    )
    return "".join(
        [
            at(0, 6, hull, turned=-9, opacity=0.3) if ship["sunk"] else hull,
            tag("rect", x=-70, y=2, width=140, height=22, fill=_SEA),
            tag("path", d=f"M-63 2{_WAVE * 7}", fill=_SEA, stroke=_PALE, stroke_opacity=0.6),
            text(name, 0, 16, min(12.0, 140 / text_width(name, 1)), fill=PAPER, font_weight="bold"),
            tag("rect", x=-50, y=27, width=100, height=5, rx=2.5, fill=NAVY if ship["sunk"] else _HARM),
            tag("rect", x=-50, y=27, width=100 * left / ship["hit_points"], height=5, rx=2.5, fill="#6fdcb4"),
            text(f"{state} · bridge hit" if ship["bridge"] and left > 0 else state, 0, 43, 10, fill=_PALE),
            frame if aimed_at else "",
        ]
    )


def silhouette(size: float, colour: str, *, burning: bool) -> str:
    """From the side, with the waterline at 0."""
    works = "M-26-8v-6h8v-12h9l1 12h6v-8h4v-9h8v7h5v8h8v8zM-46-8v-5h13v5zM27-8v-7h12v7zM42-8v-5h10v5z"
    spars = "M6-31v-8M2-35h8M-46-11l-10-2M39-13l11-4M52-11l9-3"
    flame = tag(
        "path", d="M-34-8c-9-8 0-13-2-22 7 4 6 9 6 12 2-1 3-4 3-6 6 7 4 13-1 16z", fill=_HARM, stroke=GOLD
    )
    return tag(
        "g",
        tag("path", d=works, fill=_STEEL),
        tag("path", d=spars, stroke=_STEEL, stroke_width=1.5),
        tag("path", d="M-62-8H30L66-11 57 3H-58Z", fill=colour, stroke=_STEEL, stroke_width=0.8),
        flame if burning else "",
        transform=f"scale({size:.2f})",
    )
