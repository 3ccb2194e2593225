"""What happened, in plain words, with every die."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, cast

from wardroom.core.orders import Order
from wardroom.core.rules import Facts, Templates
from wardroom.core.state import Happening
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.hexes import LETTERS, SIDES, label
from wardroom.olympics.energy.allocation import GENERAL, extras_in_words
from wardroom.olympics.shapes.view import Drawn
from wardroom.olympics.systems.catalog import every_system
from wardroom.olympics.text.contact_narration import CONTACT_TEMPLATES
from wardroom.olympics.text.names import NAMING_KINDS, names_given_in, with_names


def narrate(log: Sequence[Happening], since: int) -> Iterator[Drawn]:
    names: dict[str, str] = {}
    for number, happening in enumerate(log):
        if happening.kind in NAMING_KINDS:
            names |= names_given_in(happening)
        if number >= since:
            entry = _entry(happening.kind, happening.facts)
            entry["text"] = with_names(entry["text"], names)
            yield entry


def _entry(kind: str, facts: Facts) -> Drawn:
    rule, telling = _templates()[kind]
    shown = dict(facts)
    for name in facts.keys() & _AS_SHOWN.keys():
        shown[name] = _AS_SHOWN[name](facts[name])
    entry = {
        "text": telling.format_map(shown) if isinstance(telling, str) else telling({**shown, "raw": facts}),
        "rule": facts["event"].rule if "event" in facts else facts.get("rule", rule),
        "dice": _dice(kind, facts),
    }
    entry |= {name: shown[name] for name in _DRAWN + _DRAWN_BY_KIND.get(kind, ()) if name in shown}
    if "event" in facts:
        entry["event"] = facts["event"].id
    return cast(Drawn, entry)


@cache
def _templates() -> Templates:
    return _TEMPLATES | {
        kind: telling for system in every_system() for kind, telling in system.templates.items()
    }


_DRAWN = (
    "unit",
    "target",
    "seeker",
    "weapon",
    "hex",
    "facing",
    "direction",
    "shield",
    "amount",
    "radius",
    "gate",
)
_DRAWN_BY_KIND = {
    "damage": ("boxes", "inside", "left"),
    "craft-hit": ("left",),
    "internal": ("system", "left"),
    "speed": ("speed",),
    "launch": ("what",),
}
_AS_SHOWN: dict[str, Callable[[Any], str]] = {
    "hex": label,
    "facing": LETTERS.__getitem__,
    "direction": LETTERS.__getitem__,
    "event": lambda event: str(event.name),
}


def _dice(kind: str, facts: Facts) -> list[int]:
    if kind == "spin":
        return [facts["facing"] + 1]
    if kind == "storm" and facts["centres"]:
        scale = (6, 4) if facts["on_grid"] else (1, 1)
        pairs = [(at // 100 // scale[0], at % 100 // scale[1]) for at in facts["centres"]]
        return [len(pairs), *(die for pair in pairs for die in pair)]
    return [facts["roll"]] if "roll" in facts else list(facts.get("rolls", ()))


def _maneuver_name(order: Order) -> str:
    side = order.split()[-1]
    names = {"het": f"high-energy turn to {side}", "tac": f"tactical turn {side}", "slip": f"sideslip {side}"}
    return names.get(order.verb, f"turn {side}")


def _maneuver(f: Facts) -> str:
    order = f["order"]
    if order.verb == "slip":
        return f"{f['unit']} sideslips {order.split()[-1]}."
    if order.verb == "het":
        return f"{f['unit']} makes a high-energy turn to face {f['facing']}."
    where = " on the spot" if order.verb == "tac" else ""
    return f"{f['unit']} turns {order.split()[-1]}{where} to face {f['facing']}."


def _ice(f: Facts) -> str:
    result = {
        "holds": "It keeps its grip.",
        "slides": "It slides, and the maneuver fails.",
        "tumbles": "It loses control.",
    }
    attempt = f"{f['unit']} tries a {_maneuver_name(f['order'])} with no footing"
    return f"{attempt} and rolls {f['roll']}. {result[f['result']]}"


def _energy(f: Facts) -> str:
    wanted = f["allocation"]
    changes = [f"{_speed(speed)} from impulse {impulse}" for impulse, speed in wanted.changes]
    return f"{f['unit']} pays for {all_of([_speed(wanted.speed), *changes, *extras_in_words(wanted)])}."


def _turn(f: Facts) -> str:
    return f"Turn {f['number']}" + (
        ", for the tie-break." if f["number"] > f["turns"] else f" of {f['turns']}."
    )


def _storm(f: Facts) -> str:
    if not f["centres"]:
        return "The storm die shows 5 or 6: no snow falls."
    count = len(f["centres"])
    return f"The storm die shows {count}. Snow falls around {all_of(map(label, f['centres']))}."


def _speed(speed: int) -> str:
    return f"speed {abs(speed)}{' in reverse' if speed < 0 else ''}"


def _lost_move(f: Facts) -> str:
    """The ship's own debt was told when it entered the snow."""
    return "" if f["debt"] else f"{f['unit']} loses a move: what it is linked to is stuck in snow."


def _damage(f: Facts) -> str:
    inside = f["inside"]
    parts = [
        (f["absorbed"], f"reinforcement stops {'it all' if f['absorbed'] == f['amount'] else f['absorbed']}"),
        (f["boxes"], f"the shield loses {_boxes(f['boxes'])} ({f['left']} left)"),
        *((taken, f"its {name} takes {taken}") for name, taken in f["stopped"]),
        (inside, f"{inside} {'goes' if inside == 1 else 'go'} inside"),
    ]
    hit = f"{f['unit']}'s {SIDES[f['shield'] - 1]} {'shield' if f['shielded'] else 'side'} is hit for {f['amount']}"
    return f"{hit}: {all_of([text for amount, text in parts if amount] or ['it does no harm'])}."


def _strain(f: Facts) -> str:
    risk = "nothing could fail" if f["fails_on"] > 6 else f"{f['fails_on']} or more fails"
    return f"{f['unit']} rolls {f['roll']} for breakdown, where {risk}."


def _breakdown(f: Facts) -> str:
    return (
        f"{f['unit']} breaks down and cannot {'steer' if f['tumbles'] else 'move'} for 16 impulses. "
        f"It loses {f['crew']} crew and {f['warp']} warp boxes."
    )


def _tumble_harm(f: Facts) -> str:
    return f"rolls {f['roll']}: it loses {f['crew']} crew and takes {counted(f['roll'], 'hit')} inside"


def _tumble_end(f: Facts) -> str:
    harm = f" and {_tumble_harm(f)}" if "roll" in f else ""
    return f"{f['unit']} comes to rest in {f['hex']}{harm}."


def _gains(gains: Sequence[tuple[str, int]]) -> str:
    parts = [
        f"{points} general reinforcement" if where == GENERAL else f"{points} on its {where} shield"
        for where, points in gains
    ]
    return all_of(parts) if parts else "no reinforcement"


def _emergency_stop(f: Facts) -> str:
    stop = f"{f['unit']} stops in {f['hex']} for 16 impulses."
    if "gains" in f:
        return f"{stop} That yields {_gains(f['gains'])}."
    return f"{stop} Its {f['side']} shields gain {f['points']} reinforcement."


def _check(f: Facts) -> str:
    result = (
        "it stays up" if f["roll"] <= 3 else "it is pushed away" if f["roll"] <= 5 else "it is knocked over"
    )
    return f"{f['unit']} lost {f['harm']} boxes at once and is checked. It rolls {f['roll']}: {result}."


def _shot(f: Facts, verb: str) -> str:
    how = (
        f"toward {f['direction']} at speed {f['speed']}"
        if f["speed"]
        else f"and leaves it lying in {f['hex']}"
    )
    return f"{f['unit']} {verb} the puck {how}."


def _end(f: Facts) -> str:
    if not f["winners"]:
        return f"The game is over, with {counted(f['points'], 'point')} earned."
    return (
        f"The game is over. {all_of(f['winners'])} {'wins' if len(f['winners']) == 1 else 'share the win'}."
    )


def _boxes(count: int) -> str:
    return counted(count, "box", "boxes")


_TEMPLATES: Templates = {
    "move": (None, ""),
    "place": ("1.2", "{unit} starts in {hex}, facing {facing}."),
    "puck-placed": ("8.1", lambda f: f"The dice show {all_of(f['rolls'])}: the puck starts in {f['hex']}."),
    "turn": ("2.1", _turn),
    "energy": (
        "energy",
        _energy,
    ),
    "double": (
        "doubling",
        lambda f: (
            f"{f['unit']} doubles its {all_of(f['engines'])} engine{'s' if len(f['engines']) > 1 else ''}."
        ),
    ),
    "burn": (
        "doubling",
        lambda f: f"Doubling burns a box of {f['unit']}'s {f['system'].lower()} ({f['left']} left).",
    ),
    "storm": ("6.1", _storm),
    "speed": ("speed", lambda f: f"{f['unit']} is at {_speed(f['speed'])}."),
    "speed-change": ("speed", lambda f: f"{f['unit']} announces {_speed(f['speed'])} from the next impulse."),
    "accelerate": (
        "speed",
        lambda f: f"{f['unit']} spends reserve warp for {_speed(f['speed'])} from the next impulse.",
    ),
    "decelerate": ("deceleration", "{unit} announces an emergency stop. It takes hold in two impulses."),
    "emergency-stop": ("deceleration", _emergency_stop),
    "stop-wasted": ("deceleration", "{unit}'s shields are off, so that reinforcement is lost."),
    "stop-wait": (
        "deceleration",
        lambda f: f"{f['unit']} pays for the rest of its wait, and gains {_gains(f['gains'])}.",
    ),
    "uncontrolled": ("uncontrolled", "{unit} has no control box left, and is uncontrolled."),
    "controlled": ("uncontrolled", "{unit} is under control again."),
    "quick-reverse": (
        "reverse",
        "{unit} reverses with too little braking and rolls {roll}, where {shortfall} or less fails.",
    ),
    "lock-on": (
        "tractors",
        lambda f: (
            f"{f['unit']}'s sensor needs {f['sensor']} or less and rolls {f['roll']}: "
            f"{'it has' if f['roll'] <= f['sensor'] else 'no'} lock-on this turn."
        ),
    ),
    "maneuver": ("turning", _maneuver),
    "ice": ("3.2", _ice),
    "slide": ("3.3", _ice),
    "tumble": ("4.2", "{unit} tumbles for 16 impulses, toward {direction} at speed {speed}."),
    "spin": ("4.2", lambda f: f"{f['unit']} spins: a {f['raw']['facing'] + 1} faces it {f['facing']}."),
    "tumble-end": ("4.4", _tumble_end),
    "strain": ("hets", _strain),
    "breakdown": ("breakdown", _breakdown),
    "breakdown-tumble": (
        "breakdown",
        lambda f: (
            f"{f['unit']} rolls {f['roll']}, where a 1 tumbles: "
            f"{'it careers on along its old course' if f['tumbles'] else 'it stops where it is'}."
        ),
    ),
    "tumble-damage": (
        "breakdown",
        lambda f: f"{f['unit']}'s tumble does its harm at once. It {_tumble_harm(f)}.",
    ),
    "wall": ("5.1", "{unit} hits the wall and rebounds to {hex}."),
    "pole": ("5.4", "{unit} clips the pole in {hex}."),
    "impact": ("6.2", "{unit} slams into deep snow in {hex}."),
    "snow": ("6.2", lambda f: f"{f['unit']} is in snow in {f['hex']} and owes {counted(f['debt'], 'move')}."),
    "webbed": (
        "webs",
        lambda f: f"{f['unit']} is caught in web in {f['hex']} and owes {counted(f['debt'], 'move')}.",
    ),
    "craft-hit": (
        "craft",
        lambda f: (
            f"{f['unit']} takes {f['amount']} damage"
            + (f" ({f['left']} left)." if f["left"] else " and is destroyed.")
        ),
    ),
    "crippled": ("craft", "{unit} is crippled: its top speed is now {speed}."),
    "dragged": ("craft", "{unit} is towed too fast, and is dragged to pieces."),
    "lost-move": ("6.2", _lost_move),
    "damage": ("shields", _damage),
    "internal": ("internals", "Damage roll {roll}: {unit} loses a box of {system} ({left} left)."),
    "destroyed": (
        "internals",
        "Damage roll {roll}: {unit} has nothing left to lose and is destroyed. It keeps its points.",
    ),
    "repair": ("repair", lambda f: f"{f['unit']} repairs {_boxes(f['boxes'])} of {f['system']}."),
    "repairing": (
        "repair",
        "{unit}'s repair of a box of {system} has {points} of the {cost} points that it needs.",
    ),
    "check": ("9.2", _check),
    "away": ("9.2", "The blows on {unit} point no one way. A {roll} sends it toward {direction}."),
    "grab": ("tractors", "{unit} takes hold of the puck at range {range}."),
    "release": ("8.4", lambda f: _shot(f, "releases")),
    "bump": ("8.2", lambda f: _shot(f, "bumps")),
    "link-broken": ("8.4", "{unit} loses the puck in {hex}: {cause}."),
    "puck-wall": ("8.2", "The puck rebounds from the wall to {hex}."),
    "puck-still": ("8.2", "The puck comes to rest in {hex}."),
    "gate": (
        "7.2",
        lambda f: f"{f['unit']} passes a {f['event']} gate: {f['passed']} of {len(f['raw']['event'].gates)}.",
    ),
    "point": (
        "7.1",
        lambda f: (
            f"{f['unit']} earns {'the' if f['worth'] == 1 else 'half of the'} {f['event']} point"
            + (f", with an assist from {f['assist']}." if f["assist"] else ".")
        ),
    ),
    "resign": ("1.5", "{seat} resigns."),
    "end": ("1.5", _end),
    **CONTACT_TEMPLATES,
}
