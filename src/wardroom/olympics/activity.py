"""The step after movement, in which a ship may work its tractors and change its speed."""

from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics import puck, speed, tractors
from wardroom.olympics.hexes import distance
from wardroom.olympics.orders import DECELERATIONS, GRAB
from wardroom.olympics.state import Rink, Ship


def offer_activity(rink: Rink) -> None:
    for ship in rink.lineup:
        # Most impulses of a ship at rest hold no choice, and this quick test tells.
        may_act = ship.speed or ship.power.reserve_warp or distance(ship.hex, rink.puck.hex) <= tractors.REACH
        if not may_act or ship.tumble_end or ship.destroyed:
            continue
        if speed.can_decelerate(ship) or any(_activities(rink, ship)):
            rink.ask("activity", ship.name)


def _activities(rink: Rink, ship: Ship) -> Iterator[Order]:
    if rink.puck.held_by == ship.name:
        yield from puck.shots("release", ship)
    elif not tractors.grab_bar(rink, ship):
        yield GRAB
    if ship.power.reserve_warp:
        yield from speed.accelerations(rink, ship)
    if speed.can_decelerate(ship):
        yield from DECELERATIONS


def check_activity(rink: Rink, ship: Ship, order: Order) -> None:
    match order.verb:
        case "tractor":
            if bar := tractors.grab_bar(rink, ship):
                raise IllegalOrder(f"{ship.name} cannot tractor the puck: {bar}.", "tractors")
        case "release":
            if rink.puck.held_by != ship.name:
                raise IllegalOrder(f"{ship.name} does not hold the puck, so it cannot release it.", "8.4")
            puck.check_shot(ship, order)
        case "accelerate":
            speed.price_acceleration(rink, ship, *order.args)
        case "decelerate" if not speed.can_decelerate(ship):
            raise IllegalOrder(f"{ship.name} is stopped or stopping already.", "deceleration")


def _resolve(rink: Rink, decision: Decision) -> None:
    """After anything but a pass, the ship may do more."""
    name, order = decision.only_answer
    ship = rink.ships[name]
    match order.verb:
        case "pass":
            return
        case "tractor":
            tractors.grab(rink, ship)
        case "release":
            puck.shoot(rink, ship, order)
        case "accelerate":
            speed.accelerate(rink, ship, *order.args)
        case "decelerate":
            speed.decelerate(rink, ship, *order.args)
    if any(_activities(rink, ship)):
        rink.ask("activity", name)


def _prompt(rink: Rink, _: Decision, name: str) -> str:
    if rink.puck.held_by == name:
        return f"{name} holds the puck. It may shoot, or pass and skate on."
    if not tractors.grab_bar(rink, rink.ships[name]):
        return f"The puck is in reach. {name} may take hold of it, or pass and skate on."
    return f"{name} may change speed, or pass and skate on."


ACTIVITY = Question[Rink](
    name="activity",
    verbs=frozenset({"tractor", "release", "accelerate", "decelerate", "pass"}),
    prompt=_prompt,
    legal=lambda rink, _, name: [PASS, *_activities(rink, rink.ships[name])],
    check=lambda rink, _, name, order: check_activity(rink, rink.ships[name], order),
    resolve=_resolve,
)
