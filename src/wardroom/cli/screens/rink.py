"""The rink in characters, two to a hex. Even columns lie half a hex lower, as their dots do."""

from rich.text import Text

from wardroom.core.rules import Json
from wardroom.olympics.hexes import COLUMNS, LETTERS, ON_MAP, ROWS, neighbour

Cell = tuple[str, str]
"""Two characters and their style."""

_ARROWS = dict(zip(LETTERS, "↑↗↘↓↙↖", strict=True))
_IN_ASCII = str.maketrans({"·": "'", **{arrow: letter for letter, arrow in _ARROWS.items()}})
_KEY = (
    "   A", " F   B", "   @", " E   C", "   D", "",
    "@  ship", "+  ahead", "o  puck", "*2 snow", "", "Poles:", "{poles}", "",
    ":  gate", "x  passed", "=  next net", "~  judging", "   area from", "   here down", "",
    "Even columns", "lie half a", "hex lower.",
)  # fmt: skip


def draw_rink(view: Json, ascii_only: bool) -> Text:
    cells = _areas(view) | _gates(view) | _courses(view) | _snow(view) | _poles(view) | _units(view)
    poles = "\n".join(f"{event['name'][0]}  {event['name'].lower()}" for event in _with_gates(view))
    key = "\n".join(_KEY).format(poles=poles).split("\n")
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


def _units(view: Json) -> dict[int, Cell]:
    """A ship hides a puck in its own hex."""
    placed = [unit for unit in view["units"].values() if unit["hex"]]
    pucks = {int(unit["hex"]): ("o ", "bold reverse") for unit in placed if "facing" not in unit}
    return pucks | {
        int(unit["hex"]): (f"@{_ARROWS[unit['facing']]}", "bold reverse red")
        for unit in placed
        if "facing" in unit
    }
