"""Each system's orders in a player's words. A system with no entry here is offered by its `ideas`."""

from collections.abc import Callable, Iterator

from wardroom.olympics.board.hexes import ON_MAP, SIDES, distance
from wardroom.olympics.combat.bearings import shield_facing
from wardroom.olympics.combat.chase import rivals_among
from wardroom.olympics.damage.shields import boxes_up
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.previews.offers import Offer, Values, choice_field, facing_field, number_field
from wardroom.olympics.previews.reasons import ABANDON_WEASEL, DROP_SHIELD
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems import cloak, transporters
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.weapons import esg, plasma


def _aimed(
    target: str, what: str, name: str, about: str, *, mode: str = "", prominent: bool = False
) -> Offer:
    return Offer(name, about, f"launch {what} at {target} {mode}".strip(), (), target, prominent)


def _drones(rink: Rink, ship: Ship) -> Iterator[Offer]:
    for target in rivals_among(rink, ship):
        about = "It chases its target by itself, and can be shot down."
        yield _aimed(target, "drone", "Launch a drone", about, prominent=True)
        about = "Twice the warhead, and it looks like any other. Each rack has one."
        yield _aimed(target, "drone-iv", "Launch a type IV drone", about)


def _plasma(rink: Rink, ship: Ship) -> Iterator[Offer]:
    rivals = rivals_among(rink, ship)
    for tube in dict.fromkeys(map(ship.sheet.weapon_of, ship.guns)):
        if not isinstance(tube, plasma.Tube):
            continue
        title = f"plasma-{tube.id[-1].upper()}"
        for target in rivals:
            about = (
                f"It flies at speed {plasma.SPEED}. A plain warhead of {tube.warhead(0)} fades with distance."
            )
            yield _aimed(target, tube.id, f"Launch {title}", about, prominent=True)
            if tube.steps:
                about = "A bluff that looks real until it arrives. The tube keeps its load."
                yield _aimed(target, tube.id, f"Launch a pseudo {title}", about, mode=plasma.PSEUDO)
            if tube.data["shotgun"]:
                about = "A small torpedo from a half-armed tube, paid for by the batteries."
                yield _aimed(target, tube.id, f"Quick F from the {title} tube", about, mode=plasma.QUICK)
        if len(rivals) > 1 and any(
            gun.load == "shotgun" for gun in ship.guns if ship.sheet.weapon_of(gun) is tube
        ):
            nearest = sorted(rivals, key=lambda each: distance(ship.hex, rink.ship_or_seeker(each).hex))
            yield _shotgun(tube, title, nearest)


def _shotgun(tube: plasma.Tube, title: str, rivals: list[str]) -> Offer:
    named = [(each, each) for each in rivals]
    fields = [choice_field("0", "Target 1", named)] + [
        choice_field(str(place), f"Target {place + 1}", [*named, ("", "None")], place)
        for place in range(1, min(len(rivals), tube.data["shotgun"]))
    ]
    return Offer(
        f"Launch the {title} shotgun",
        "A plasma-F at each target. Any that has no target is lost.",
        lambda values: f"launch {tube.id} at {' and '.join(dict.fromkeys(filter(None, values.values())))}",
        fields,
        prominent=True,
    )


def _free_flying(ship: Ship, what: str, kind: str, about: str) -> Offer:
    figures = sheet(kind).craft
    assert figures
    speed = number_field("speed", "Speed", range(figures.top_speed + 1), figures.top_speed)
    fields = facing_field("facing", "Facing", ship.facing), speed
    return Offer(f"Launch a {what}", about, f"launch {what} {{facing}} {{speed}}", fields)


def _shuttles(rink: Rink, ship: Ship) -> Iterator[Offer]:
    if ship.mother:
        about = "It is repaired and rearmed at the end of the turn."
        yield Offer(f"Land aboard {ship.mother}", about, "land", prominent=True)
    if ship.sheet.boxes["fighter"]:
        about = "You steer it as a ship of its own. Its weapons are ready in 8 impulses."
        yield _free_flying(ship, "fighter", ship.sheet.fighter, about)
    if not ship.sheet.boxes["shuttle"]:
        return
    yield _free_flying(
        ship, "shuttle", "shuttle", "You steer it as a ship of its own. It has one light phaser."
    )
    about = "A decoy that draws every seeker off the ship, which cannot fire meanwhile."
    yield _free_flying(ship, "weasel", "shuttle", about)
    for target in filter(rink.is_ship, rivals_among(rink, ship)):
        yield _aimed(target, "suicide", "Launch a suicide shuttle", "It flies by itself, with a warhead.")
        if ship.sheet.scatter_packs:
            yield _aimed(
                target, "scatter-pack", "Launch a scatter-pack", "A shuttle that opens into six drones."
            )
        about = "It looks like a suicide shuttle, and is harmless. You can pilot it later."
        yield _aimed(target, "shuttle", "Launch a shuttle as a bluff", about)
    for each in rink.seekers.values():
        if each.owner == ship.name and each.kind == "shuttle" and not each.role:
            yield Offer(f"Pilot {each.name}", "Drop the bluff, and steer it yourself.", f"pilot {each.name}")
        elif each.owner == ship.name and each.kind == "weasel":
            about = "The ship can fire again, and seekers turn back to it."
            yield Offer(ABANDON_WEASEL, about, "abandon weasel", prominent=True)


def _cloak(rink: Rink, ship: Ship) -> Iterator[Offer]:
    if cloak.FADING.of(ship).on:
        about = f"The ship can fire again in {cloak.FADE} impulses at most."
        yield Offer("Uncloak", about, "cloak off", prominent=True)
    else:
        about = f"The ship fades over {cloak.FADE} impulses. It is harder to hit, and can only move."
        yield Offer("Cloak", about, "cloak on", prominent=ship.power.allocation.part("cloak") is not None)


def _esg(rink: Rink, ship: Ship) -> Iterator[Offer]:
    def ring(values: Values) -> Iterator[int]:
        return (at for at in ON_MAP if distance(ship.hex, at) == int(values["radius"]))

    yield Offer(
        "Raise an ESG field",
        f"A ring that rises in {esg.NOTICE} impulses, moves with the ship and strikes all that meets it. "
        "A wider one is weaker.",
        "esg {radius}",
        [number_field("radius", "Radius", range(esg.WIDEST + 1), 1)],
        marks=ring,
    )
    if esg.FIELDS.of(ship).fields:
        yield Offer("Drop the ESG field", "The oldest field falls, and its generator rests.", "esg off")


def _transporters(rink: Rink, ship: Ship) -> Iterator[Offer]:
    others = [each for each in rink.lineup if each is not ship and each.in_play and not each.sheet.craft]
    near = [each for each in others if distance(ship.hex, each.hex) <= transporters.REACH]
    if near and (up := [side for side in range(6) if boxes_up(ship, side)]):
        toward = shield_facing(rink, ship, min(near, key=lambda each: distance(ship.hex, each.hex)))[0]
        sides = [(str(side + 1), SIDES[side].capitalize()) for side in up]
        yield Offer(
            DROP_SHIELD,
            f"A raid needs the shield toward its target down. It stays down for {transporters.DOWN_FOR} impulses.",
            "drop shield {shield}",
            [choice_field("shield", "Shield", sides, up.index(toward) if toward in up else 0)],
        )
    for side in range(6):
        if ship.dropped[side]:
            about = "It stops damage again."
            yield Offer(f"Raise the {SIDES[side]} shield", about, f"raise shield {side + 1}", prominent=True)
    for target in near:
        boxes = [
            (each.id, each.name)
            for each in sorted(target.sheet.systems.values(), key=lambda each: not each.kind)
            if each.id not in transporters.UNTOUCHABLE and target.boxes[each.id] > bool(each.track)
        ]
        is_open = not boxes_up(target, shield_facing(rink, target, ship)[0])
        about = "A boarding party destroys one box on a roll of 1 or 2, and is lost on 2 to 5."
        warning = "" if is_open else f" {target.name}'s facing shield is up, and will stop the beam."
        if boxes:
            fields = [choice_field("box", "Box", boxes)]
            text = f"raid {{box}} on {target.name}"
            yield Offer(f"Raid {target.name}", about + warning, text, fields, target.name, is_open)


_WORDED: dict[str, Callable[[Rink, Ship], Iterator[Offer]]] = {
    "drones": _drones,
    "plasma": _plasma,
    "shuttles": _shuttles,
    "cloak": _cloak,
    "esg": _esg,
    "transporters": _transporters,
}


def offers_of(system: ShipSystem, rink: Rink, ship: Ship) -> Iterator[Offer]:
    if system.id in _WORDED:
        return _WORDED[system.id](rink, ship)
    return (
        Offer(each[0].upper() + each[1:], "", str(each)) for each in dict.fromkeys(system.ideas(rink, ship))
    )
