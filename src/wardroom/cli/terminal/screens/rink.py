"""The rink in characters, two to a hex. Even columns lie half a hex lower, as their dots do."""

from rich.text import Text

from wardroom.olympics.board.hexes import COLUMNS, HEXES, LETTERS, ON_MAP, ROWS, distance, neighbour, run_from
from wardroom.olympics.shapes.reading import hex_of, puck_of, seekers_of, ship_named, ships_of
from wardroom.olympics.shapes.view import EventView, SeekerView, ShipView, View
from wardroom.olympics.systems.catalog import flight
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
_MARKS = {"drone": "!", "plasma": "&", "shuttle": "s", TARGET: "$"}
_CONTACT_KEY = {
    "f": "fighter", "s": "shuttle", "!": "drone", "&": "plasma", "$": "target", "-": "its path",
    "#": "web", "e": "ESG field", "%": "beam",
}  # fmt: skip


def draw_rink(view: View, ascii_only: bool) -> Text:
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


def _key(view: View, drawn: set[str]) -> list[str]:
    """Of the marks of full contact, those in sight. A long key loses its empty lines, and then its end."""
    contact = ["2  other ship\n"] if len(ships_in(view)) > 1 else []
    contact += [f"{mark}  {what}\n" for mark, what in _CONTACT_KEY.items() if mark in drawn]
    poles = "\n".join(f"{event['name'][0]}  {event['name'].lower()}" for event in _with_gates(view))
    area = "   area's edge" if any(map(_is_boxed, view["rink"]["events"])) else "   area from\n   here down"
    lines = "\n".join(_KEY).format(poles=poles or "none", area=area, contact="".join(contact)).split("\n")
    return lines if len(lines) <= ROWS else list(filter(None, lines))


def _with_gates(view: View) -> list[EventView]:
    return [event for event in view["rink"]["events"] if event.get("gates")]


def _areas(view: View) -> dict[int, Cell]:
    """The top edge of an area below a line, and all the edges of a box."""
    cells: dict[int, Cell] = {}
    for event in view["rink"]["events"]:
        area = set(map(int, event.get("area") or ()))
        steps = (-1, 1, -100, 100) if _is_boxed(event) else (-1,)
        cells |= {at: ("~ ", "magenta") for at in area if any(at + step not in area for step in steps)}
    return cells


def _is_boxed(event: EventView) -> bool:
    return "bounds" in event and event["bounds"]["shape"] == "within"


def _gates(view: View) -> dict[int, Cell]:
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


def _poles(view: View) -> dict[int, Cell]:
    """Gates in a set order have their numbers."""
    return {
        int(at): (f"{event['name'][0]}{number if event['ordered'] else ' '}", "bold yellow")
        for event in _with_gates(view)
        for number, gate in enumerate(event["gates"], 1)
        for at in gate
    }


def _snow(view: View) -> dict[int, Cell]:
    return {int(at): (f"{strength:*>2}", "bold blue") for at, strength in view["snow"].items()}


def _webs(view: View) -> dict[int, Cell]:
    return {
        int(at): ("##", "bold green") if web["hard"] else ("# ", "green")
        for web in view["webs"]
        for at in web["hexes"]
    }


def _fields(view: View) -> dict[int, Cell]:
    rings = [
        (hex_of(ship), field["radius"])
        for ship in ships_of(view).values()
        if ship["in_play"]
        for system in ship["systems"].values()
        for field in system.get("fields", ())
    ]
    return {at: ("e ", "red") for centre, radius in rings for at in HEXES if distance(centre, at) == radius}


def _target_path(view: View) -> dict[int, Cell]:
    target = seekers_of(view).get(TARGET)
    path = run_from(int(target["hex"]), LETTERS.index(target["facing"])) if target else []
    return dict.fromkeys(path, ("- ", "yellow"))


def _courses(view: View) -> dict[int, Cell]:
    """Where the rest of this turn's moves lead, straight on."""
    cells: dict[int, Cell] = {}
    for name, own in view["own"].items():
        ship = ship_named(view, name)
        if ship["hex"] and not ship["tumbling"]:
            at, direction = hex_of(ship), LETTERS.index(ship["facing"])
            if ship["reverse"]:
                direction = (direction + 3) % 6
            for _ in range(own["moves_left"]):
                if (at := neighbour(at, direction)) not in ON_MAP:
                    break
                cells[at] = ("+ ", "cyan")
    return cells


def _beams(view: View) -> dict[int, Cell]:
    cells: dict[int, Cell] = {}
    for link in view["links"]:
        at, end = hex_of(view["units"][link["holder"]]), hex_of(view["units"][link["target"]])
        while at != end:
            steps = [neighbour(at, direction) for direction in range(6)]
            at = min((distance(step, end), step) for step in steps if step in ON_MAP)[1]
            cells[at] = ("% ", "bold cyan")
    return cells


def _mark(unit: ShipView | SeekerView) -> str:
    if unit["kind"] == "ship":
        return "s" if unit["type"] == "shuttle" else "f"
    return _MARKS[flight(unit["kind"]).mark]


def unit_marks(view: View) -> dict[str, str]:
    """The unit in focus is `@`. Other ships go by number, and what they launch by its kind."""
    marks = {name: _mark(unit) for name, unit in view["units"].items() if unit["kind"] != "puck"}
    marks |= {name: str(number) for number, name in enumerate(ships_in(view), 1)}
    return marks | ({own: "@"} if (own := unit_in_focus(view)) else {})


def _units(view: View) -> dict[int, Cell]:
    """In one hex the order from the top is: the unit in focus, ships, craft, seekers, the puck."""
    units = {name: unit for name, unit in view["units"].items() if unit["kind"] != "puck"}
    marks, ships = unit_marks(view), ships_in(view)
    cells = {int(at): ("o ", "bold reverse")} if (at := puck_of(view)["hex"]) else {}
    movers = [name for name in marks if units[name]["hex"]]
    for name in sorted(
        movers, key=lambda name: (marks[name] == "@", name in ships, units[name]["kind"] == "ship")
    ):
        unit = units[name]
        colour = "red" if name in view["own"] else "magenta" if unit["kind"] == "ship" else "yellow"
        if unit["kind"] != "ship" or unit["in_play"] or name in view["own"]:
            cells[hex_of(unit)] = (marks[name] + _ARROWS[unit["facing"]], f"bold reverse {colour}")
    return cells
