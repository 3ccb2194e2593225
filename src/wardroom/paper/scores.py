"""The Olympics' score sheet."""

from textwrap import wrap

from wardroom.core.svg import INK, path, tag, text
from wardroom.olympics.events.event import AMONG_RIVALS
from wardroom.olympics.fleet.entrants import MAX_SHIPS
from wardroom.olympics.setup.settings import Setup
from wardroom.paper.page import GREY, OLYMPICS, WIDTH, page

_TURNS, _EVENTS = 5, 7
"""On one page."""
_TOP, _ROW, _NAMES, _SHIPS_ACROSS = 26, 15, 96, 4
_STORM = ("Storm", "The centre of each new snowball.")


def sheet(setup: Setup) -> list[str]:
    events, turns = [(event.name, event.goal) for event in setup.course.events], setup.options.turns
    storm = [_STORM] if setup.options.storms else []
    return [
        _page(events[first : first + _EVENTS] + storm, range(turn + 1, min(turn + _TURNS, turns) + 1))
        for turn in range(0, turns, _TURNS)
        for first in range(0, max(1, len(events)), _EVENTS)
    ]


def _page(rows: list[tuple[str, str]], turns: range) -> str:
    column, bottom = (WIDTH - 1 - _NAMES) / len(turns), _TOP + _ROW * len(rows)
    lines = [path([(1, y), (WIDTH - 1, y)]) for y in range(_TOP, bottom + 1, _ROW)]
    lines += [
        path([(x, _TOP), (x, bottom)]) for x in (1, *(_NAMES + column * n for n in range(len(turns) + 1)))
    ]
    words = [
        text("Winter Olympics", 1, 6, 8, "start", font_weight="bold"),
        text(
            "Write in each box the ship that earned the point. An event gives one a turn.", 1, 13, 3, "start"
        ),
        text(AMONG_RIVALS, 1, 17, 3, "start"),
        *(
            text(f"Turn {turn}", _NAMES + column * (n + 0.5), _TOP - 4, 4, font_weight="bold")
            for n, turn in enumerate(turns)
        ),
    ]
    for number, (name, goal) in enumerate(rows):
        y = _TOP + _ROW * number
        words.append(text(name, 4, y + 3, 4, "start", font_weight="bold"))
        words += [
            text(line, 4, y + 7 + 3 * n, 2.6, "start", fill=GREY)
            for n, line in enumerate(wrap(goal, 62, break_on_hyphens=False))
        ]
    for number in range(MAX_SHIPS):
        down, across = divmod(number, _SHIPS_ACROSS)
        x, y = 1 + WIDTH / _SHIPS_ACROSS * across, bottom + 14 + 12 * down
        words += [text("Ship", x, y - 2, 3.4, "start"), text("Total", x + 41, y - 2, 3.4, "start")]
        lines += [path([(x + 9, y), (x + 39, y)]), path([(x + 51, y), (x + 61, y)])]
    grid = tag("path", d="".join(lines), stroke=INK, stroke_width=0.25)
    return page("Score sheet", OLYMPICS, grid, tag("g", *words, fill=INK))
