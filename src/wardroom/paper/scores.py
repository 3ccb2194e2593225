"""The Olympics' score sheet."""

from textwrap import wrap

from wardroom.core.rules import Json
from wardroom.core.svg import INK, path, tag, text
from wardroom.paper.page import GREY, OLYMPICS, WIDTH, page

_TURNS, _EVENTS = 5, 7
"""On one page."""
_TOP, _ROW, _NAMES, _SHIPS = 26, 15, 96, 4


def sheet(view: Json) -> list[str]:
    events, turns = view["rink"]["events"], view["options"]["turns"]
    return [
        _page(events[first : first + _EVENTS], range(turn + 1, min(turn + _TURNS, turns) + 1))
        for turn in range(0, turns, _TURNS)
        for first in range(0, max(1, len(events)), _EVENTS)
    ]


def _page(events: list[Json], turns: range) -> str:
    rows = [(each["name"], each["goal"]) for each in events] + [("Storm", "The centre of each new snowball.")]
    column, bottom = (WIDTH - 1 - _NAMES) / len(turns), _TOP + _ROW * len(rows)
    lines = [path([(1, y), (WIDTH - 1, y)]) for y in range(_TOP, bottom + 1, _ROW)]
    lines += [
        path([(x, _TOP), (x, bottom)]) for x in (1, *(_NAMES + column * n for n in range(len(turns) + 1)))
    ]
    words = [
        text("Winter Olympics", 1, 6, 8, "start", font_weight="bold"),
        text(
            "Write in each box the ship that earned the point. An event gives one a turn.",
            1,
            14,
            3.4,
            "start",
        ),
        *(
            text(f"Turn {turn}", _NAMES + column * (n + 0.5), _TOP - 4, 4, font_weight="bold")
            for n, turn in enumerate(turns)
        ),
    ]
    for number, (name, goal) in enumerate(rows):
        y = _TOP + _ROW * number
        words.append(text(name, 4, y + 3.6, 4, "start", font_weight="bold"))
        words += [
            text(line, 4, y + 8 + 3.4 * n, 2.7, "start", fill=GREY)
            for n, line in enumerate(wrap(goal, 62, max_lines=2))
        ]
    for number in range(_SHIPS):
        x, y = 1 + WIDTH / 2 * (number % 2), bottom + 14 + 12 * (number // 2)
        words += [text("Ship", x, y - 2, 3.4, "start"), text("Total", x + 88, y - 2, 3.4, "start")]
        lines += [path([(x + 10, y), (x + 84, y)]), path([(x + 99, y), (x + 120, y)])]
    grid = tag("path", d="".join(lines), stroke=INK, stroke_width=0.25)
    return page("Score sheet", OLYMPICS, grid, tag("g", *words, fill=INK))
