"""Tractors at the start of a turn: paying for links again, and rotation."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.hexes import ON_MAP, distance, neighbour
from wardroom.olympics.combat.seekers import step_seeker
from wardroom.olympics.movement.snow import bars_rotation
from wardroom.olympics.movement.travel import travel
from wardroom.olympics.state import PUCK, Rink, Ship, in_words
from wardroom.olympics.text import orders
from wardroom.olympics.tractors import beams
from wardroom.olympics.tractors.links import REACH, break_strained_links, group_of, held_by
from wardroom.olympics.tractors.puck import break_link_in_snow, step_puck

ROTATION_STRENGTH = 3


def renew_links(rink: Rink, ship: Ship) -> None:
    """Rule 8.4: a link left unpaid at energy allocation is a release at speed 0. The puck is paid for first."""
    for target in held_by(rink, ship.name):
        cost = beams.price(rink, ship, target)
        paid = ship.power.tractor >= cost
        beams.set_grip(rink, ship.name, target, cost if paid else 0)
        if paid:
            beams.spend(ship, cost)
        else:
            beams.lose(rink, ship, target, "no energy was put in the tractor beam")


def _rotation_cost(rink: Rink, ship: Ship, target: str, direction: int) -> int:
    """The beam needs three effective points at the new range, above any negative tractor. What it has counts."""
    hexes = distance(ship.hex, neighbour(rink.hex_of(target), direction))
    strength = ROTATION_STRENGTH + (rink.ships[target].tractors.negative if target in rink.ships else 0)
    return max(0, strength * beams.beam_cost(hexes) - beams.grip(rink, ship.name, target))


def _why_not_rotate(
    rink: Rink, ship: Ship, target: str, direction: int, *, secrets: bool = True
) -> str | None:
    if target not in held_by(rink, ship.name):
        return "it does not hold it"
    unit = rink.puck if target == PUCK else rink.ship_or_seeker(target)
    to = neighbour(unit.hex, direction)
    if bars_rotation(rink, unit):
        what = "the puck" if target == PUCK else "it"
        return f"{what} is stuck in snow" if unit.motion.debt else f"{what} lies in snow or web"
    if to not in ON_MAP:
        return "the wall is in the way"
    if distance(ship.hex, to) > REACH:
        return "that is beyond the beam's reach of 3 hexes"
    if len(group_of(rink, ship)) > 2:
        return "it is linked to two or more ships"
    if secrets and ship.power.tractor + ship.battery < _rotation_cost(rink, ship, target, direction):
        return "it lacks the energy: the beam needs 3 points at range 0 or 1, 6 at range 2 and 9 at range 3"
    return None


def _rotations(rink: Rink, ship: Ship, *, secrets: bool = True) -> list[Order]:
    return [
        orders.rotation(target, direction)
        for target in held_by(rink, ship.name)
        for direction in range(6)
        if not _why_not_rotate(rink, ship, target, direction, secrets=secrets)
    ]


def offer_rotation(rink: Rink) -> None:
    if rink.puck.held_by or rink.links:
        for ship in reversed(rink.lineup):
            if _rotations(rink, ship, secrets=not rink.setup.contested):
                rink.ask("rotation", ship.name)


def check_rotation(rink: Rink, ship: Ship, order: Order) -> None:
    if order != PASS and (why_not := _why_not_rotate(rink, ship, *order.args)):
        what = in_words(order.args[0])
        raise IllegalOrder(f"{ship.name} cannot rotate {what} that way: {why_not}.", "tractors")


def _rotate(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    if order == PASS:
        return
    ship, (target, direction) = rink.ships[name], order.args
    cost = _rotation_cost(rink, ship, target, direction)
    beams.spend(ship, cost)
    beams.set_grip(rink, name, target, beams.grip(rink, name, target) + cost)
    rink.tell("rotate", unit=name, target=target, direction=direction)
    if target == PUCK:
        step_puck(rink, direction)
    elif target in rink.ships:
        travel(rink, rink.ships[target], direction)
    else:
        step_seeker(rink, rink.seekers[target], direction)
    break_link_in_snow(rink)
    break_strained_links(rink)


ROTATION = Question[Rink](
    name="rotation",
    verbs=frozenset({"rotate", "pass"}),
    prompt=lambda rink, _, name: (
        f"{name} may swing what it holds one hex on its beam before the turn starts."
    ),
    legal=lambda rink, _, name: [PASS, *_rotations(rink, rink.ships[name])],
    check=lambda rink, _, name, order: check_rotation(rink, rink.ships[name], order),
    resolve=_rotate,
)
