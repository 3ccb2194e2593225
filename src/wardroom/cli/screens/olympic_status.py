"""The lines under the rink: the ships, the puck and the events."""

from collections import Counter
from collections.abc import Iterator

from wardroom.cli.screens.olympic_steps import route_left, ships_in
from wardroom.cli.screens.rink import ship_marks
from wardroom.core.rules import Json
from wardroom.core.words import counted
from wardroom.olympics.hexes import distance

_UNARMED = ("empty", "arming")


def status_lines(view: Json) -> list[str]:
    score = counted(view["scores"][view["seat"]], "point")
    turn = (
        f"Tie-break, turn {view['turn']}"
        if view["gloves"]
        else f"Turn {view['turn']} of {view['options']['turns']}"
    )
    lines = [f"{turn}, impulse {view['impulse']}. {score}. {_puck(view)}"]
    is_crowded = len(ships_in(view)) > 1
    for name, own in view["own"].items():
        if view["units"][name]["hex"]:
            lines += _ship(name, view["units"][name], own)
            lines += [_weapons(view, name)] * is_crowded
    lines += _others(view)
    lines.append("This turn: " + " | ".join(_event(view, event) for event in view["rink"]["events"]))
    lines += _leads(view) if len(view["seats"]) > 1 else ()
    return [*lines, *(_plans(view) if is_crowded and view["question"] else ())]


def _weapons(view: Json, name: str) -> str:
    own, systems = view["own"][name], view["sheets"][view["units"][name]["type"]]["systems"]
    kinds = {system["id"]: system.get("kind") for system in systems}
    ready = Counter(
        kinds[gun["system"]] for gun in own["guns"] if gun["ready"] and gun["load"] not in _UNARMED
    )
    guns = ", ".join(f"{number} {kind}" for kind, number in ready.items()) or "nothing"
    return f"Ready: {guns}. Capacitor {own['capacitor']}, tractor energy {own['tractor_energy']}."


def _others(view: Json) -> Iterator[str]:
    """Rivals, seekers and links, with ranges from the ship that is drawn as `@`."""
    units, marks = view["units"], ship_marks(view)
    here = next((units[name]["hex"] for name, mark in marks.items() if mark == "@"), None)
    for name, unit in units.items():
        if name in view["own"] or unit["kind"] == "puck" or not unit["hex"]:
            continue
        hexes = f", range {distance(int(here), int(unit['hex']))}" if here else ""
        where = f"in {unit['hex']} facing {unit['facing']}{hexes}{', tumbling' * unit['tumbling']}"
        if name not in marks:
            yield f"! {name} {where}, chasing {unit['target']}."
            continue
        state = f"{where}, speed {unit['speed']}, shields {' '.join(map(str, unit['shields']))}"
        score = counted(view["scores"][unit["seat"]], "point")
        yield f"{marks[name]} {name} ({unit['type']}, {score}) {state if unit['in_play'] else 'is out'}."
    if view["links"]:
        yield " ".join(f"{link['holder']} holds {link['target']} in a beam." for link in view["links"])


def _plans(view: Json) -> Iterator[str]:
    unit = view["question"]["unit"]
    if standing := view["plans"].get(unit, {}).get("orders"):
        yield f"Standing {standing}"
    if route_left(view, unit) and view["question"]["name"] != "energy":
        yield f"Your route is paused. {' '.join(view['own'][unit]['woken'])}".strip()


def _puck(view: Json) -> str:
    puck = view["units"]["puck"]
    if not puck["hex"]:
        return ""
    if puck["held_by"]:
        return f"{puck['held_by']} holds the puck in {puck['hex']}."
    glide = puck["glide"]
    motion = f", gliding {glide['direction']} at speed {glide['speed']}" if glide else ""
    return f"The puck is in {puck['hex']}{motion}."


def _ship(name: str, ship: Json, own: Json) -> list[str]:
    if ship["destroyed"]:
        return [f"{name} is destroyed."]
    speed = f"speed {ship['speed']}{' in reverse' if ship['reverse'] else ''}"
    to_go = ship["turn_mode"] - ship["turn_count"]
    steering = [
        "has footing" if ship["footing"] else "no footing",
        f"can turn in {counted(to_go, 'hex', 'hexes')}" if to_go > 0 else "can turn",
        *([f"owes snow {counted(ship['debt'], 'move')}"] if ship["debt"] else []),
    ]
    return [
        f"{name} in {ship['hex']} facing {ship['facing']}: {speed}, {counted(own['moves_left'], 'move')} left, "
        f"{'tumbling' if ship['tumbling'] else ', '.join(steering)}.",
        f"Shields {' '.join(map(str, ship['shields']))} (clockwise from the front), internal damage "
        f"{ship['internals']}, crew {ship['crew']}, batteries {own['batteries']}.",
    ]


def _event(view: Json, event: Json) -> str:
    progress, name = view["progress"][event["id"]], next(iter(view["own"]))
    if progress["taken_by"]:
        standing = (
            "won" if progress["taken_by"] in (view["seat"], *view["own"]) else f"to {progress['taken_by']}"
        )
    elif event["kind"] == "gates":
        standing = f"{sum(progress['passed'][name])}/{len(event['gates'])}"
    elif event["kind"] == "nets":
        standing = "open"
    else:
        standing = f"{progress['counts'][name]}/{event['least']}"
    return f"{event['name']} {standing}"


def _leads(view: Json) -> Iterator[str]:
    standings = [(event["name"], view["progress"][event["id"]]) for event in view["rink"]["events"]]
    if leads := [
        f"{name} {each['leader']}" for name, each in standings if each["leader"] and not each["taken_by"]
    ]:
        yield "Leading: " + " | ".join(leads)
