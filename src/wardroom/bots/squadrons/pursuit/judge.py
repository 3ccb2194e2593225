"""The asked seat's orders, each with the chance of winning that the network gives it."""

from dataclasses import replace
from math import tanh
from typing import NamedTuple

from wardroom.bots.squadrons.pursuit import plays
from wardroom.bots.squadrons.pursuit.duel import NONE, OVER, Duel, cards_of, duel_of, names_of
from wardroom.bots.squadrons.pursuit.effects import foresee, spend
from wardroom.bots.squadrons.pursuit.features import features
from wardroom.bots.squadrons.pursuit.plays import Play, asked, list_plays, new_play, result
from wardroom.core.orders import PASS, Order
from wardroom.squadrons import editions, orders
from wardroom.squadrons.ranges import POSTURES
from wardroom.squadrons.state import Battle

_POSTURE_NAMES = {number: name for name, number in POSTURES.items()}


class Rated(NamedTuple):
    order: Order
    chance: float


def can_judge(battle: Battle) -> bool:
    return battle.setup.edition.name == editions.PURSUIT and len(battle.setup.seats) == 2


def rate_orders(battle: Battle) -> list[Rated]:
    """The likely orders, best first. It reads no hand but that of the seat that is asked."""
    duel = _asked_duel(battle)
    choices = list_plays(duel)
    outcomes = [after(duel, play) for play in choices]
    rated = [
        Rated(_order_of(battle, duel, play, outcome), chance)
        for play, outcome, chance in zip(choices, outcomes, _chances(outcomes, asked(duel)), strict=True)
    ]
    return sorted(rated, key=lambda option: -option.chance)


def chance_after(battle: Battle, order: Order) -> float:
    """For any legal order, likely or not."""
    duel = _asked_duel(battle)
    return _chances([after_order(battle, duel, order)], asked(duel))[0]


def after(duel: Duel, play: Play) -> Duel:
    outcome = replace(duel, sides=[side.copy() for side in duel.sides])
    foresee(outcome, play)
    return outcome


def after_order(battle: Battle, duel: Duel, order: Order) -> Duel:
    """`duel` is the battle as the asked seat sees it."""
    seat = asked(duel)
    card = {card.id: number for number, card in enumerate(cards_of(battle))} | {None: NONE}
    own = {name: number for number, name in enumerate(names_of(battle, seat))} | {None: NONE}
    match order.verb, *order.args:
        case "salvo" | "torpedo", fired, ship, target, critical:
            victim = names_of(battle, 1 - seat).index(target)
            play = new_play(plays.ATTACK, card[fired], own[ship], target=victim, critical=card[critical])
        case "react", answer, decoy:
            play = new_play(plays.REACT, card[answer], own[decoy])
        case "move", posture, spent:
            play = new_play(plays.MOVE, card[spent], posture=POSTURES[posture])
        case "repair", ship:
            play = new_play(plays.REPAIR, card["damage-control"], own[ship])
        case "extinguish", ship:
            play = new_play(plays.EXTINGUISH, card["damage-control"], own[ship])
        case "reinforce", *_:
            play = new_play(plays.REINFORCE, card["reinforcement"])
        case "break", *_:
            play = new_play(plays.BREAK_OFF)
        case _, *discards:
            duel = replace(duel, sides=[side.copy() for side in duel.sides])
            for discard in discards:
                spend(duel.sides[seat], card[discard])
            play = new_play(plays.HOLD)
    return after(duel, play)


def _asked_duel(battle: Battle) -> Duel:
    (seat,) = battle.pending[-1].units
    return duel_of(battle, seat)


def _chances(outcomes: list[Duel], seat: int) -> list[float]:
    """A game that has ended has its true result."""
    from wardroom.bots.squadrons.pursuit.network import log_odds  # Classic's bots start faster without NumPy

    odds = log_odds([features(outcome, seat) for outcome in outcomes])
    return [
        result(outcome, seat) if outcome.phase == OVER else (1 + tanh(guess / 2)) / 2
        for outcome, guess in zip(outcomes, odds, strict=True)
    ]


def _order_of(battle: Battle, duel: Duel, play: Play, outcome: Duel) -> Order:
    seat, cards = asked(duel), cards_of(battle)
    match play.verb:
        case plays.ATTACK:
            ship, target = names_of(battle, seat)[play.ship], names_of(battle, 1 - seat)[play.target]
            critical = None if play.critical == NONE else cards[play.critical].id
            return orders.attack(cards[play.card].id, ship, target, critical)
        case plays.REACT:
            decoy = None if play.ship == NONE else names_of(battle, seat)[play.ship]
            return orders.reaction(cards[play.card].id, decoy)
        case plays.MOVE:
            return orders.move(_POSTURE_NAMES[play.posture], cards[play.card].id)
        case plays.REPAIR:
            return orders.repair("repair", names_of(battle, seat)[play.ship])
        case plays.EXTINGUISH:
            return orders.repair("extinguish", names_of(battle, seat)[play.ship])
        case plays.REINFORCE:
            return orders.REINFORCE
        case plays.BREAK_OFF:
            return orders.BREAK_OFF
    if not play.discards:
        return PASS
    counts = zip(cards, duel.sides[seat].hand, outcome.sides[seat].hand, strict=True)
    return orders.discard([card.id for card, held, kept in counts for _ in range(held - kept)])
