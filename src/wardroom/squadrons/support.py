"""Rules 2.5 and 2.7: repairs and reinforcements on one's own turn."""

from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.squadrons import hands, orders
from wardroom.squadrons.state import Battle

VERBS = frozenset({"repair", "extinguish", "reinforce"})


def conceivable(battle: Battle) -> Iterator[tuple[str, Order]]:
    """What the player could do if it held the right card, with that card. All can see this much."""
    for name in battle.afloat(battle.player):
        if battle.ships[name].hits:
            yield "damage-control", orders.repair("repair", name)
        if battle.ships[name].fires:
            yield "damage-control", orders.repair("extinguish", name)
    if battle.reserve(battle.player) and not battle.setup.options.auto_reinforcements:
        yield "reinforcement", orders.REINFORCE


def supports(battle: Battle) -> list[Order]:
    hand = battle.hands[battle.player]
    if "damage-control" not in hand and "reinforcement" not in hand:
        return []
    return [order for card, order in conceivable(battle) if card in hand]


def check_support(battle: Battle, order: Order) -> None:
    seat = battle.player
    hands.check_holds(battle, seat, "reinforcement" if order.verb == "reinforce" else "damage-control")
    if any(order == possible for _, possible in conceivable(battle)):
        return
    if order.verb == "reinforce":
        raise IllegalOrder(f"{seat} has no ship left in reserve.", "2.7")
    (name,) = order.args
    if name not in battle.afloat(seat):
        raise IllegalOrder(f"{name} is not afloat in {seat}'s squadron.", "2.5")
    raise IllegalOrder(
        f"{name} has no {'hits to repair' if order.verb == 'repair' else 'fire to put out'}.", "2.5"
    )


def give_support(battle: Battle, order: Order) -> None:
    seat = battle.player
    if order.verb == "reinforce":
        hands.reinforce(battle, seat)
        return
    hands.play(battle, seat, "damage-control")
    (name,) = order.args
    hull = battle.ships[name]
    if order.verb == "extinguish":
        battle.ships[name] = hull._replace(fires=hull.fires[1:])
        battle.tell("extinguish", seat=seat, ship=name)
    else:
        mended = min(hull.hits, battle.setup.cards["damage-control"].hits)
        battle.ships[name] = hull._replace(hits=hull.hits - mended)
        battle.tell("repair", seat=seat, ship=name, amount=mended)
