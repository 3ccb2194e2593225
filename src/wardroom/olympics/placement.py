"""Rules 1.2 and 8.1: where the ship and the puck start."""

from functools import cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.hexes import EDGE, label
from wardroom.olympics.orders import placement
from wardroom.olympics.snow import lay_snow, random_centre
from wardroom.olympics.state import PUCK, Rink

SUGGESTED_HEX, SUGGESTED_FACING = 113, 1
"""From here, with the puck aboard, straight ahead is a goal."""


def ask_for_places(rink: Rink) -> None:
    for ship in rink.lineup:
        if not ship.hex:
            rink.ask("place", ship.name, default=placement(SUGGESTED_HEX, SUGGESTED_FACING))


def lay_out_rink(rink: Rink) -> None:
    """A puck that nobody placed falls like a snowball's centre."""
    if not rink.puck.hex:
        rolls = []

        def die(sides: int) -> int:
            rolls.append(rink.roll("place", PUCK, sides))
            return rolls[-1]

        rink.puck.hex = random_centre(rink, die)
        rink.tell("puck-placed", hex=rink.puck.hex, rolls=tuple(rolls))
    if rink.setup.snow:
        lay_snow(rink, rink.setup.snow)


@cache
def _along_the_wall() -> tuple[Order, ...]:
    return tuple(placement(at, facing) for at in EDGE for facing in range(6))


def _check(rink: Rink, _: Decision, name: str, order: Order) -> None:
    at, _facing, puck = order.args
    rink.setup.check_start(at)
    if puck and rink.puck.hex not in (0, puck):
        raise IllegalOrder(f"The settings put the puck in {label(rink.puck.hex)} already.", "8.1")


def _resolve(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    ship = rink.ships[name]
    ship.hex, ship.facing, puck = order.args
    rink.puck.hex = puck or rink.puck.hex
    rink.tell("place", unit=name, hex=ship.hex, facing=ship.facing)


PLACE = Question[Rink](
    name="place",
    verbs=frozenset({"place"}),
    prompt=lambda rink, _, name: f"Place {name} against the wall, with any facing.",
    legal=lambda *_: _along_the_wall(),
    check=_check,
    resolve=_resolve,
    spread=True,
)
