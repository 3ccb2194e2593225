"""An order in a player's words, and what it is good for."""

from wardroom.bots.squadrons import worth
from wardroom.bots.squadrons.pursuit import reasons
from wardroom.bots.squadrons.pursuit.judge import can_judge
from wardroom.core.orders import PASS, Order
from wardroom.core.shapes import question_of, seat_of
from wardroom.core.words import all_of, counted
from wardroom.squadrons.cards import ATTACKS
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.ranges import HEADINGS, at_range, range_of
from wardroom.squadrons.shapes.view import (
    View,
)
from wardroom.squadrons.state import Attack

_PASSES = {"reaction": "Take the hit", "turn": "End the turn", "counter": "Hold your course"}


def cards_in(view: View, order: Order) -> list[str]:
    """The cards that an order takes from the hand."""
    implied = {"repair": "damage-control", "extinguish": "damage-control", "reinforce": "reinforcement"}
    if order.verb in implied:
        return [implied[order.verb]]
    return [word for word in order.args if word in view["cards"]]


def in_words(view: View, order: Order) -> str:
    titles = [view["cards"][card]["title"] for card in cards_in(view, order)]
    match order.verb, *order.args:
        case "salvo" | "torpedo", _, ship, target, _:
            return f"Fire {' with '.join(titles)} from {ship} at {target}"
        case "react", _, decoy:
            return f"Answer with {titles[0]}" + (f", onto {decoy}" if decoy else "")
        case "move", posture, _:
            return f"{HEADINGS[posture]}, spending {titles[0]}"
        case "repair", ship:
            return f"Repair {ship}"
        case "extinguish", ship:
            return f"Put out a fire on {ship}"
        case "discard", *_:
            return f"Discard {all_of(titles)}"
        case "pass", *_:
            return _PASSES[question_of(view)["name"]]
    return order.capitalize()


def reason_for(view: View, order: Order) -> str:
    _, battle = imagine(view, 0)
    if not can_judge(battle) or battle.attack:
        return _plain_reason(view, order)
    if order.verb == "move":
        return reasons.reason_to_move(battle, order)
    if order == PASS:
        return reasons.reason_to_hold(battle)
    return _plain_reason(view, order) + reasons.against_moving(battle)


def _plain_reason(view: View, order: Order) -> str:
    if order.verb in ATTACKS:
        shot = Attack(*order.args)
        hits = at_range(view["cards"][shot.card]["hits"], view["range"])
        return f"Unless it is answered, it {_harm(view, shot.target, hits)}."
    if attack := view["attack"]:
        harm = _harm(view, attack["target"], attack["hits"])
        if order.verb == "react":
            return f"Left unanswered, this attack {harm}."
        if any(held["uses"] for held in view["hand"]):
            return f"This attack {harm}, but your cards are worth more later."
        return "None of your cards can answer this attack."
    match order.verb, *order.args:
        case "move", posture, _:
            return _reason_to_move(view, posture)
        case "repair", ship:
            hull = view["ships"][ship]
            return f"{ship} has lost {hull['hits']} of her {hull['hit_points']} hit points."
        case "extinguish", ship:
            return f"The fire would go on damaging {ship}."
        case "reinforce", *_:
            return "Another ship can fire another card in each turn."
        case "discard", *_:
            return "Fresh cards promise more than these."
        case "break", *_:
            return "Ending the battle now promises more than fighting on."
    return "No card in your hand gains more now than it is worth later."


def _harm(view: View, target: str, hits: int) -> str:
    hull, points = view["ships"][target], view["fleet"][target]["points"]
    left = hull["hit_points"] - hull["hits"] - hits
    if left <= 0:
        return f"sinks {target}, who is worth {counted(points, 'point')}"
    if 2 * hull["hits"] < hull["hit_points"] <= 2 * (hull["hits"] + hits):
        return f"takes {target} to half strength, which gives up half of her {counted(points, 'point')}"
    return f"does {counted(hits, 'hit')} to {target}, and leaves her {counted(left, 'hit point')}"


def _reason_to_move(view: View, posture: str) -> str:
    seat, (_, battle) = seat_of(view), imagine(view, 0)
    distance = range_of((view["postures"] | {seat: posture}).values())
    rival = next(other for other in view["seats"] if other != seat)
    own, theirs = worth.volleys(battle, seat)[distance], worth.usual_volleys(battle, rival)[distance]
    return (
        f"At {distance} range your hand is good for about {counted(round(own), 'hit')}, "
        f"and an average one of {rival}'s for {round(theirs)}."
    )
