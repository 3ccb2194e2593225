"""The lines under the rink: the ship, the puck and the events."""

from wardroom.core.rules import Json
from wardroom.core.words import counted


def status_lines(view: Json) -> list[str]:
    score = counted(view["scores"][view["seat"]], "point")
    lines = [
        f"Turn {view['turn']} of {view['options']['turns']}, impulse {view['impulse']}. {score}. {_puck(view)}"
    ]
    for name, own in view["own"].items():
        if view["units"][name]["hex"]:
            lines += _ship(name, view["units"][name], own)
    return [*lines, "This turn: " + " | ".join(_event(view, event) for event in view["rink"]["events"])]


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
        standing = "won"
    elif event["kind"] == "gates":
        standing = f"{sum(progress['passed'][name])}/{len(event['gates'])}"
    elif event["kind"] == "nets":
        standing = "open"
    else:
        standing = f"{progress['counts'][name]}/{event['least']}"
    return f"{event['name']} {standing}"
