"""The ships, the puck and the events, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from wardroom.core.shapes import question_of
from wardroom.core.words import counted
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.shapes.reading import puck_of, seekers_of, ship_named
from wardroom.olympics.shapes.view import EventView, Secrets, SeekerView, ShipView, View
from wardroom.olympics.text.names import craft_name, seeker_name
from wardroom.olympics.text.orders import TARGET
from wardroom.olympics.view.imagine import imagine
from wardroom.olympics.view.threats import tell_each_threat
from wardroom.typed.olympics.steps import ON_A_ROUTE, route_left, unit_in_focus

_UNARMED = ("empty", "arming", "cooling")
_PLAIN = ("ready", "armed")


def status_lines(view: View, marks: Mapping[str, str]) -> list[str]:
    """To go under a drawing, in which the units have these marks."""
    lines = list(position(view, marks))
    if (events := view["rink"]["events"]) and not view["gloves"]:
        lines.append("This turn: " + " | ".join(standing_in(view, event, "/") for event in events))
    lines += _leads(view) if len(view["seats"]) > 1 else ()
    return [*lines, *(_plans(view) if view["crowded"] and view["question"] else ())]


def position(view: View, marks: Mapping[str, str] | None = None) -> Iterator[str]:
    yield _moment(view)
    for name, own in view["own"].items():
        ship = ship_named(view, name)
        if ship["hex"]:
            yield from _ship(view, name)
            if view["crowded"] and ship["in_play"]:
                yield from (_weapons(view, name), *_systems(ship, own))
    yield from _others(view, marks)


def brief(view: View) -> Iterator[str]:
    name = question_of(view)["unit"]
    yield _moment(view)
    if view["units"][name]["hex"]:
        yield _ship(view, name)[0]
    yield from view["own"][name].get("woken", ())
    if question_of(view)["name"] not in (*ON_A_ROUTE, "energy", "place"):
        yield question_of(view)["prompt"]


def called(view: View, name: str) -> str:
    """A unit or a seat, as a sentence names it."""
    unit = view["units"].get(name)
    if unit is None or unit["kind"] == "puck" or name == TARGET:
        return name
    if unit["kind"] == "ship":
        return craft_name(name, unit["type"]) if unit["mother"] else name
    return seeker_name(unit["owner"], unit["title"])


def _moment(view: View) -> str:
    score = f" {_score(view, view['seat'])}." if view["seat"] else ""
    return f"{_time(view)}.{score} {_puck(view)}".strip()


def _time(view: View) -> str:
    turn, impulse = view["turn"], view["impulse"]
    if view["over"]:
        return "The game is over"
    if not turn:
        return "Before turn 1"
    if view["gloves"]:
        return f"Tie-break, turn {turn}, impulse {impulse}"
    return f"Turn {turn} of {view['options']['turns']}, impulse {impulse}"


def _score(view: View, seat: str) -> str:
    return counted(f"{view['scores'][seat]:g}", "point")


def _weapons(view: View, name: str) -> str:
    ship, own = ship_named(view, name), view["own"][name]
    kinds = {system["id"]: system.get("kind", "") for system in view["sheets"][ship["sheet"]]["systems"]}
    ready: Counter[str] = Counter()
    waiting: Counter[str] = Counter()
    for gun in own["guns"]:
        kind, load = kinds[gun["system"]], gun["load"]
        if load.startswith(_UNARMED):
            waiting[f"{kind} ({load})"] += 1
        elif gun["ready"]:
            ready[kind if load in _PLAIN else f"{kind} ({load})"] += 1
        else:
            waiting[f"{kind} ({'empty' if gun['rounds'] == 0 else 'used'})"] += 1
    sentences = [f"Ready: {_tally(ready) or 'nothing'}."]
    if waiting:
        sentences.append(f"Not ready: {_tally(waiting)}.")
    if not ship["craft"]:
        sentences.append(f"Capacitor {own['capacitor']}, tractor energy {own['tractor_energy']}.")
    return " ".join(sentences)


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{number} {what}" for what, number in counts.items())


def _systems(ship: ShipView, own: Secrets | None = None) -> Iterator[str]:
    """What all can see of each system, and with `own` its secrets too."""
    texts = {"Dropped shields": [str(number) for number in ship["dropped"]]}
    for system in (*ship["systems"].values(), *(own["systems"].values() if own else ())):
        texts.setdefault(system["name"], []).append(system["text"])
    if parts := [f"{name}: {', '.join(told)}." for name, told in texts.items() if told]:
        yield " ".join(parts)


def _others(view: View, marks: Mapping[str, str] | None) -> Iterator[str]:
    """Rivals, seekers, web and links, with ranges from the unit in focus."""
    units, focus = view["units"], unit_in_focus(view)
    here = focus and units[focus]["hex"]
    secrets = {name: seeker for own in view["own"].values() for name, seeker in own["seekers"].items()}
    threats = _threats(view)
    for name, unit in units.items():
        if name in view["own"] or unit["kind"] == "puck" or not unit["hex"]:
            continue
        hexes = f", range {distance(int(here), int(unit['hex']))}" if here else ""
        where = f"in {unit['hex']} facing {unit['facing']}{hexes}{', tumbling' if unit['tumbling'] else ''}"
        mark = f"{marks[name]} " if marks else ""
        if unit["kind"] != "ship":
            yield f"{mark}{_seeker(view, name, secrets.get(name, unit), where, threats.get(name))}"
            continue
        about = (
            f"{unit['type']}, `{name}`" if unit["mother"] else f"{unit['type']}, {_score(view, unit['seat'])}"
        )
        state = f"{where}, {_speed(unit)}, {_protection(unit)}"
        yield f"{mark}{called(view, name)} ({about}) {state if unit['in_play'] else 'is out'}."
        yield from (f"  {line}" for line in _systems(unit) if unit["in_play"])
    for web in view["webs"]:
        state = f"strength {web['strength']}{'' if web['hard'] else ', not yet hard'}"
        yield f"{'# ' if marks else ''}{web['owner']}'s web in {' '.join(web['hexes'])}, {state}."
    if view["links"]:
        yield " ".join(
            f"{called(view, link['holder'])} holds {called(view, link['target'])} in a beam."
            for link in view["links"]
        )


def _threats(view: View) -> dict[str, str]:
    """By id, when and where each seeker that chases the unit that is asked will hit it."""
    asked = view["question"] and view["question"]["unit"]
    if not asked or all(seeker["target"] != asked for seeker in seekers_of(view).values()):
        return {}
    _, rink = imagine(view, 0)
    return tell_each_threat(rink, rink.ships[asked])


def _seeker(view: View, name: str, seeker: SeekerView, where: str, threat: str | None) -> str:
    """With its id, by which it is fired at, held or steered."""
    if name == TARGET:
        return f"The target {where}."
    if threat:
        return f"{threat} It is `{name}`, {where}."
    warhead = f", warhead {seeker['warhead']}" if seeker["warhead"] else ""
    chase = f", chasing {called(view, seeker['target'])}" if seeker["target"] else ""
    return f"{seeker_name(seeker['owner'], seeker['title'])} (`{name}`{warhead}) {where}{chase}."


def _protection(ship: ShipView) -> str:
    if ship["craft"]:
        return f"hull {ship['boxes']['centre-hull']}{', crippled' if ship['craft']['crippled'] else ''}"
    return f"shields {' '.join(map(str, ship['shields']))}" if any(ship["shields"]) else "no shields"


def _plans(view: View) -> Iterator[str]:
    unit = question_of(view)["unit"]
    if standing := view["plans"].get(unit, {}).get("orders"):
        yield f"Standing {standing}"
    if route_left(view, unit) and question_of(view)["name"] != "energy":
        reasons = view["own"][unit]["woken"]
        if not reasons and question_of(view)["name"] == "fire" and TARGET in view["units"]:
            reasons = ["The target is near."]
        yield f"Your route is paused. {' '.join(reasons)}".strip()


def _puck(view: View) -> str:
    puck = puck_of(view)
    if not puck["hex"]:
        return ""
    if puck["held_by"]:
        return f"{called(view, puck['held_by'])} holds the puck in {puck['hex']}."
    glide = puck["glide"]
    motion = f", gliding {glide['direction']} at speed {glide['speed']}" if glide else ""
    return f"The puck is in {puck['hex']}{motion}."


def _speed(ship: ShipView) -> str:
    return f"speed {ship['speed']}{' in reverse' if ship['reverse'] else ''}"


def _steering(ship: ShipView, *, ice: bool) -> Iterator[str]:
    if ice:
        yield "has footing" if ship["footing"] else "no footing"
    if ship["speed"]:
        to_go = ship["can_turn_in"]
        yield f"can turn in {counted(to_go, 'hex', 'hexes')}" if to_go > 0 else "can turn"
    if ship["uncontrolled"]:
        yield "uncontrolled"
    if ship["snowbound"]:
        yield "too slow for this snow"
    elif ship["debt"]:
        yield f"owes snow {counted(ship['debt'], 'move')}"


def _ship(view: View, name: str) -> list[str]:
    ship, own = ship_named(view, name), view["own"][name]
    if not ship["in_play"]:
        return [f"{called(view, name)} is {'destroyed' if ship['destroyed'] else 'out'}."]
    steering = ["tumbling"] if ship["tumbling"] else _steering(ship, ice=view["options"]["ice"])
    facts = [_speed(ship), f"{counted(own['moves_left'], 'move')} left", *steering]
    subject = f"{called(view, name)} (`{name}`)" if ship["mother"] else name
    place = f"{subject} in {ship['hex']} facing {ship['facing']}: {', '.join(facts)}"
    if ship["craft"]:
        return [f"{place}; {ship['type']}, {_protection(ship)}."]
    shields = (
        f"{_protection(ship).capitalize()}{' (clockwise from the front)' if any(ship['shields']) else ''}"
    )
    return [
        f"{place}.",
        f"{shields}, internal damage {ship['internals']}, crew {ship['crew']}, batteries {own['batteries']}.",
    ]


def standing_in(view: View, event: EventView, out_of: str = " of ") -> str:
    progress, name = view["progress"][event["id"]], unit_in_focus(view)
    if progress["taken_by"]:
        standing = (
            "won"
            if progress["taken_by"] in (view["seat"], *view["own"])
            else f"to {called(view, progress['taken_by'])}"
        )
    elif event["kind"] == "nets" or name is None:
        standing = "open"
    elif event["kind"] == "gates":
        standing = f"{sum(progress['passed'][name])}{out_of}{len(event['gates'])}"
    else:
        standing = f"{progress['counts'][name]}{out_of}{event['least']}"
    return f"{event['name']} {standing}"


def _leads(view: View) -> Iterator[str]:
    standings = [(event["name"], view["progress"][event["id"]]) for event in view["rink"]["events"]]
    if leads := [
        f"{name} {called(view, progress['leader'])}"
        for name, progress in standings
        if progress["leader"] and not progress["taken_by"]
    ]:
        yield "Leading: " + " | ".join(leads)
