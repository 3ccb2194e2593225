"""The rink in characters, two to a hex. Even columns lie half a hex lower, as their dots do."""

from rich.text import Text

from wardroom.cli.screens.olympic_steps import ships_in
from wardroom.core.rules import Json
from wardroom.olympics.hexes import COLUMNS, LETTERS, ON_MAP, ROWS, distance, neighbour

Cell = tuple[str, str]
"""Two characters and their style."""

_ARROWS = dict(zip(LETTERS, "↑↗↘↓↙↖", strict=True))
_IN_ASCII = str.maketrans({"·": "'", **{arrow: letter for letter, arrow in _ARROWS.items()}})
_KEY = (
    "   A", " F   B", "   @", " E   C", "   D", "",
    "@  ship", "+  ahead", "o  puck", "*2 snow", "{contact}", "Poles:", "{poles}", "",
    ":  gate", "x  passed", "=  next net", "~  judging", "   area from", "   here down", "",
    "Even columns", "lie half a", "hex lower.",
)  # fmt: skip
_CONTACT_KEY = "2  other ship\n!  drone\n%  beam\n"


def draw_rink(view: Json, ascii_only: bool) -> Text:
    cells = (
        _areas(view)
        | _gates(view)
        | _courses(view)
        | _snow(view)
        | _poles(view)
        | _beams(view)
        | _units(view)
    )
    poles = "\n".join(f"{event['name'][0]}  {event['name'].lower()}" for event in _with_gates(view))
    key = "\n".join(_KEY).format(poles=poles, contact=_CONTACT_KEY * (len(ships_in(view)) > 1)).split("\n")
    text = Text("   " + "".join(f"{column:02}  " for column in range(1, COLUMNS + 1, 2)).rstrip())
    text.stylize("dim")
    for row in range(1, ROWS + 1):
        text.append(f"\n{row:02}|", "dim")
        for column in range(1, COLUMNS + 1):
            marks, style = cells.get(100 * column + row, ("· " if column % 2 else ". ", "dim"))
            text.append(marks.translate(_IN_ASCII) if ascii_only else marks, style)
        text.append("|", "dim")
        text.append(key[row - 1] if row <= len(key) else "")
    return text


def _with_gates(view: Json) -> list[Json]:
    return [event for event in view["rink"]["events"] if event.get("gates")]


def _areas(view: Json) -> dict[int, Cell]:
    """The top edge of each judging area."""
    areas = [set(map(int, event["area"])) for event in view["rink"]["events"] if event.get("area")]
    return {at: ("~ ", "magenta") for area in areas for at in area if at - 1 not in area}


def _gates(view: Json) -> dict[int, Cell]:
    cells: dict[int, Cell] = {}
    for event in _with_gates(view):
        progress = view["progress"][event["id"]]
        passed = [gates for name, gates in progress.get("passed", {}).items() if name in view["own"]]
        for number, (top, bottom) in enumerate(event["gates"]):
            cell = (": ", "yellow")
            if number in progress.get("next", ()):
                cell = ("= ", "bold green")
            elif any(gates[number] for gates in passed):
                cell = ("x ", "green")
            cells |= dict.fromkeys(range(int(top) + 1, int(bottom)), cell)
    return cells


def _poles(view: Json) -> dict[int, Cell]:
    return {
        int(at): (f"{event['name'][0]} ", "bold yellow")
        for event in _with_gates(view)
        for gate in event["gates"]
        for at in gate
    }


def _snow(view: Json) -> dict[int, Cell]:
    return {int(at): (f"{strength:*>2}", "bold blue") for at, strength in view["snow"].items()}


def _courses(view: Json) -> dict[int, Cell]:
    """Where the rest of this turn's moves lead, straight on."""
    cells: dict[int, Cell] = {}
    for name, own in view["own"].items():
        ship = view["units"][name]
        if ship["hex"] and not ship["tumbling"]:
            at, direction = int(ship["hex"]), (LETTERS.index(ship["facing"]) + 3 * ship["reverse"]) % 6
            for _ in range(own["moves_left"]):
                if (at := neighbour(at, direction)) not in ON_MAP:
                    break
                cells[at] = ("+ ", "cyan")
    return cells


def _beams(view: Json) -> dict[int, Cell]:
    cells: dict[int, Cell] = {}
    for link in view["links"]:
        at, end = (int(view["units"][link[part]]["hex"]) for part in ("holder", "target"))
        while at != end:
            steps = [neighbour(at, direction) for direction in range(6)]
            at = min((distance(each, end), each) for each in steps if each in ON_MAP)[1]
            cells[at] = ("% ", "bold cyan")
    return cells


def ship_marks(view: Json) -> dict[str, str]:
    """The viewer's own ship, or of several the one that is asked, is `@`. The rest go by number."""
    own = view["question"]["unit"] if view["question"] else next(iter(view["own"]), None)
    return {name: "@" if name == own else str(number) for number, name in enumerate(ships_in(view), 1)}


def _units(view: Json) -> dict[int, Cell]:
    """In one hex, a seeker hides the puck, a ship hides both, and the viewer's ship hides all."""
    units, marks = view["units"], ship_marks(view)
    cells = {int(at): ("o ", "bold reverse")} if (at := units["puck"]["hex"]) else {}
    movers = [name for name, unit in units.items() if "facing" in unit and unit["hex"]]
    for name in sorted(movers, key=lambda name: (name in marks, marks.get(name) == "@")):
        unit, colour = units[name], "red" if name in view["own"] else "magenta" if name in marks else "yellow"
        if unit.get("in_play", True) or name in view["own"]:
            cells[int(unit["hex"])] = (
                marks.get(name, "!") + _ARROWS[unit["facing"]],
                f"bold reverse {colour}",
            )
    return cells
