"""The checks of a ship file's weapons and option mounts."""

import re
from collections.abc import Mapping
from typing import Any

from wardroom.core.words import one_of, quoted
from wardroom.olympics.board.arcs import ARCS
from wardroom.olympics.board.ids import read_id
from wardroom.olympics.fleet.fits import row_name
from wardroom.olympics.fleet.sheets import SIDES, box_kinds, read_fittings
from wardroom.olympics.fleet.ship_files.source import Field
from wardroom.olympics.text.fire_orders import ALL, MOST_PARTS, read_weapon
from wardroom.olympics.weapons.catalog import kinds

MAX_ROWS = MOST_PARTS
"""So that one order can fire them all."""
MAX_WEAPONS = 40
MAX_IN_A_ROW = 12
MAX_MOUNTS = 8
MAX_ARC_PARTS = 6
MAX_PLACE_CHARS = 12


def _kinds(*, is_craft: bool) -> list[str]:
    """The kinds of weapon that it may carry. A craft has no energy, so it takes none that must be armed."""
    if is_craft:
        return [kind for kind in kinds() if kind.startswith(("phaser-", "fighter-"))]
    return [kind for kind in kinds() if not kind.startswith("fighter-")]


def check_weapons(field: Field, *, is_craft: bool) -> dict[str, dict[str, Any]]:
    allowed = _kinds(is_craft=is_craft)
    rows: dict[str, dict[str, Any]] = {}
    for name, row in field.table(required=False).items():
        _check_name(row)
        row.table(("kind", "count", "arc"))
        kind = row["kind"].choice(allowed)
        if name in allowed and name != kind:
            row.refuse(f"In an order, {name} means another kind of weapon than {kind}. Rename this row.")
        arc = _arc(row["arc"], row["arc"].text(100))
        rows[name] = {"kind": kind, "count": row["count"].whole(1, MAX_IN_A_ROW), "arc": arc}
        if len(rows) > MAX_ROWS or sum(mount["count"] for mount in rows.values()) > MAX_WEAPONS:
            row.refuse(f"That is too many weapons. The limit is {MAX_WEAPONS}, in {MAX_ROWS} rows.")
    return rows


def _check_name(field: Field) -> None:
    """Refuse a name for a row of weapons that an order could not spell."""
    name = field.keys[-1]
    with field.on_its_line():
        spelt = read_weapon(read_id(name, "The name of a weapon or mount"))
    if spelt != name:
        field.refuse(f"Orders read {name} as {spelt}. Write that, or choose another name.")
    if name in (ALL, *box_kinds()):
        field.refuse(f"The name {name} is taken. Choose another.")


def _arc(field: Field, text: str) -> str:
    parts = text.upper().replace(" ", "").split("+")
    if len(parts) > MAX_ARC_PARTS:
        field.refuse(f"An arc has {MAX_ARC_PARTS} parts at most.")
    for part in parts:
        if part not in ARCS and not re.fullmatch("0|60|120|180|240|300", part):
            field.refuse(
                f"There is no arc {quoted(part)}. An arc is {one_of(ARCS)}, or a row of hexes "
                "such as 180, or several of these joined by +."
            )
    return "+".join(parts)


def check_mounts(field: Field, weapons: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    places: dict[str, dict[str, Any]] = {}
    fixed = dict(weapons)
    mounts = 0
    for name, place in field.table(required=False).items():
        _check_name(place)
        if len(name) > MAX_PLACE_CHARS:
            place.refuse(
                f"The name {name} is too long for a mount. The limit is {MAX_PLACE_CHARS} characters."
            )
        place.table(("holds", "choices", "takes_two"))
        choices = _choices(place["choices"])
        large = _large_kinds(place, choices)
        holds = []
        for item in place["holds"].items("names from `weapons`", 1, MAX_MOUNTS):
            holds.append(item.choice(fixed))
            row = fixed.pop(holds[-1])
            if row["kind"] not in choices.get(row["arc"], ()):
                item.refuse(f"It holds a {row['kind']}, so `choices` must list that under {row['arc']}.")
            if row["kind"] in large:
                item.refuse(f"It holds a {row['kind']}, a box to a mount, so `takes_two` cannot list that.")
            mounts += row["count"]
        if mounts > MAX_MOUNTS or len(fixed) + mounts > MAX_ROWS:
            place.refuse(
                f"The limit is {MAX_MOUNTS} option mounts, and {MAX_ROWS} with the other rows of weapons."
            )
        places[name] = {"holds": holds, "choices": choices}
        if large:
            places[name]["takes_two"] = large
    taken = {*fixed, *kinds()}
    for name, data in places.items():
        for fitting in read_fittings(data):
            if (called := row_name(name, fitting)) in taken:
                field[name].refuse(
                    f"A weapon chosen here would be called {called}, which is taken. Rename one."
                )
            taken.add(called)
    return places


def _choices(field: Field) -> dict[str, list[str]]:
    by_arc: dict[str, list[str]] = {}
    allowed = _kinds(is_craft=False)
    for text, listed in field.table().items():
        for item in listed.items("kinds of weapon", 1, len(allowed)):
            kind, arc = item.choice(allowed), _arc(listed, text)
            earlier = [other for other, held in by_arc.items() if kind in held]
            if earlier and sorted([*earlier, arc]) != sorted(SIDES):
                item.refuse(f"{kind} is listed twice for this mount. Keep one, or list it under LS and RS.")
            by_arc.setdefault(arc, []).append(kind)
    return by_arc


def _large_kinds(place: Field, choices: Mapping[str, list[str]]) -> list[str]:
    if "takes_two" not in place.table():
        return []
    offered = list(dict.fromkeys(kind for listed in choices.values() for kind in listed))
    return [
        item.choice(offered) for item in place["takes_two"].items("kinds from `choices`", 1, len(offered))
    ]
