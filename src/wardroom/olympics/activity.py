"""The step after movement, in which all ships at once may work tractors and other systems, and change speed."""

from collections.abc import Iterator, Sequence
from functools import cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat import fire_control
from wardroom.olympics.movement import speed
from wardroom.olympics.state import PUCK, Rink, Ship, in_words
from wardroom.olympics.systems.catalog import system_of, system_verbs, systems_of, systems_with
from wardroom.olympics.text import orders
from wardroom.olympics.tractors import beams, puck
from wardroom.olympics.tractors.auctions import open_auction
from wardroom.olympics.tractors.links import REACH, held_by, holders_of, unlink


def offer_activity(rink: Rink, ships: Sequence[Ship] | None = None) -> None:
    names: tuple[str, ...] = ()
    for ship in rink.lineup if ships is None else ships:
        if ship.fire_control_due and ship.fire_control_due <= rink.now and ship.in_play:
            fire_control.finish_warming_up(rink, ship)
        if ship.motion.tumble_end or not ship.in_play:
            continue
        # Most impulses of a lone ship at rest hold no choice, and this quick test tells.
        may_act = (
            ship.speed
            or ship.power.reserve_warp
            or rink.setup.has_contact
            or distance(ship.hex, rink.puck.hex) <= REACH
        )
        if may_act and _has_choice(rink, ship):
            names += (ship.name,)
    if names:
        rink.ask("activity", *names)


def _has_choice(rink: Rink, ship: Ship) -> bool:
    """Whether the ship has an order to give. Among rivals it goes by public facts, so being asked tells no secret."""
    if speed.can_decelerate(ship):
        return True
    if not rink.setup.contested:
        return any(_activities(rink, ship))
    if speed.might_accelerate(rink, ship) or held_by(rink, ship.name):
        return True
    if holders_of(rink, ship.name) and rink.is_ship(ship.name):
        return True
    for system in systems_with("might_act", ship.sheet):
        if system.might_act(rink, ship):
            return True
    targets = PUCK, *beams.within_reach(rink, ship)
    return any(not beams.why_not_reach(rink, ship, target) for target in targets)


def _activities(rink: Rink, ship: Ship) -> Iterator[Order]:
    if rink.puck.held_by == ship.name:
        yield from puck.shots("release", ship.aim, abs(ship.speed))
    elif distance(ship.hex, rink.puck.hex) <= REACH and not beams.why_not_tractor(rink, ship, PUCK):
        yield orders.GRAB
    if rink.setup.has_contact:
        yield from _contact_activities(rink, ship)
    elif not ship.fire_control:
        yield from _system_activities(rink, ship)
    if ship.power.reserve_warp:
        yield from speed.accelerations(rink, ship)
    if speed.can_decelerate(ship):
        yield from speed.decelerations(rink)


def _contact_activities(rink: Rink, ship: Ship) -> list[Order]:
    found = [
        orders.tractor(target)
        for target in beams.within_reach(rink, ship)
        if not beams.why_not_tractor(rink, ship, target)
    ]
    if rink.links:
        found += [orders.release(link.target) for link in rink.links if link.holder == ship.name]
        if not _why_not_resist(rink, ship):
            found.append(orders.RESIST)
    return found + _system_activities(rink, ship)


def _system_activities(rink: Rink, ship: Ship) -> list[Order]:
    found = []
    for system in systems_with("might_act", ship.sheet):
        if (rink.setup.has_contact or not system.needs_contact) and system.might_act(rink, ship):
            for order in dict.fromkeys(system.ideas(rink, ship)):
                if not system.why_not(rink, ship, order):
                    found.append(order)
    return found


def _why_not_use_system(rink: Rink, ship: Ship, order: Order) -> str | None:
    system = system_of(order)
    if system not in systems_of(ship.sheet):
        return f"it has no {system.name if system.name.isupper() else system.name.lower()}"
    if system.needs_contact and not rink.setup.has_contact:
        return "alone on the rink it has no use for that. Add a rival, the biathlon or `craft-points: half`"
    return system.why_not(rink, ship, order)


def _why_not_resist(rink: Rink, ship: Ship) -> str | None:
    if not holders_of(rink, ship.name):
        return "no beam holds it"
    return "it has no tractor energy or battery power" if ship.power.tractor + ship.battery < POINT else None


def check_activity(rink: Rink, ship: Ship, order: Order) -> None:
    target = order.args[0] if order.args else ""
    match order.verb:
        case "tractor" if why_not := beams.why_not_tractor(rink, ship, target):
            raise IllegalOrder(f"{ship.name} cannot tractor {in_words(target)}: {why_not}.", "tractors")
        case "release" if len(order.args) == 2:
            if rink.puck.held_by != ship.name:
                raise IllegalOrder(f"{ship.name} does not hold the puck, so it cannot release it.", "8.4")
            puck.check_shot(ship.name, ship.aim, abs(ship.speed), order)
        case "release" if target not in held_by(rink, ship.name):
            raise IllegalOrder(f"{ship.name} does not hold {target}.", "tractors")
        case "resist" if why_not := _why_not_resist(rink, ship):
            raise IllegalOrder(f"{ship.name} cannot resist: {why_not}.", "auctions")
        case verb if verb in system_verbs() and (why_not := _why_not_use_system(rink, ship, order)):
            raise IllegalOrder(f"{ship.name} cannot {order}: {why_not}.", system_of(order).rule)
        case "accelerate":
            speed.price_acceleration(rink, ship, *order.args)
        case "decelerate":
            speed.check_deceleration(rink, ship, order)


def _resolve(rink: Rink, decision: Decision) -> None:
    """Beams are let go, then systems act, then beams take hold. Those that acted or were caught may then do more."""
    acts = [(rink.ships[name], order) for name in decision.units if (order := decision.answers[name]) != PASS]
    if not acts:
        return
    for ship, order in acts:
        match order.verb:
            case "release" if len(order.args) == 2:
                puck.shoot(rink, ship, order)
            case "release":
                unlink(rink, next(link for link in rink.links if link[:2] == (ship.name, *order.args)), None)
            case "resist":
                beams.spend(ship, POINT)
                ship.tractors.negative += 1
            case "accelerate":
                speed.accelerate(rink, ship, *order.args)
            case "decelerate":
                speed.decelerate(rink, ship, *order.args)
    for ship, order in acts:
        if order.verb in system_verbs() and _still_stands(
            rink, ship, order, _why_not_use_system(rink, ship, order)
        ):
            system_of(order).act(rink, ship, order)
    claims: dict[str, list[str]] = {}
    for ship, order in acts:
        if order.verb == "tractor" and _still_stands(
            rink, ship, order, beams.why_not_tractor(rink, ship, *order.args)
        ):
            (target,) = order.args
            beams.spend(ship, beams.price(rink, ship, target))
            claims.setdefault(target, []).append(ship.name)
    auctions = [
        (ship.name, [holder])
        for ship, order in acts
        if order == orders.RESIST
        for holder in holders_of(rink, ship.name)
    ]
    for target, claimants in claims.items():
        auctions += _settle(rink, target, claimants)
    involved = {ship.name for ship, _ in acts} | claims.keys()
    offer_activity(rink, [ship for ship in rink.lineup if ship.name in involved])
    for target, bidders in reversed(auctions):
        open_auction(rink, target, bidders)


def _still_stands(rink: Rink, ship: Ship, order: Order, why_not: str | None) -> bool:
    """Ours: an order that another of the same round has made impossible costs nothing."""
    if why_not:
        rink.tell_seat(ship.seat, "forestalled", unit=ship.name, order=str(order), cause=why_not)
    return not why_not


def _disguise(order: Order) -> Order | None:
    return system_of(order).disguise(order) if order.verb in system_verbs() else order


def _settle(rink: Rink, target: str, claimants: list[str]) -> list[tuple[str, list[str]]]:
    """Give the target to a claim that nobody contests. Gives the auctions that the others need (rule 8.5)."""
    if rink.is_ship(target):
        friends = [name for name in claimants if rink.ships[name].seat == rink.ships[target].seat]
        auctions = [(target, [name]) for name in claimants if name not in friends]
    else:
        beams_on_it = holders_of(rink, target) + claimants
        friends, auctions = (claimants, []) if len(beams_on_it) == 1 else ([], [(target, beams_on_it)])
    for name in friends:
        beams.take_hold(rink, rink.ships[name], target, beams.price(rink, rink.ships[name], target))
    return auctions


def _prompt(rink: Rink, _: Decision, name: str) -> str:
    if rink.ships[name].sheet.craft:
        return f"{name} may land, or pass and fly on."
    if rink.puck.held_by == name:
        return f"{name} holds the puck. It may shoot, or pass and skate on."
    if not beams.why_not_tractor(rink, rink.ships[name], PUCK):
        return f"The puck is in reach. {name} may take hold of it, or pass and skate on."
    choices = "use its systems or change speed" if rink.setup.has_contact else "change speed"
    return f"{name} may {choices}, or pass and skate on."


@cache
def question() -> Question[Rink]:
    """Made when it is first needed, since it takes the verbs of every system."""
    return Question[Rink](
        name="activity",
        verbs=system_verbs() | {"tractor", "release", "resist", "accelerate", "decelerate", "pass"},
        prompt=_prompt,
        legal=lambda rink, _, name: [PASS, *_activities(rink, rink.ships[name])],
        check=lambda rink, _, name, order: check_activity(rink, rink.ships[name], order),
        resolve=_resolve,
        disguise=_disguise,
    )
