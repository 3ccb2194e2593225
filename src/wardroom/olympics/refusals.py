"""Why an order does not belong where it was given."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.olympics import activity
from wardroom.olympics.board.chart import write_moment
from wardroom.olympics.combat.gunnery import lay_guns
from wardroom.olympics.movement.maneuvers import VERBS, check_maneuver, is_due
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.rotation import check_rotation

_WHEN = {
    "place": ("A ship is placed once, on 0.00, and only if its `ship:` line gives no hex.", "1.2"),
    "energy": ("Energy is allocated once a turn, on impulse 00.", "2.1"),
    "rotate": ("The puck can be rotated once a turn, on impulse 00, by the ship that holds it.", "tractors"),
    "bump": ("A ship can bump the puck only as it enters the hex where the puck lies loose.", "8.2"),
    "bid": ("A bid belongs in a tractor auction.", "auctions"),
    "reinforce": (
        "Batteries reinforce a shield only against a hit that gets past its reinforcement.",
        "shields",
    ),
}
_FIRST = {
    "place": ("must be placed first, such as with `place 0113 B`", "1.2"),
    "energy": ("must allocate its energy first, such as with `energy speed 20`", "2.1"),
}


def why_not(rink: Rink, name: str, order: Order) -> IllegalOrder:
    """For an order that the open question does not take, or that no question of its moment took."""
    ship = rink.ships.get(name)
    if ship is None or (ship.mother and not ship.in_play):
        return IllegalOrder(
            f"{name} is not a shuttle or fighter on the rink with a pilot, so it takes no orders.", "craft"
        )
    moment = write_moment(rink.turn, rink.impulse)
    question = rink.pending[-1].question if rink.pending else None
    if not ship.in_play and not ship.destroyed:
        return IllegalOrder(f"{name} is out of the tie-break, and takes no more orders.", "9.4")
    if ship.destroyed:
        return IllegalOrder(f"{name} has been destroyed, and takes no more orders.", "internals")
    if question in _FIRST:
        return IllegalOrder(f"{name} {_FIRST[question][0]}.", _FIRST[question][1])
    if order.verb not in ("place", "energy") and _tumbled(rink, ship):
        return IllegalOrder(f"{name} is tumbling on {moment}, and can do nothing until that ends.", "4.3")
    if question == "auction":
        return IllegalOrder(f"{name} must first bid in the tractor auction, or pass.", "auctions")
    if order.verb == "route" and question == "bump":
        return IllegalOrder(f"{name} must first bump the puck that it knocked loose, or pass.", "9.3")
    if order.verb == "route" and question == "fire":
        return IllegalOrder(f"{name} has a shot at the target. It must first fire, or pass.", "7.7")
    if order.verb == "route":
        return IllegalOrder(f"{name} has a move to make now, so its route must begin with one.", "routes")
    if question and order.verb in VERBS:
        return IllegalOrder(
            f"{name} is not moving at this step. `route {order}` does it on the next move.", "2.2"
        )
    try:
        if order.verb == "rotate" and not rink.impulse:
            check_rotation(rink, ship, order)
        elif order.verb == "fire" and rink.impulse:
            lay_guns(rink, ship, order.args)
        elif order.verb in activity.question().verbs and rink.impulse:
            activity.check_activity(rink, ship, order)
        elif order.verb in VERBS and not is_due(rink, ship):
            check_maneuver(rink, ship, order)
    except IllegalOrder as refusal:
        return refusal
    if question and rink.impulse and order.verb in ("fire", *activity.question().verbs):
        return IllegalOrder(
            f"{name} is asked something else now. `route {order}` does it at its own step.", "2.2"
        )
    if order.verb in _WHEN:
        return IllegalOrder(
            f"{name} cannot do that on {moment}. {_WHEN[order.verb][0]}", _WHEN[order.verb][1]
        )
    if order.verb in VERBS:
        return IllegalOrder(
            f"{name} has no maneuver left on {moment}. A ship makes one an impulse at most.", "2.2"
        )
    return IllegalOrder(
        f"{name} cannot do that now. `{order}` comes after movement, on impulses 01 to 32.", "2.2"
    )


def _tumbled(rink: Rink, ship: Ship) -> bool:
    """Whether it is tumbling, or was until the end of this impulse."""
    return bool(ship.motion.tumble_end) or ("tumble", ship.name) in rink.dice.thrown
