"""Writing SVG, for the games' drawings. It uses no ids or style sheets, so that many pictures can share a page."""

from collections.abc import Iterable, Sequence
from html import escape

INK, PAPER, NAVY, GOLD = "#12213a", "#ffffff", "#0f2140", "#f5c53c"
COLOURS = {
    "red": "#c22f3b",
    "blue": "#1f63c9",
    "green": "#17794f",
    "gold": "#96690a",
    "violet": "#7a45c2",
    "grey": "#5a6778",
    "orange": "#b8500c",
    "pink": "#b82f86",
    "teal": "#0c7685",
}
"""The seats' colours, as in the page. Each is dark enough to carry white text."""
Point = tuple[float, float]


def seat_colours(seats: Sequence[str]) -> dict[str, str]:
    """A seat named for a colour has it, and the rest share out the others."""
    free = (colour for name, colour in COLOURS.items() if name not in map(str.lower, seats))
    return {seat: COLOURS.get(seat.lower()) or next(free, INK) for seat in seats}


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return escape("".join(c for c in str(value) if c.isprintable()))


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """Children are markup. In an attribute's name `_` stands for `-`, and one that is None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_written(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def text(words: object, x: float, y: float, size: float, anchor: str = "middle", **attributes: object) -> str:
    """`y` is the middle of the letters."""
    return tag(
        "text", _written(words), x=x, y=y + size * 0.35, font_size=size, text_anchor=anchor, **attributes
    )


def text_width(words: str, size: float) -> float:
    """Roughly, in bold, since the font is the reader's."""
    return size * sum(1.0 if c > "\u2e7f" or c in "MWmw" else 0.66 for c in words)


def pill(words: str, x: float, y: float, size: float, colour: str) -> str:
    """White words on a colour, centred on a point."""
    width, height = text_width(words, size) + size, size * 1.6
    shape = tag(
        "rect", x=x - width / 2, y=y - height / 2, width=width, height=height, rx=size / 2, fill=colour
    )
    return shape + text(words, x, y, size, fill=PAPER, font_weight="bold")


def path(points: Iterable[Point], *, closed: bool = False) -> str:
    """The `d` of a line through the points."""
    return "M" + "L".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points) + ("Z" if closed else "")


def at(x: float, y: float, *children: str, turned: float = 0, **attributes: object) -> str:
    """A group moved to a point, and turned clockwise by some degrees."""
    place = f"translate({round(x, 1):g} {round(y, 1):g}){f' rotate({turned:g})' if turned else ''}"
    return tag("g", *children, transform=place, **attributes)


def picture(title: str, width: float, height: float, *children: str, unit: str = "") -> str:
    """A whole drawing. It shrinks to fit a narrow page, unless it has a true size in some unit."""
    return tag(
        "svg",
        tag("title", _written(title)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=f"{width:g}{unit}",
        height=f"{height:g}{unit}",
        role="img",
        font_family="system-ui, Helvetica, Arial, sans-serif",
        style=None if unit else "max-width:100%;height:auto",
    )
