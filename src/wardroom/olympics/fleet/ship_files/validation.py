"""What a ship file must hold for the engine to fly it. docs/build/ships.md gives the same in words."""

import re
from fractions import Fraction
from typing import Any

from wardroom.core.words import quoted
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import TOP_SPEED, TURN_CATEGORIES
from wardroom.olympics.board.ids import read_id
from wardroom.olympics.fleet.sheets import (
    ANY_EMPIRE,
    NOTES,
    WARP_ENGINES,
    box_kinds,
    built_in,
    empires,
    fleet,
    small_craft,
)
from wardroom.olympics.fleet.ship_files.armament import check_mounts, check_weapons
from wardroom.olympics.fleet.ship_files.source import Field
from wardroom.olympics.weapons.catalog import weapon

MAX_NAME_CHARS = 40
MAX_NOTE_CHARS = 600
MAX_BOXES = 60
MAX_BAYS = 12
MAX_SHIELD = 99
MAX_TRACK = 12
_NUMBERS = {
    "points": (1, 9999),
    "crew": (1, 200),
    "breakdown": (1, 7),
    "het_bonuses": (0, 9),
    "explosion": (0, 99),
}
_EXTRAS = {
    "parties": (0, 99),
    "guidance": (1, 4),
    "battery_size": (1, 5),
    "cloak": (0, 99),
    "scatter_packs": (0, 4),
}
_TRACKS = {"sensor": 6, "scanner": 9, "damage-control": 12}
"""With the highest rating of each."""
_FEW = ("tractor", "transporter", "shuttle", "fighter")
_PANELS = ("forward-panel", "rear-panel")
_KEYS = (
    *("id", "name", *NOTES, "empire", "hull", "craft", "shields", "move_cost", "turn_category", *_NUMBERS),
    *("doubles", *_EXTRAS, "uim", "fighter", "boxes", "tracks", "mounts", "weapons"),
)


def check_id(field: Field) -> str:
    if not field:
        field.refuse('The file needs an id to call its ship by, such as `id = "my-ship"`.')
    text = field.text(MAX_NOTE_CHARS)
    with field.on_its_line():
        ship_id = read_id(text, "A ship's id")
    if ship_id in (*built_in(), "with", "seat"):
        field.refuse(f"The id {ship_id} is taken. Choose another, such as my-{ship_id}.")
    return ship_id


def check_ship(file: Field) -> dict[str, Any]:
    """Check all of a ship file but its id, and give the figures as `read_sheet` takes them."""
    file.table(_KEYS)
    _check_strays(file)
    is_craft = bool(file["craft"])
    data: dict[str, Any] = {"name": file["name"].text(MAX_NAME_CHARS)}
    if not data["name"]:
        file["name"].refuse("`name` is empty. Give the ship one.")
    data |= {key: file[key].text(MAX_NOTE_CHARS) for key in NOTES if file[key]}
    data["empire"] = file["empire"].choice((*empires(), ANY_EMPIRE)) if file["empire"] else ANY_EMPIRE
    hulls, usual = (small_craft(), "stinger-2") if is_craft else (fleet(), "federation")
    data["hull"] = file["hull"].choice(hulls) if file["hull"] else usual
    data["shields"] = [item.whole(0, MAX_SHIELD) for item in file["shields"].items("numbers", 6, 6)]
    data["move_cost"] = _move_cost(file["move_cost"], is_craft=is_craft)
    categories = [category for category in TURN_CATEGORIES if is_craft or category != "shuttle"]
    data["turn_category"] = file["turn_category"].choice(categories)
    data |= {key: file[key].whole(*limits) for key, limits in _NUMBERS.items()}
    data["doubles"] = bool(file["doubles"]) and file["doubles"].switch()
    data |= {key: file[key].whole(*limits) for key, limits in _EXTRAS.items() if file[key]}
    if file["uim"]:
        data["uim"] = file["uim"].switch()
    if file["fighter"]:
        data["fighter"] = file["fighter"].choice([kind for kind in small_craft() if kind != "shuttle"])
    data["boxes"] = _boxes(file["boxes"])
    data["tracks"] = _tracks(file["tracks"])
    data["weapons"] = check_weapons(file["weapons"], is_craft=is_craft)
    if is_craft:
        data["craft"] = _craft(file, data)
    else:
        data["mounts"] = check_mounts(file["mounts"], data["weapons"])
        _check_hull(file, data)
        _check_equipment(file, data)
    return data


def _check_strays(file: Field) -> None:
    """Refuse a top-level key inside a table, where TOML puts any line that is added at the end of a file."""
    for table in ("boxes", "tracks", "weapons"):
        for key, entry in file[table].table(required=False).items():
            is_box = table == "boxes" and key in box_kinds()
            if key in _KEYS and not is_box and not isinstance(entry.value, dict):
                entry.refuse(f"`{key}` does not belong in [{table}]. Move it above the first [heading].")


def _move_cost(field: Field, *, is_craft: bool) -> str:
    """Energy is counted in sixtieths, so a cost is a whole number of those."""
    text = str(field.value).replace(" / ", "/") if isinstance(field.value, str | int | float) else ""
    if is_craft:
        return "0" if text == "0" else field.refuse('A small craft has no engines to pay: `move_cost = "0"`.')
    cost = Fraction(0)
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})?|([0-9] )?[0-9]{1,3}/[1-9][0-9]?", text):
        cost = sum(map(Fraction, text.split()), cost)
    if not Fraction(1, 10) <= cost <= 4 or (cost * POINT).denominator > 1:
        field.refuse(
            '`move_cost` must be from 1/10 to 4, in whole sixtieths, such as "1", "2/3" or "3/2"'
            + (f", not {quoted(text)}." if text else ".")
        )
    return str(cost)


def _boxes(field: Field) -> dict[str, int]:
    given = field.table([kind for kind in box_kinds() if kind not in _TRACKS])
    counts = {kind: entry.whole(0, MAX_BAYS if kind in _FEW else MAX_BOXES) for kind, entry in given.items()}
    return {kind: count for kind, count in counts.items() if count}


def _tracks(field: Field) -> dict[str, list[int]]:
    return {
        name: [item.whole(0, _TRACKS[name]) for item in field[name].items("ratings", 1, MAX_TRACK)]
        for name in dict.fromkeys((*field.table(_TRACKS), *_TRACKS))
    }


def _check_hull(file: Field, data: dict[str, Any]) -> None:
    boxes = data["boxes"]
    if not any(engine in boxes for engine in WARP_ENGINES):
        file["boxes"].refuse("A ship needs a warp engine: `left-warp`, `right-warp` or `centre-warp`.")
    if "excess" not in boxes:
        file["boxes"]["excess"].refuse("A ship needs at least one `excess` box.")
    if panels := [bank for bank in _PANELS if bank in boxes]:
        if len(panels) < len(_PANELS):
            file["boxes"][panels[0]].refuse("Panels come in two banks: `forward-panel` and `rear-panel`.")
        if any(data["shields"]):
            file["shields"].refuse("A ship with absorber panels has no shields. Make all six 0.")


def _check_equipment(file: Field, data: dict[str, Any]) -> None:
    swapped = {row for mount in data["mounts"].values() for row in mount["holds"]}
    fixed = [row["kind"] for name, row in data["weapons"].items() if name not in swapped]
    if data.get("uim") and "disruptor" not in fixed:
        file["uim"].refuse("A UIM aims disruptors, and the ship has none outside its option mounts.")
    packs = data.get("scatter_packs", 0)
    if packs > data["boxes"].get("shuttle", 0):
        file["scatter_packs"].refuse("Each scatter-pack needs a `shuttle` box.")
    if packs and not any(weapon(kind).data.get("rules") == "rack" for kind in fixed):
        file["scatter_packs"].refuse("A scatter-pack needs a drone rack outside the option mounts.")


def _craft(file: Field, data: dict[str, Any]) -> dict[str, int]:
    figures = file["craft"]
    figures.table(("top_speed", "crippled_at", "hets"))
    for key in ("doubles", "uim", "cloak", "scatter_packs", "parties", "fighter", "mounts"):
        if file[key].value:
            file[key].refuse(f"A small craft cannot have `{key}`. Take it out.")
    if any(data["shields"]):
        file["shields"].refuse("A small craft has no shields. Make all six 0.")
    if list(data["boxes"]) != ["centre-hull"]:
        file["boxes"].refuse("A small craft has only `centre-hull` boxes: the damage that it can take.")
    return {
        "top_speed": figures["top_speed"].whole(1, TOP_SPEED),
        "crippled_at": figures["crippled_at"].whole(1, data["boxes"]["centre-hull"]),
        "hets": figures["hets"].whole(0, 4),
    }
