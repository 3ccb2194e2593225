"""Internal damage: the damage allocation chart, and what a lost box takes with it."""

from collections.abc import Sequence

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.arcs import bears
from wardroom.olympics.damage.lost_guns import lose_guns
from wardroom.olympics.fleet.sheets import System
from wardroom.olympics.movement.craft import cripple
from wardroom.olympics.movement.stopping import stop_dead, void_maneuvers
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import systems_with
from wardroom.olympics.tractors.links import cut_loose, drop_beams

# A row for each total of two dice. A cell marked ! scores once a volley. Every row ends in EXCESS.
_ROWS = """
BRIDGE! FLAG! SENSOR! DAMCON! A_HULL! L_WARP TRANS TRAC SHUTTLE LAB F_HULL R_WARP
DRONE! PHASER! IMPULSE L_WARP R_WARP A_HULL SHUTTLE DAMCON! C_WARP LAB BATT PHASER
PHASER! TRANS! R_WARP IMPULSE F_HULL A_HULL L_WARP APR LAB TRANS PROBE C_WARP
R_WARP! A_HULL CARGO BATT SHUTTLE TORP! L_WARP IMPULSE R_WARP TRAC PROBE ANY_WEAPON
F_HULL IMPULSE LAB L_WARP SENSOR! TRAC SHUTTLE R_WARP PHASER TRANS BATT ANY_WEAPON
CARGO F_HULL BATT C_WARP SHUTTLE APR LAB PHASER ANY_WARP PROBE A_HULL ANY_WEAPON
A_HULL APR SHUTTLE R_WARP SCANNER! TRAC LAB L_WARP PHASER TRANS BATT ANY_WEAPON
L_WARP! F_HULL CARGO BATT LAB DRONE! R_WARP IMPULSE L_WARP TRAC PROBE ANY_WEAPON
PHASER! TRAC! L_WARP IMPULSE A_HULL F_HULL R_WARP APR LAB TRANS PROBE C_WARP
TORP! PHASER! IMPULSE R_WARP L_WARP F_HULL TRAC DAMCON! C_WARP LAB BATT PHASER
AUX! EMER! SCANNER! PROBE! F_HULL! R_WARP TRANS SHUTTLE TRAC LAB A_HULL L_WARP
"""
CHART = {
    total: [(cell.rstrip("!"), cell.endswith("!")) for cell in (*row.split(), "EXCESS")]
    for total, row in enumerate(_ROWS.strip().splitlines(), 2)
}
_PARTIES_DIE_FROM, _LAST_PARTIES = 50, 2
_WEAPONS = ("PHASER", "TORP", "DRONE")
_ALSO_TAKEN_BY = {
    "F_HULL": ("F_HULL", "C_HULL"),
    "A_HULL": ("A_HULL", "C_HULL"),
    "EXCESS": ("CARGO", "EXCESS"),
    "ANY_WARP": ("L_WARP", "R_WARP", "C_WARP"),
    "ANY_WEAPON": _WEAPONS,
}

Exposure = tuple[float, ...]
"""Bearings from the bow. An internal can take only a phaser that fires along one of them."""


def take_internals(rink: Rink, ship: Ship, count: int, exposures: Sequence[Exposure] | None = None) -> None:
    """One volley, with an exposure for each internal. With none, it can take any phaser."""
    if ship.sheet.craft:
        _damage_craft(rink, ship, count)
        return
    used: set[tuple[int, int]] = set()
    phasers_lost: list[int] = []
    for number in range(count):
        if ship.destroyed:
            return
        exposure = exposures[number] if exposures else None
        roll = rink.roll("damage", ship.name, dice=2)
        ship.damage.internals += 1
        ship.damage.suffer(rink.now, 1)
        if ship.damage.internals % 10 == 0:
            kill_crew(ship, 1, survivors=2 if rink.setup.rulings.two_crew_are_spared else 1)
            if ship.damage.internals >= _PARTIES_DIE_FROM and ship.parties > _LAST_PARTIES:
                ship.parties -= 1
        for column, (result, once) in enumerate(CHART[roll]):
            if (roll, column) not in used and (system := _pick(ship, result, exposure, phasers_lost)):
                if once:
                    used.add((roll, column))
                if result == "PHASER":
                    phasers_lost.append(system.rank)
                rink.tell(
                    "internal", unit=ship.name, roll=roll, system=system.name, left=ship.boxes[system.id] - 1
                )
                lose_box(rink, ship, system)
                break
        else:
            rink.tell("destroyed", unit=ship.name, hex=ship.hex, roll=roll)
            destroy(rink, ship)


def _damage_craft(rink: Rink, craft: Ship, damage: int) -> None:
    """It has no shields and no chart: damage adds up until it is crippled, and then destroyed."""
    was_crippled, damage = craft.crippled, min(damage, craft.boxes["centre-hull"])
    craft.boxes["centre-hull"] -= damage
    craft.damage.internals += damage
    craft.damage.suffer(rink.now, damage)
    rink.tell("craft-hit", unit=craft.name, hex=craft.hex, amount=damage, left=craft.boxes["centre-hull"])
    if not craft.boxes["centre-hull"]:
        destroy(rink, craft)
    elif craft.crippled and not was_crippled:
        cripple(rink, craft)


def _pick(ship: Ship, result: str, exposure: Exposure | None, phasers_lost: list[int]) -> System | None:
    """The box that the owner gives up: by its list, then the least useful. One weapon in three is of the best type."""
    boxes, struck_by = ship.boxes, ship.sheet.struck_by
    systems = [
        system
        for hit in _ALSO_TAKEN_BY.get(result) or (result,)
        for system in struck_by.get(hit, ())
        if boxes[system.id] > (1 if system.track else 0)  # the last box of a track is never lost
    ]
    if result == "PHASER" and exposure:
        systems = [system for system in systems if any(bears(system.arc, bearing) for bearing in exposure)]
    if not systems:
        return None
    if result in _WEAPONS:
        best = max(system.rank for system in systems)
        if result == "PHASER":
            best_is_due = len(phasers_lost) % 3 == 2 and max(phasers_lost[-2:]) < best
        else:
            best_is_due = sum(box.boxes - boxes[box.id] for box in struck_by[result]) % 3 == 2
        if best_is_due:
            systems = [system for system in systems if system.rank == best]
    if len(systems) == 1:
        return systems[0]
    listed = ship.power.allocation.lose

    def worth(system: System) -> tuple[int, int]:
        place = _place_in(listed, system) if listed else 0
        return place, -boxes[system.id] if result == "ANY_WARP" else system.rank

    return min(systems, key=worth)


def _place_in(listed: Sequence[str], system: System) -> int:
    return next((place for place, name in enumerate(listed) if name in (system.id, system.kind)), len(listed))


def lose_box(rink: Rink, ship: Ship, system: System) -> None:
    """Engines keep supplying until the turn ends. A battery, weapon or beam is gone at once, empty ones first."""
    left = ship.boxes[system.id] = ship.boxes[system.id] - 1
    if system.id == "battery":
        ship.spend_battery(max(0, ship.battery - ship.battery_room * POINT))
    elif system.id == "tractor":
        ship.tractors.beams_ready = tuple(ready for ready in ship.tractors.beams_ready if ready > rink.now)[
            :-1
        ]
        drop_beams(rink, ship, "its tractor beam was destroyed", keep=left)
    elif system.kind:
        lose_guns(rink, ship, system.id)
    for fitted in systems_with("lost_box", ship.sheet):
        fitted.lost_box(rink, ship, system)


def kill_crew(ship: Ship, units: int, survivors: int) -> int:
    lost = max(0, min(units, ship.crew - survivors))
    ship.crew -= lost
    return lost


def take_off_rink(rink: Rink, ship: Ship, cause: str) -> None:
    cut_loose(rink, ship, cause)
    stop_dead(rink, ship)
    void_maneuvers(ship)
    ship.in_play, ship.motion.tumble_end, ship.damage.hits = False, 0, ()
    rink.set_plans(ship.name, {})
    rink.pending[:] = [decision for decision in rink.pending if ship.name not in decision.units]


def destroy(rink: Rink, ship: Ship) -> None:
    """Take a destroyed ship off the rink. Its seat keeps the points that it scored."""
    take_off_rink(rink, ship, "the ship was destroyed")
    ship.spend_battery(ship.battery)
    ship.destroyed = True
    rink.wrecks += (ship.name,)
