"""What no play changes: the wall, the ice and the course. `course` is a view's `rink`."""

from functools import cache
from itertools import cycle
from statistics import fmean

from wardroom.core.svg import GOLD, INK, NAVY, PAPER, at, path, tag, text, text_width
from wardroom.olympics.board.hexes import COLUMNS, HEXES, ROWS
from wardroom.olympics.drawing.layout import HALF, HEIGHT, WIDTH, centre, corners, outline, patch
from wardroom.olympics.shapes.view import CourseView, EventView

WALL = 24
"""How far the wall reaches beyond the ice."""
ICE, ETCH = "#d3e9f7", "#3f7fb0"
_TONES = ("#c2500a", "#0a7560", "#cb1f3c", "#7743c9", "#1670ad", "#a82a86")


def tones(course: CourseView) -> dict[str, str]:
    """Each event's colour."""
    return dict(zip((event["id"] for event in course["events"]), cycle(_TONES), strict=False))


def draw_rink(course: CourseView, *lying: str) -> str:
    """`lying` are layers such as snow, which cover the ice but not what stands on it."""
    ice = draw_wall(), draw_hexes(), draw_areas(course)
    return "".join([*ice, *lying, draw_gates(course), draw_nets(course), draw_poles(course)])


def draw_wall() -> str:
    """With the numbers of the columns and rows."""
    columns = (text(f"{n:02}", centre(100 * n + 1)[0], -13, 9) for n in range(2, COLUMNS + 1, 2))
    rows = (text(f"{n:02}", -13, centre(100 + n)[1], 9) for n in range(2, ROWS + 1, 2))
    return (
        tag("rect", x=-WALL, y=-WALL, width=WIDTH + 2 * WALL, height=HEIGHT + 2 * WALL, rx=18, fill=NAVY)
        + tag(
            "rect",
            x=-2,
            y=-2,
            width=WIDTH + 4,
            height=HEIGHT + 4,
            rx=8,
            fill=ICE,
            stroke=GOLD,
            stroke_width=2,
        )
        + tag("g", *columns, *rows, fill="#a9c6ea")
    )


@cache
def draw_hexes() -> str:
    """Each hex draws its three upper sides, so that no line is drawn twice."""
    upper = "".join(path([corners(spot)[5], *corners(spot)[:3]]) for spot in HEXES)
    return tag(
        "path", d=upper + outline(HEXES), fill="none", stroke=ETCH, stroke_opacity=0.25, stroke_width=0.6
    )


def draw_areas(course: CourseView) -> str:
    """Where an event is judged, unless that is the whole rink."""
    parts = []
    for event in course["events"]:
        if area := event.get("area"):
            tone, points = tones(course)[event["id"]], [centre(spot) for spot in area]
            x, y = fmean(x for x, _ in points), max(y for _, y in points) - 3 * HALF
            parts += [
                tag("path", d=patch(area), fill=tone, fill_opacity=0.1),
                tag("path", d=outline(area), fill="none", stroke=tone, stroke_opacity=0.45),
                _label(event["name"], x, y, 17, 3, fill=tone, opacity=0.55),
            ]
    return "".join(parts)


def draw_gates(course: CourseView) -> str:
    parts = []
    for event, number, top, bottom in _gates(course, "gates"):
        tone, (x, y1), (_, y2) = tones(course)[event["id"]], centre(top), centre(bottom)
        flag = tag("path", d="M0 0V-17", stroke=INK, stroke_width=1.2) + tag(
            "path", d="M0-17l11 4-11 4z", fill=tone
        )
        parts += [
            tag("path", d=path([(x, y1), (x, y2)]), stroke=tone, stroke_width=2, stroke_dasharray="4 3"),
            at(x, y1, flag),
            at(x, y2, flag),
            _name(f"{event['name']} {number}" if event["ordered"] else event["name"], x, y2, tone),
        ]
    return "".join(parts)


def draw_nets(course: CourseView) -> str:
    """Each opens toward the middle of the rink. More than two are numbered, to show which is next."""
    parts = []
    for event, number, top, bottom in _gates(course, "nets"):
        tone, (x, y1), (_, y2) = tones(course)[event["id"]], centre(top), centre(bottom)
        back = x + (-16 if x < WIDTH / 2 else 16)
        mesh = [path([(x, y), (back, y)]) for y in range(int(y1) + 5, int(y2), 5)]
        mesh += [path([(cord, y1), (cord, y2)]) for cord in (x + (back - x) * n / 3 for n in (1, 2))]
        frame = path([(x, y1), (back, y1), (back, y2), (x, y2)])
        parts += [
            tag("path", d=frame, fill=PAPER, stroke=tone, stroke_width=1.5, stroke_linejoin="round"),
            tag("path", d="".join(mesh), stroke=tone, stroke_width=0.5, stroke_opacity=0.6),
            tag("path", d=path([(x, y1), (x, y2)]), stroke=tone, stroke_width=3),
            _name(f"{event['name']} {number}" if len(event["gates"]) > 2 else event["name"], x, y2, tone),
        ]
    return "".join(parts)


def draw_poles(course: CourseView) -> str:
    poles = (tag("circle", cx=x, cy=y, r=3.6) for x, y in map(centre, course["poles"]))
    return tag("g", *poles, fill=INK, stroke=PAPER, stroke_width=1.2)


def _gates(course: CourseView, kind: str) -> list[tuple[EventView, int, str, str]]:
    events = [event for event in course["events"] if event["kind"] == kind]
    return [
        (event, number, top, end) for event in events for number, (top, end) in enumerate(event["gates"], 1)
    ]


def _name(name: str, x: float, y: float, tone: str) -> str:
    return _label(name, x, y + 15, 9, 0.5, fill=tone)


def _label(name: str, x: float, y: float, size: float, spacing: float, **look: object) -> str:
    """A label, moved in from the wall far enough to fit on the ice."""
    half = (text_width(name.upper(), size * 1.1) + spacing * len(name)) / 2
    x, y = min(max(x, half), WIDTH - half), min(max(y, size), HEIGHT - size / 2)
    return text(name.upper(), x, y, size, "middle", font_weight="bold", letter_spacing=spacing, **look)
