"""Fire that is not a matter of damage: at a hex, or with a device that moves a ship."""

from collections.abc import Iterator
from itertools import islice

from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.hexes import LETTERS, ON_MAP, distance, label, run_from
from wardroom.olympics.combat.gunnery import Gunnery
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.offers import Field, Offer, Values, facing_field, number_field
from wardroom.olympics.text.fire_orders import Salvo, fire_order
from wardroom.olympics.weapons.base import Weapon

MOST_TRIES = 60
"""How many of the nearest hexes are tried in search of a first choice."""


def _laid(rink: Rink, ship: Ship, salvo: Salvo) -> Gunnery:
    gunnery = Gunnery(rink, ship)
    gunnery.add(salvo)
    return gunnery


def _forecast(rink: Rink, ship: Ship, salvo: Salvo, words: str) -> str:
    gunnery = _laid(rink, ship, salvo)
    shots = [firing.shot for firing in gunnery.firings]
    drawn = ship.battery - gunnery.battery
    price = f" It takes {write_amount(drawn)} from the batteries." if drawn else ""
    return words.format(total=round(sum(shot.mean for shot in shots), 1), chance=shots[0].mean) + price


def _at_a_hex(rink: Rink, ship: Ship, weapon: Weapon) -> Offer:
    words = weapon.hex_shot()
    longest = max((int(mode[2:]) for mode in weapon.firing_modes if mode[1:2] == "="), default=0)
    guns = sum(ship.sheet.weapon_of(gun) is weapon for gun in ship.guns)

    def salvo(values: Values) -> Salvo:
        mode = f"{values['way'].lower()}={values['length']}" if longest else ""
        return Salvo(weapon.id, int(values.get("number", 1)), values["hex"], mode)

    def can_fire(at: int) -> bool:
        return bool(_laid(rink, ship, Salvo(weapon.id, 1, label(at))).firings)

    def marks(values: Values) -> list[int]:
        if not longest:
            return [int(values["hex"])]
        line = run_from(int(values["hex"]), LETTERS.index(values["way"]))[: int(values["length"])]
        return [at for at in line if not weapon.why_not_aim_at_hex(rink, ship, at)]

    in_reach = sorted(
        (
            at
            for at in ON_MAP
            if distance(ship.hex, at) <= weapon.reach and not weapon.why_not_aim_at_hex(rink, ship, at)
        ),
        key=lambda at: (at == ship.hex, distance(ship.hex, at), at),
    )
    tries = [*(at for at, _ in weapon.spots(rink, ship)), *islice(in_reach, MOST_TRIES), ship.hex]
    fields = [Field("hex", "Hex", "hex", label(next(filter(can_fire, tries), tries[0])))]
    if longest:
        fields += [
            facing_field("way", "The line runs toward", (ship.facing + 2) % 6),
            number_field("length", "Length", range(1, longest + 1), min(3, longest)),
        ]
    elif guns > 1 and weapon.harms:
        fields.append(number_field("number", "Weapons", range(1, guns + 1), 1))
    return Offer(
        words.name,
        words.about,
        lambda values: fire_order([salvo(values)]),
        fields,
        prominent=words.prominent,
        marks=marks,
        hexes=lambda _: filter(can_fire, in_reach),
        forecast=lambda values: _forecast(rink, ship, salvo(values), words.forecast),
        why_not=None if in_reach else words.no_hex,
    )


def offers_with(weapon: Weapon, rink: Rink, ship: Ship) -> Iterator[Offer]:
    if "hex" in weapon.marks:
        yield _at_a_hex(rink, ship, weapon)
    yield from weapon.offers(rink, ship)
