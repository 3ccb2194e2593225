"""Why to move, or to hold one's course or cards, in Pursuit. The network decides, and these are the facts behind it."""

from wardroom.bots.squadrons import worth
from wardroom.bots.squadrons.pursuit.judge import rate_orders
from wardroom.core.orders import Order
from wardroom.core.words import counted
from wardroom.squadrons.broadside import Broadside, broadside
from wardroom.squadrons.cards import ATTACKS
from wardroom.squadrons.ranges import POSTURES, TURNS_TO_BREAK_OFF, range_of
from wardroom.squadrons.state import Battle


def reason_to_move(battle: Battle, order: Order) -> str:
    posture, _card = order.args
    return _gain_from(battle, posture) + _compared(battle, "Holding your course", moving=False)


def _gain_from(battle: Battle, posture: str) -> str:
    seat, rival = _seats(battle)
    distance = range_of((posture, battle.postures[rival]))
    here, there = broadside(battle, seat, battle.range), broadside(battle, seat, distance)
    ahead, theirs = worth.lead(battle, seat), f"{rival} holds {counted(len(battle.hands[rival]), 'card')}"
    if distance == battle.range:
        return f"The range stays {distance}, but this changes the ranges that {rival} can reach in one move."
    if battle.range == "long" and ahead < 0:
        return f"{rival} is ahead, and could break off if the range stayed long."
    if there.plunges:
        criticals = counted(there.plunges, "critical")
        return f"You can fire {criticals}, and at long range {worth.PLUNGE_ODDS:.0%} of those that hit sink the ship."
    if distance == "long" and ahead > 0:
        return (
            f"You lead by {ahead:g}. Long range halves {rival}'s hits, "
            f"and after {TURNS_TO_BREAK_OFF} turns there you can break off."
        )
    if POSTURES[distance] < POSTURES[battle.range]:
        return f"At {distance} range your hand can do {_hits(there)}, against {here.hits} here, and {theirs}."
    return f"At {distance} range attacks do less. {theirs}, and your own hand can do {_hits(here)} here."


def reason_to_hold(battle: Battle) -> str:
    """For a pass, on one's own turn or in answer to a move."""
    return _gain_from_holding(battle) + against_moving(battle)


def _gain_from_holding(battle: Battle) -> str:
    seat, _rival = _seats(battle)
    here = broadside(battle, seat, battle.range)
    if seat != battle.player:
        return f"A counter-move's card is not replaced, and at {battle.range} range your hand can do {_hits(here)}."
    if not any(option.order.verb in ATTACKS for option in rate_orders(battle)):
        return "You have nothing to fire now, so keep your cards."
    if battle.setup.options.movement and battle.range != "close":
        close = broadside(battle, seat, "close")
        return f"Save up: at close range your hand can do {_hits(close)}, against {here.hits} here."
    return "Your cards promise more in a later broadside than they do now."


def _hits(fire: Broadside) -> str:
    return counted(fire.hits, "hit")


def against_moving(battle: Battle) -> str:
    """A sentence to add to the reason for any other order, if the seat could move instead."""
    return _compared(battle, "With a change of heading instead", moving=True)


def _compared(battle: Battle, opening: str, *, moving: bool) -> str:
    chances = [option.chance for option in rate_orders(battle) if (option.order.verb == "move") == moving]
    return f" {opening}, your chance would be {max(chances):.0%}." if chances else ""


def _seats(battle: Battle) -> tuple[str, str]:
    """The one that is asked, and its rival."""
    (seat,) = battle.pending[-1].units
    (rival,) = (other for other in battle.setup.seats if other != seat)
    return seat, rival
