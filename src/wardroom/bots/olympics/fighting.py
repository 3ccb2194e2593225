"""How `greedy` gets in its rivals' way, and keeps them out of its own."""

from collections.abc import Sequence

from wardroom.core.orders import PASS, Order
from wardroom.olympics.checks import CHECK_HARM
from wardroom.olympics.fire_orders import ALL, fire_order
from wardroom.olympics.hexes import distance
from wardroom.olympics.plans.planner import SHOTS_AT_A_SEEKER
from wardroom.olympics.plans.standing import FireRule, Standing, standing_order
from wardroom.olympics.previews.shots import broadside
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.weapons.rack import SYSTEM as DRONES

SPEED = 16
"""In a tie-break."""
DRONE_RANGE = 8
LIKELY = 0.5

# It looks up when a rival or the puck comes near. Point-blank shots, drones and bids need no thought.
RACING = standing_order(
    Standing(rival=4, wake=("reach", "puck"), fire=(FireRule(ALL, 2, ""),), defend=True, bid=99)
)
BRAWLING = standing_order(
    Standing(rival=8, fire=(FireRule(ALL, 3, ""),), defend=True, bid=99, reinforce=True)
)


def highest_bid(legal: Sequence[Order]) -> Order:
    """It bids only for the puck or its own freedom, and a winner pays no more than it has to."""
    return max(legal, key=lambda order: order.args)


def rivals(rink: Rink, ship: Ship) -> list[Ship]:
    """Nearest first."""
    others = [each for each in rink.lineup if each.seat != ship.seat and each.in_play]
    return sorted(others, key=lambda each: distance(ship.hex, each.hex))


def shots(rink: Rink, ship: Ship) -> list[Order]:
    """Everything at the rival likeliest to be checked, if a check is likely or would free the puck."""
    worth = []
    for rival in rivals(rink, ship):
        effect = broadside(rink, ship, rival)
        carries = rink.puck.held_by == rival.name and not rink.gloves
        if effect["guarded"] >= LIKELY or (carries and effect["expected"] >= CHECK_HARM):
            worth.append((carries, effect["guarded"], effect["order"]))
    return [max(worth)[-1]] if worth else []


def under_threat(rink: Rink, ship: Ship, legal: Sequence[Order]) -> Order | None:
    """The fire order with a drone close by: the lightest weapons that bear on it."""
    reach = max((within for _, within in ship.sheet.defences), default=0)
    for seeker in rink.seekers.values():
        if seeker.target == ship.name and distance(ship.hex, seeker.hex) <= reach:
            for weapon, _ in ship.sheet.defences:
                for order in legal[1:]:
                    if (salvo := order.args[0]).weapon == weapon and salvo.target == seeker.name:
                        return fire_order([salvo._replace(number=min(salvo.number, SHOTS_AT_A_SEEKER))])
            return PASS
    return None


def launches(rink: Rink, ship: Ship) -> list[Order]:
    """Every drone that is ready, so that they arrive together: at the carrier if it is near, or the nearest."""
    near = [each.name for each in rivals(rink, ship) if distance(ship.hex, each.hex) <= DRONE_RANGE]
    if not near:
        return []
    target = next((each for each in near if each == rink.puck.held_by), near[0])
    trial, orders = rink.copy(), []
    while not DRONES.bar(trial, trial.ships[ship.name], order := DRONES.launching(target)):
        DRONES.act(trial, trial.ships[ship.name], order)
        orders.append(order)
    return orders
