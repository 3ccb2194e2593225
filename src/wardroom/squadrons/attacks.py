"""Rules 1.5, 1.6 and 2.4 to 2.6: attacks, the answers to them, and what they do."""

from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.words import one_of
from wardroom.squadrons import hands, orders
from wardroom.squadrons.broadside import reaches
from wardroom.squadrons.cards import ATTACKS, CRITICALS, REACTIONS, Card
from wardroom.squadrons.damage import hit, sink
from wardroom.squadrons.ranges import PLUNGE_SINKS, at_range
from wardroom.squadrons.state import Attack, Battle


def why_not_fire_from(battle: Battle, name: str, card: Card) -> str | None:
    """Why one of the player's ships afloat cannot fire this card, or None if it can."""
    if name in battle.fired:
        return "has fired in this turn already"
    if battle.ships[name].bridge:
        return "has a hit on its bridge, and cannot fire in this turn"
    if battle.setup.ships[name].calibre < card.calibre:
        return (
            f"has {battle.setup.ships[name].calibre}-inch guns, and that salvo needs {card.calibre} or more"
        )
    return None


def firers(battle: Battle, card: Card) -> list[str]:
    return [name for name in battle.afloat(battle.player) if not why_not_fire_from(battle, name, card)]


def out_of_range(battle: Battle, card: Card) -> bool:
    return not reaches(card, battle.range)


def targets(battle: Battle, card: Card) -> list[str]:
    if out_of_range(battle, card):
        return []
    hidden = (battle.player, *battle.smoke) if card.kind == "salvo" else (battle.player,)
    return [name for name, hull in battle.ships.items() if not hull.sunk and hull.seat not in hidden]


def attacks(battle: Battle) -> Iterator[Order]:
    hand = battle.hands[battle.player]
    criticals = (None, *(critical for critical in CRITICALS if critical in hand))
    for card in battle.setup.deck:
        if card.kind in ATTACKS and card.id in hand:
            enemies = targets(battle, card)
            for ship in firers(battle, card):
                for target in enemies:
                    for critical in criticals if card.kind == "salvo" else (None,):
                        yield orders.attack(card.id, ship, target, critical)


def check_attack(battle: Battle, attack: Attack) -> None:
    seat = battle.player
    hands.check_holds(battle, seat, attack.card, *filter(None, [attack.critical]))
    card = battle.setup.cards[attack.card]
    if card.kind not in ATTACKS:
        raise IllegalOrder(f"{card.id} is not a salvo or a torpedo.", "2.4")
    if attack.critical and (attack.critical not in CRITICALS or card.kind != "salvo"):
        raise IllegalOrder("Only a salvo takes a second card, and that is a critical: bridge or fire.", "2.6")
    if attack.ship not in battle.afloat(seat):
        raise IllegalOrder(f"{attack.ship} is not afloat in {seat}'s squadron.", "2.3")
    if why_not := why_not_fire_from(battle, attack.ship, card):
        rule = "2.3" if attack.ship in battle.fired else "2.6" if battle.ships[attack.ship].bridge else "2.4"
        raise IllegalOrder(f"{attack.ship} {why_not}.", rule)
    if out_of_range(battle, card):
        raise IllegalOrder("A torpedo cannot be used at long range.", "2.4")
    if attack.target not in targets(battle, card):
        hull = battle.ships.get(attack.target)
        if hull and not hull.sunk and hull.seat != seat:
            raise IllegalOrder(
                f"Smoke hides {hull.seat}'s squadron from salvos for the rest of this turn.", "2.5"
            )
        raise IllegalOrder(f"{attack.target} is not an enemy ship afloat.", "2.3")


def declare(battle: Battle, attack: Attack) -> None:
    hands.play(battle, battle.player, attack.card, *filter(None, [attack.critical]))
    battle.fired += (attack.ship,)
    battle.attack = attack
    battle.tell(
        "attack",
        seat=battle.player,
        **attack._asdict(),
        amount=hits_of(battle, attack.card),
        range=battle.range,
    )


def hits_of(battle: Battle, card: str) -> int:
    return at_range(battle.setup.cards[card].hits, battle.range)


def would_sink(battle: Battle, card: str, target: str) -> bool:
    hull = battle.ships[target]
    return hull.hits + hits_of(battle, card) >= hull.hit_points


def _other_ships(battle: Battle, attack: Attack) -> list[str]:
    return [name for name in battle.afloat(battle.ships[attack.target].seat) if name != attack.target]


def why_not_react(battle: Battle, attack: Attack, card: str) -> str | None:
    """Why this card cannot answer this attack, or None if it can."""
    if card not in REACTIONS:
        return "Only a reaction card can answer an attack."
    if card == "damage-control" and not attack.critical:
        return "This attack has no critical for damage control to cancel."
    if card == "confusion" and not _other_ships(battle, attack):
        return "Confusion needs another ship for the attack to fall on."
    return None


def reactions(battle: Battle, attack: Attack, seat: str) -> Iterator[Order]:
    for card in REACTIONS:
        if card in battle.hands[seat] and not why_not_react(battle, attack, card):
            for ship in _other_ships(battle, attack) if card == "confusion" else [None]:
                yield orders.reaction(card, ship)


def check_reaction(battle: Battle, attack: Attack, seat: str, order: Order) -> None:
    card, ship = order.args
    hands.check_holds(battle, seat, card)
    if why_not := why_not_react(battle, attack, card):
        raise IllegalOrder(why_not, "2.5")
    others = _other_ships(battle, attack)
    if card != "confusion" and ship:
        raise IllegalOrder("Only confusion names a ship.", "2.5")
    if card == "confusion" and ship not in others and (ship or len(others) > 1):
        raise IllegalOrder(f"Say on which other ship the attack falls: {one_of(others)}.", "2.5")


def resolve(battle: Battle, attack: Attack, answer: Order) -> None:
    """Rule 2.5: one reaction, after range has had its effect."""
    battle.attack = None
    hits, target, critical = hits_of(battle, attack.card), attack.target, attack.critical
    defender = battle.ships[target].seat
    if answer != PASS:
        card, ship = answer.args
        hands.play(battle, defender, card)
        if card == "evade":
            hits = max(0, hits - battle.setup.cards[card].hits)
        elif card == "dud":
            hits = 0
        elif card == "smoke":
            battle.smoke += (defender,)
        elif card == "confusion":
            target, battle.confused = ship or _other_ships(battle, attack)[0], True
        else:
            critical = None
        battle.tell("react", seat=defender, card=card, ship=target)
    if not hits:
        battle.tell("miss", ship=target)
        return
    hit(battle, target, hits, battle.player)
    if critical and not battle.ships[target].sunk:
        _take_critical(battle, target, critical)


def _take_critical(battle: Battle, name: str, critical: str) -> None:
    """Rule 2.6. Rule 1.6: at long range, 61 or more on d100 sinks the ship by plunging fire."""
    hull = battle.ships[name]
    battle.ships[name] = (
        hull._replace(bridge=True)
        if critical == "bridge"
        else hull._replace(fires=(*hull.fires, battle.player))
    )
    battle.tell("critical", ship=name, card=critical)
    if battle.range == "long":
        roll = battle.roll("plunge", "", sides=100)
        battle.tell("plunge", ship=name, roll=roll, sinks=roll >= PLUNGE_SINKS)
        if roll >= PLUNGE_SINKS:
            sink(battle, name)
