"""The rink in characters, two to a hex. Even columns lie half a hex lower, as their dots do."""

from rich.text import Text

from wardroom.core.rules import Json
from wardroom.olympics.board.hexes import COLUMNS, HEXES, LETTERS, ON_MAP, ROWS, distance, neighbour
from wardroom.olympics.systems.targets import run_from
from wardroom.olympics.text.orders import TARGET
from wardroom.typed.olympics.steps import ships_in, unit_in_focus

Cell = tuple[str, str]
"""Two characters and their style."""

_ARROWS = dict(zip(LETTERS, "↑↗↘↓↙↖", strict=True))
_IN_ASCII = str.maketrans({"·": "'", **{arrow: letter for letter, arrow in _ARROWS.items()}})
_KEY = (
    "   A", " F   B", "   @", " E   C", "   D", "",
    "@  ship", "+  ahead", "o  puck", "*2 snow", "{contact}", "Poles:", "{poles}", "",
    ":  gate", "x  passed", "=  next net", "~  judging", "{area}", "",
    "Even columns", "lie half a", "hex lower.",
)  # fmt: skip
_MARKS = {"drone": "!", "plasma": "&", "shuttle": "s", "weasel": "s", TARGET: "$"}
_CONTACT_KEY = {
    "f": "fighter", "s": "shuttle", "!": "drone", "&": "plasma", "$": "target", "-": "its path",
    "#": "web", "e": "ESG field", "%": "beam",
}  # fmt: skip


def draw_rink(view: Json, ascii_only: bool) -> Text:
    cells: dict[int, Cell] = {}
    for layer in (_areas, _gates, _target_path, _courses, _fields, _webs, _snow, _poles, _beams, _units):
        cells |= layer(view)
    key = _key(view, {marks[0] for marks, _ in cells.values()})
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


def _key(view: Json, drawn: set[str]) -> list[str]:
    """Of the marks of full contact, those in sight. A long key loses its empty lines, and then its end."""
    contact = ["2  other ship\n"] * (len(ships_in(view)) > 1)
    contact += [f"{mark}  {what}\n" for mark, what in _CONTACT_KEY.items() if mark in drawn]
    poles = "\n".join(f"{event['name'][0]}  {event['name'].lower()}" for event in _with_gates(view))
    area = "   area's edge" if any(map(_is_boxed, view["rink"]["events"])) else "   area from\n   here down"
    lines = "\n".join(_KEY).format(poles=poles or "none", area=area, contact="".join(contact)).split("\n")
    return lines if len(lines) <= ROWS else list(filter(None, lines))


def _with_gates(view: Json) -> list[Json]:
    return [event for event in view["rink"]["events"] if event.get("gates")]


def _areas(view: Json) -> dict[int, Cell]:
    """The top edge of an area below a line, and all the edges of a box."""
    cells: dict[int, Cell] = {}
    for event in (each for each in view["rink"]["events"] if each.get("area")):
        area, steps = set(map(int, event["area"])), (-1, 1, -100, 100) if _is_boxed(event) else (-1,)
        cells |= {at: ("~ ", "magenta") for at in area if any(at + step not in area for step in steps)}
    return cells


def _is_boxed(event: Json) -> bool:
    return "bounds" in event and event["bounds"]["shape"] == "within"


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
    """Gates in a set order have their numbers."""
    return {
        int(at): (f"{event['name'][0]}{number if event['ordered'] else ' '}", "bold yellow")
        for event in _with_gates(view)
        for number, gate in enumerate(event["gates"], 1)
        for at in gate
    }


def _snow(view: Json) -> dict[int, Cell]:
    return {int(at): (f"{strength:*>2}", "bold blue") for at, strength in view["snow"].items()}


def _webs(view: Json) -> dict[int, Cell]:
    return {
        int(at): ("##", "bold green") if web["hard"] else ("# ", "green")
        for web in view["webs"]
        for at in web["hexes"]
    }


def _fields(view: Json) -> dict[int, Cell]:
    rings = [
        (int(unit["hex"]), field["radius"])
        for unit in view["units"].values()
        if unit.get("in_play")
        for field in unit["systems"].get("esg", {}).get("fields", ())
    ]
    return {at: ("e ", "red") for centre, radius in rings for at in HEXES if distance(centre, at) == radius}


def _target_path(view: Json) -> dict[int, Cell]:
    target = view["units"].get(TARGET)
    path = run_from(int(target["hex"]), LETTERS.index(target["facing"])) if target else []
    return dict.fromkeys(path, ("- ", "yellow"))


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


def unit_marks(view: Json) -> dict[str, str]:
    """The unit in focus is `@`. Other ships go by number, and what they launch by its kind."""
    marks = {
        name: _MARKS.get(unit["kind"], "!")
        if unit["kind"] != "ship"
        else "s"
        if unit["type"] == "shuttle"
        else "f"
        for name, unit in view["units"].items()
        if unit["kind"] != "puck"
    }
    marks |= {name: str(number) for number, name in enumerate(ships_in(view), 1)}
    return marks | ({own: "@"} if (own := unit_in_focus(view)) else {})


def _units(view: Json) -> dict[int, Cell]:
    """In one hex the order from the top is: the unit in focus, ships, craft, seekers, the puck."""
    units, marks, ships = view["units"], unit_marks(view), ships_in(view)
    cells = {int(at): ("o ", "bold reverse")} if (at := units["puck"]["hex"]) else {}
    movers = [name for name in marks if units[name]["hex"]]
    for name in sorted(
        movers, key=lambda name: (marks[name] == "@", name in ships, units[name]["kind"] == "ship")
    ):
        unit = units[name]
        colour = "red" if name in view["own"] else "magenta" if unit["kind"] == "ship" else "yellow"
        if unit.get("in_play", True) or name in view["own"]:
            cells[int(unit["hex"])] = (marks[name] + _ARROWS[unit["facing"]], f"bold reverse {colour}")
    return cells
