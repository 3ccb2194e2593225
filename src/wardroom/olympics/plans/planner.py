"""How a route and standing orders together answer a question, or wake the player."""

from collections.abc import Mapping
from typing import Any

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Briefing, Json
from wardroom.core.state import Alert
from wardroom.olympics.movement.step import LATE_TAC
from wardroom.olympics.plans.routes import next_step, stranded_action
from wardroom.olympics.state import Rink
from wardroom.olympics.text import orders
from wardroom.olympics.text.fire_orders import MOST_PARTS, Salvo, fire_order
from wardroom.olympics.text.standing import DEFAULT, SEEKERS, Standing

DAMAGE_OF_A_SHOT = 3


def follow(briefing: Briefing, plans: Mapping[str, Order]) -> tuple[Order | None, dict[str, Order]]:
    """The answer, or None to ask the player, and the plans that are left. Waking keeps the route."""
    left = dict(plans)
    route = plans.get("route")
    standing: Standing = plans["orders"].args[0] if "orders" in plans else DEFAULT
    if briefing.question in ("place", "energy") or any(wakes(standing, alert) for alert in briefing.alerts):
        return None, left
    if _has_shot_at_target(briefing, standing, route):
        return None, left
    if route and standing.grab and route.args[0] == orders.GRAB and briefing.glance()["puck"] == "ours":
        del left["route"]  # the standing order got there first, which must not spoil the route
        return follow(briefing, left | ({"route": orders.route(route.args[1:])} if route.args[1:] else {}))
    if route and (step := next_step(briefing, route)):
        del left["route"]
        return step[0], left | ({"route": step[1]} if step[1] else {})
    if order := _by_standing_order(briefing, standing):
        return order, left
    if briefing.default == orders.AHEAD:
        left.pop("route", None)
        return None, left
    must_ask = briefing.question == "auction" or (briefing.question == "bump" and briefing.about)
    return None if must_ask or not route else PASS, left


def alerts_of(rink: Rink, name: str) -> tuple[Alert, ...]:
    """With one for a route that has ended early. It is read from the journal, which an imagined game lacks."""
    alerts = rink.alerts.get(name, ())
    is_asked = rink.setup.has_contact and rink.pending and name in rink.pending[-1].unanswered
    action = stranded_action(rink, name) if is_asked else None
    was_grabbed_by_standing_order = action == orders.GRAB and rink.puck.held_by == name
    if action is None or was_grabbed_by_standing_order:
        return alerts
    return tuple(dict.fromkeys([("stranded", str(action)), *alerts]))


def wakes(standing: Standing, alert: tuple[Any, ...]) -> bool:
    kind, *facts = alert
    if kind in ("rival", "seeker"):
        _, before, now = facts
        hexes = getattr(standing, kind)
        return hexes is not None and now <= hexes < before
    if kind == LATE_TAC:
        return True
    if kind == "lost":
        return "reach" in standing.wake or "puck" in standing.wake
    return kind in standing.wake and not (kind == "reach" and standing.grab)


def _has_shot_at_target(briefing: Briefing, standing: Standing, route: Order | None) -> bool:
    """The biathlon's target is a seeker to wake for, unless the plans already say when to shoot it."""
    if briefing.question != "fire" or standing.seeker is None or not route or route.args[0].verb == "fire":
        return False
    if any(rule.target == orders.TARGET for rule in standing.fire):
        return False
    hexes = briefing.glance()["ranges"].get(orders.TARGET)
    if hexes is None or hexes > standing.seeker:
        return False
    return any(salvo.target == orders.TARGET for order in briefing.legal() for salvo in order.args)


def _by_standing_order(briefing: Briefing, standing: Standing) -> Order | None:
    match briefing.question:
        case "activity" if standing.grab and orders.GRAB in briefing.legal():
            puck = briefing.glance()["puck"]
            return orders.GRAB if puck == "loose" or (puck == "theirs" and standing.bid is not None) else None
        case "bump" if standing.bump:
            shots = briefing.legal()[1:]
            return shots[2 * len(shots) // 3 - 1]  # the fastest of the middle direction
        case "auction" if standing.bid is not None:
            bids = [order for order in briefing.legal() if order.args and order.args[0] <= standing.bid]
            return bids[-1] if bids else PASS
        case "reserve" if standing.reinforce:
            return briefing.legal()[-1]
        case "fire" if standing.fire or standing.defend:
            return _fire(briefing, standing)
    return None


def _fire(briefing: Briefing, standing: Standing) -> Order | None:
    glance = briefing.glance()
    ranges = glance["ranges"]
    threats = sorted(glance["threats"], key=ranges.__getitem__)
    shots = []
    for weapon, within, target in standing.fire:
        candidates = threats if target == SEEKERS else [target] if target else glance["rivals"]
        if near := [
            candidate for candidate in candidates if candidate in ranges and ranges[candidate] <= within
        ]:
            shots.append((weapon, sorted(near, key=ranges.__getitem__)))
    if not shots and not (standing.defend and threats and ranges[threats[0]] <= glance["defence_reach"]):
        return None
    ready = {(salvo.weapon, salvo.target): salvo.number for order in briefing.legal() for salvo in order.args}
    salvos = _defend(briefing, glance, threats, ready) if standing.defend else []
    for weapon, near in shots:
        salvos += [Salvo(weapon, None, unit) for unit in near if (weapon, unit) in ready][:1]
    return fire_order(salvos[:MOST_PARTS]) if salvos else None


def _defend(
    briefing: Briefing, glance: Json, threats: list[str], ready: Mapping[tuple[str, str], int | None]
) -> list[Salvo]:
    """Enough shots at each close seeker, from the lightest weapons that bear and have power.

    The frailest come first: two shots stop a whole drone, and take only a little off plasma.
    """
    salvos: list[Salvo] = []
    for seeker in sorted(threats, key=glance["toughness"].__getitem__):
        wanted = glance["toughness"][seeker] // DAMAGE_OF_A_SHOT + 1
        for weapon, within in glance["defences"]:
            if glance["ranges"][seeker] > within or len(salvos) == MOST_PARTS:
                continue
            for count in range(min(wanted, ready.get((weapon, seeker)) or 0), 0, -1):
                if briefing.allows(fire_order([*salvos, salvo := Salvo(weapon, count, seeker)])):
                    salvos.append(salvo)
                    wanted -= count
                    break
    return salvos
