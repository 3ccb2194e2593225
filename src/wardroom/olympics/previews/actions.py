"""Everything that a ship's systems could do now, each with its choices or the reason why not."""

from collections.abc import Callable, Iterator

from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.core.shapes import OpenQuestion
from wardroom.core.words import all_of
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import label, read_hex
from wardroom.olympics.combat.gunnery import Gunnery, why_not_fire
from wardroom.olympics.energy.plot import hexes_in
from wardroom.olympics.previews.reasons import reason_for
from wardroom.olympics.previews.weapon_offers import offers_with
from wardroom.olympics.shapes.previews import ActionField, ActionList, ActionVerdict, WorkedOutAction
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import system_of, systems_of
from wardroom.olympics.systems.offers import Field, Offer, Values
from wardroom.olympics.text.orders import AHEAD
from wardroom.olympics.view.imagine import imagine

QUESTIONS = ("move", "activity", "fire")


def preview_actions(view: View, arguments: Json) -> ActionList | WorkedOutAction:
    """With `action` and `values`, it works out that one action in place of the list."""
    question = view["question"]
    if not question or question["name"] not in QUESTIONS:
        raise WardroomError(
            "Systems are used during the impulses, when it is your turn to move, act or fire."
        )
    rules, rink = imagine(view, 0)
    ship = rink.ships[question["unit"]]
    read_order = rules.notation.read_order
    offers = {
        f"{offer.name}/{offer.target or ''}": (group, offer)
        for group, offer in (_offers(rink, ship) if rink.setup.has_contact else ())
    }
    if (wanted := arguments.get("action")) is None:
        return {
            "actions": [
                {
                    "id": key,
                    "group": group,
                    "name": offer.name,
                    "about": offer.about,
                    "target": offer.target,
                    "prominent": offer.prominent,
                    "fields": [_describe_field(field) for field in offer.fields],
                    **_verdict(
                        rink, ship, question, read_order(offer.written(offer.defaults)), offer.why_not
                    ),
                }
                for key, (group, offer) in offers.items()
            ]
        }
    if not isinstance(wanted, str) or wanted not in offers:
        raise MalformedOrder("`action` is the `id` of one of the ship's actions.")
    return _worked_out(rink, ship, question, offers[wanted][1], arguments.get("values", {}), read_order)


def _describe_field(field: Field) -> ActionField:
    options = [list(option) for option in field.options]
    return {
        "name": field.name,
        "label": field.label,
        "kind": field.kind,
        "default": field.default,
        "options": options,
    }


def _offers(rink: Rink, ship: Ship) -> Iterator[tuple[str, Offer]]:
    for weapon in dict.fromkeys(map(ship.sheet.weapon_of, ship.guns)):
        yield from ((weapon.name, offer) for offer in offers_with(weapon, rink, ship))
    for system in sorted(systems_of(ship.sheet), key=lambda system: not system.mounted):
        yield from ((system.name, offer) for offer in system.offers(rink, ship))


def _worked_out(
    rink: Rink,
    ship: Ship,
    question: OpenQuestion,
    offer: Offer,
    given: object,
    read_order: Callable[[str], Order],
) -> WorkedOutAction:
    values = _read_values(offer, given)
    verdict = _verdict(rink, ship, question, read_order(offer.written(values)), offer.why_not)
    return {
        **verdict,
        "marks": sorted(map(label, offer.marks(values))),
        "hexes": sorted(map(label, offer.hexes(values))),
        "forecast": "" if verdict["why_not"] else offer.forecast(values),
    }


def _read_values(offer: Offer, given: object) -> Values:
    values = offer.defaults
    if not isinstance(given, dict) or not given.keys() <= values.keys():
        raise MalformedOrder(
            f"`values` may hold only this action's fields: {all_of(values) or 'it has none'}."
        )
    for field in offer.fields:
        value = given.get(field.name, field.default)
        if field.kind == "hex" and isinstance(value, str):
            value = label(read_hex(value))
        elif not any(value == option for option, _ in field.options):
            raise MalformedOrder(f"The value of `{field.name}` must be one of its options, as text.")
        values[field.name] = value
    return values


def _verdict(
    rink: Rink, ship: Ship, question: OpenQuestion, order: Order, why_not: str | None
) -> ActionVerdict:
    """`moves_first` is how many of a route's moves must stand ahead of the order. It is judged as things are now."""
    is_late = question["name"] == "fire" and order.verb != "fire"
    moves_first = int(question["default"] == AHEAD)
    why_not = why_not or _why_not(rink, ship, order)
    if is_late and rink.impulse == IMPULSES:
        why_not = why_not or "it is too late in this turn"
    elif is_late:
        plot = ship.power.plot
        moves_first = hexes_in(plot, rink.impulse + 1) - hexes_in(plot, rink.impulse + 2)
    return {
        "order": str(order),
        "why_not": why_not and reason_for(why_not),
        "rule": "fire" if order.verb == "fire" else system_of(order).rule,
        "moves_first": moves_first,
        "next_impulse": is_late,
    }


def _why_not(rink: Rink, ship: Ship, order: Order) -> str | None:
    if order.verb != "fire":
        return "it is tumbling" if ship.motion.tumble_end else system_of(order).why_not(rink, ship, order)
    gunnery, (salvo,) = Gunnery(rink, ship), order.args
    reasons = gunnery.add(salvo)
    return why_not_fire(rink, ship) or (reasons[0] if len(gunnery.firings) < salvo.number else None)
