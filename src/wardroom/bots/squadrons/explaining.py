"""An order in a player's words, and what it is good for."""

from wardroom.bots.squadrons import worth
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted
from wardroom.squadrons.cards import ATTACKS
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.ranges import at_range, range_of

_HEADINGS = {"close": "Turn toward the enemy", "medium": "Turn broadside", "long": "Turn away"}


def cards_in(view: Json, order: Order) -> list[str]:
    """The cards that an order takes from the hand."""
    implied = {"repair": "damage-control", "extinguish": "damage-control", "reinforce": "reinforcement"}
    if order.verb in implied:
        return [implied[order.verb]]
    return [each for each in order.args if each in view["cards"]]


def in_words(view: Json, order: Order) -> str:
    titles = [view["cards"][card]["title"] for card in cards_in(view, order)]
    if order.verb in ATTACKS:
        return f"Fire {' with '.join(titles)} from {order.args[1]} at {order.args[2]}"
    match order.verb:
        case "react":
            return f"Answer with {titles[0]}" + (f", onto {order.args[1]}" if order.args[1] else "")
        case "move":
            return f"{_HEADINGS[order.args[0]]}, spending {titles[0]}"
        case "repair":
            return f"Repair {order.args[0]}"
        case "extinguish":
            return f"Put out a fire on {order.args[0]}"
        case "discard":
            return f"Discard {all_of(titles)}"
        case "pass":
            return {"reaction": "Take the hit", "turn": "End the turn"}.get(
                view["question"]["name"], "Hold your course"
            )
    return order.capitalize()


def reason_for(view: Json, order: Order) -> str:
    if order.verb in ATTACKS:
        card, _, target, _ = order.args
        hits = at_range(view["cards"][card]["hits"], view["range"])
        return f"Unless it is answered, it {_harm(view, target, hits)}."
    if attack := view["attack"]:
        harm = _harm(view, attack["target"], attack["hits"])
        if order.verb == "react":
            return f"Left unanswered, this attack {harm}."
        if any(each["uses"] for each in view["hand"]):
            return f"This attack {harm}, but your cards are worth more later."
        return "None of your cards can answer this attack."
    match order.verb:
        case "move":
            return _reason_to_move(view, order.args[0])
        case "repair":
            hull = view["ships"][order.args[0]]
            return f"{order.args[0]} has lost {hull['hits']} of her {hull['hit_points']} hit points."
        case "extinguish":
            return f"The fire would go on damaging {order.args[0]}."
        case "reinforce":
            return "Another ship can fire another card in each turn."
        case "discard":
            return "Fresh cards promise more than these."
        case "break":
            return "Ending the battle now promises more than fighting on."
    return "No card in your hand gains more now than it is worth later."


def _harm(view: Json, target: str, hits: int) -> str:
    hull, points = view["ships"][target], view["fleet"][target]["points"]
    left = hull["hit_points"] - hull["hits"] - hits
    if left <= 0:
        return f"sinks {target}, who is worth {counted(points, 'point')}"
    if 2 * hull["hits"] < hull["hit_points"] <= 2 * (hull["hits"] + hits):
        return f"takes {target} to half strength, which gives up half of her {counted(points, 'point')}"
    return f"does {counted(hits, 'hit')} to {target}, and leaves her {counted(left, 'hit point')}"


def _reason_to_move(view: Json, posture: str) -> str:
    seat, (_, battle) = view["seat"], imagine(view, 0)
    distance = range_of((view["postures"] | {seat: posture}).values())
    rival = next(each for each in view["seats"] if each != seat)
    own, theirs = worth.volleys(battle, seat)[distance], worth.usual_volleys(battle, rival)[distance]
    return (
        f"At {distance} range your hand is good for about {counted(round(own), 'hit')}, "
        f"and an average one of {rival}'s for {round(theirs)}."
    )
