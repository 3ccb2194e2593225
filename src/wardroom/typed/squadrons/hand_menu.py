"""A Squadrons hand as a menu: a card, then its target, the ship that fires it, and any critical."""

from collections.abc import Sequence

from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.core.words import counted
from wardroom.squadrons import orders
from wardroom.squadrons.cards import ATTACKS
from wardroom.squadrons.shapes.view import HeldCard, View
from wardroom.squadrons.state import Attack
from wardroom.typed.menus import Choice, Menu, grouped


def hand_menu(view: View, legal: Sequence[Order]) -> Menu:
    return Menu("", [Choice(held["card"], _card(view, held, legal)) for held in view["hand"]])


def _card(view: View, held: HeldCard, legal: Sequence[Order]) -> str | Menu:
    card = held["card"]
    shots = [order for order in legal if order.verb in ATTACKS]
    choices = [
        *_targets(view, [order for order in shots if _shot(order).card == card]),
        *grouped(
            [order for order in shots if _shot(order).critical == card],
            lambda order: f"Add it to {_shot(order).card}",
            lambda group: Menu("At which ship?", _targets(view, group)),
        ),
        *(Choice(use["label"], use["order"]) for use in held["uses"]),
    ]
    if question_of(view)["name"] == "reaction" and len(choices) == 1:
        return choices[0].then
    if (discard := orders.discard([card])) in legal:
        choices.append(Choice("Discard it, and end the turn", discard))
    does = f" does {counted(held['hits'], 'hit')}." if held["hits"] is not None else ":"
    return Menu(f"{card}: {held['why_not']}" if held["why_not"] else card + does, choices)


def _targets(view: View, shots: list[Order]) -> list[Choice]:
    def label(order: Order) -> str:
        name = _shot(order).target
        hull = view["ships"][name]
        left, points = hull["hit_points"] - hull["hits"], view["fleet"][name]["points"]
        return f"Attack {hull['seat']}'s {name}: {counted(left, 'hit')} to sink, {counted(points, 'point')}"

    return grouped(shots, label, lambda group: _firers(view, group))


def _firers(view: View, shots: list[Order]) -> str | Menu:
    def label(order: Order) -> str:
        name = _shot(order).ship
        return f"{name}, {view['fleet'][name]['calibre']}-inch guns"

    return _unless_one(Menu("Which ship fires?", grouped(shots, label, _criticals)))


def _criticals(shots: list[Order]) -> str | Menu:
    choices = []
    for order in shots:
        critical = _shot(order).critical
        choices.append(Choice(f"With {critical}" if critical else "No", order))
    return _unless_one(Menu("Add a critical?", choices))


def _unless_one(menu: Menu) -> str | Menu:
    return menu.choices[0].then if len(menu.choices) == 1 else menu


def _shot(order: Order) -> Attack:
    return Attack(*order.args)
