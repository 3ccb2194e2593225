"""An energy allocation, and how it is written and told."""

from typing import NamedTuple

from wardroom.core.orders import Order
from wardroom.core.words import counted
from wardroom.olympics.systems.catalog import energy_parts
from wardroom.olympics.weapons.catalog import weapon

NO_SHIELDS = (0,) * 6
BOTH_WARP_ENGINES = ("left", "right")
ENGINES = (*BOTH_WARP_ENGINES, "impulse")
BRACED = {"forward": (5, 0, 1), "aft": (2, 3, 4)}
"""The shields, from 0, that an emergency stop may reinforce."""
GENERAL = "general"


class Arming(NamedTuple):
    weapon: str
    number: int
    mode: str = ""


class Allocation(NamedTuple):
    """What a player asks for. Amounts are whole points."""

    speed: int = 0
    """Negative in reverse."""
    changes: tuple[tuple[int, int], ...] = ()
    """Impulse and speed of each plotted change, in order."""
    double: tuple[str, ...] = ()
    hets: int = 0
    tacs: int = 0
    impulse_tac: bool = False
    tractor: int = 0
    reinforce: tuple[int, ...] = NO_SHIELDS
    general: int = 0
    reserve: int = 0
    recharge: int = 0
    brake: int | None = None
    """None pays in full for reversing."""
    shields: str = "full"
    fire_control: bool = True
    hold: int | None = None
    """None keeps every loaded weapon."""
    repair_shields: tuple[int, ...] = NO_SHIELDS
    repair: str | None = None
    capacitor: int = 0
    """Up to this much for the phaser capacitor."""
    arm: tuple[Arming, ...] = ()
    lose: tuple[str, ...] = ()
    """The boxes to give up first, where the damage chart leaves a choice."""
    systems: tuple[tuple[str, str], ...] = ()
    """The parts that the ship's systems add, by name, each with the words that follow."""
    het_part: int = 0
    """Warp toward one more HET, which reserve warp completes."""

    @property
    def buys_movement(self) -> bool:
        speeds = [self.speed, *(speed for _, speed in self.changes)]
        return any((*speeds, self.hets, self.het_part, self.tacs, self.impulse_tac))

    def part(self, name: str) -> str | None:
        return dict(self.systems).get(name)


NOTHING_ALLOCATED = Allocation()


REPEAT = Order("energy repeat", None)


def energy_order(allocation: Allocation) -> Order:
    a = allocation
    general = [f"general={a.general}"] if a.general else []
    parts = [
        (True, f"speed {write_speed(a.speed)}"),
        *((True, f"speed {write_speed(speed)} from {impulse}") for impulse, speed in a.changes),
        (a.brake is not None, f"brake {a.brake}"),
        (a.double, "double" if a.double == BOTH_WARP_ENGINES else f"double {' '.join(a.double)}"),
        (a.hets, f"het {a.hets}"),
        (a.het_part, f"het part {a.het_part}"),
        (a.tacs, f"tac {a.tacs}"),
        (a.impulse_tac, "tac impulse"),
        (a.tractor, f"tractor {a.tractor}"),
        (any(a.reinforce) or general, " ".join(["reinforce", *_by_shield(a.reinforce), *general])),
        (a.reserve, f"reserve {a.reserve}"),
        (a.recharge, f"recharge {a.recharge}"),
        (a.shields != "full", f"shields {a.shields}"),
        (not a.fire_control, "fire control off"),
        (a.hold is not None, f"hold {a.hold}"),
        (any(a.repair_shields), " ".join(["repair", *_by_shield(a.repair_shields)])),
        (a.repair, f"repair {a.repair}"),
        (a.capacitor, f"capacitor {a.capacitor}"),
        *((True, f"arm {weapon} {number} {mode}".strip()) for weapon, number, mode in a.arm),
        (a.lose, " ".join(["lose", *a.lose])),
        *((True, f"{name} {value}".strip()) for name, value in a.systems),
    ]
    return Order("energy " + ", ".join(text for wanted, text in parts if wanted), allocation)


def extras_in_words(wanted: Allocation) -> list[str]:
    """What an allocation buys beside speed."""
    tacs = wanted.tacs + (1 if wanted.impulse_tac else 0)
    extras = [
        (wanted.hets, counted(wanted.hets, "high-energy turn")),
        (wanted.het_part, "part of a high-energy turn"),
        (tacs, f"{counted(tacs, 'turn')} on the spot"),
        (wanted.tractor, "the tractor beam"),
        (wanted.general or any(wanted.reinforce), "shield reinforcement"),
        (wanted.capacitor, "phaser power"),
        *((arming.number, _arming_in_words(arming)) for arming in wanted.arm),
        (wanted.reserve, f"{wanted.reserve} reserve warp"),
        (wanted.repair or any(wanted.repair_shields), "repairs"),
        *((value != "0", energy_parts()[name][1].bought) for name, value in wanted.systems),
    ]
    return [text for amount, text in extras if amount]


def _arming_in_words(arming: Arming) -> str:
    kind = weapon(arming.weapon)
    name = f"overloaded {kind.common_name}" if kind.is_overload(arming.mode) else kind.common_name
    return f"arming {counted(arming.number, name)}"


def write_speed(speed: int) -> str:
    return f"{-speed} reverse" if speed < 0 else str(speed)


def _by_shield(amounts: tuple[int, ...]) -> list[str]:
    return [f"{number}={amount}" for number, amount in enumerate(amounts, 1) if amount]
