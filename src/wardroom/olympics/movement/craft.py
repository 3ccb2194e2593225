"""Shuttles and fighters with a pilot. They skate as ships do, but have a top speed in place of engines."""

from wardroom.core.errors import IllegalOrder
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.energy.plot import plot_of
from wardroom.olympics.state import Power, Rink, Ship


def top_speed(craft: Ship) -> int:
    """Halved when crippled, rounded up."""
    assert craft.sheet.craft, "only a craft has a top speed"
    top = craft.sheet.craft.top_speed
    return -(-top // 2) if craft.crippled else top


def speed_in_reach(rink: Rink, craft: Ship) -> int:
    """It gains at most half its top speed in a turn. Rule 1.3: any speed is legal on turn 1."""
    top = top_speed(craft)
    if craft.motion.tumble_end:
        return 0
    return top if rink.turn == 1 else min(top, craft.helm.last_plot[-1] - (-top // 2))


def check_speed(rink: Rink, craft: Ship, wanted: Allocation) -> None:
    if wanted != Allocation(wanted.speed):
        raise IllegalOrder(
            f"{craft.name} has no power to share out. Give only its speed, as in `energy speed 6`.", "craft"
        )
    most = speed_in_reach(rink, craft)
    if not 0 <= wanted.speed <= most:
        raise IllegalOrder(
            f"{craft.name} can fly forward at speeds 0 to {most} in this turn. Its top speed is "
            f"{top_speed(craft)}, it gains half of that in a turn, and a tumble stops it.",
            "craft",
        )


def set_speed(craft: Ship, speed: int) -> None:
    """For the rest of the turn. Its phasers are charged, and a fighter has its high-energy turn, for nothing."""
    assert craft.sheet.craft, "a ship allocates energy instead"
    hets = 0 if craft.crippled else craft.sheet.craft.hets
    craft.power = Power(allocation=Allocation(speed), plot=plot_of(speed), hets=hets)
    craft.capacitor_room = 0


def cripple(rink: Rink, craft: Ship) -> None:
    """Half speed from the next impulse, no high-energy turn, and no weapon but one shot of a phaser."""
    if craft.power.plot[-1] > top_speed(craft):
        craft.power.plot = plot_of(top_speed(craft))
    craft.power.hets = 0
    phasers = [gun for gun in craft.guns if craft.sheet.weapon_of(gun).capacitor]
    craft.guns, craft.capacitor_room = tuple(sorted(phasers, key=lambda gun: gun.last)[:1]), 0
    for system in craft.sheet.systems.values():
        if system.kind:
            craft.boxes[system.id] = sum(gun.system == system.id for gun in craft.guns)
    rink.tell("crippled", unit=craft.name, speed=top_speed(craft))
    rink.wake(craft.name, "route")
