"""What a costly order in a battle missed, in a sentence that leaves the better order to be found."""

from wardroom.bots.review.shapes import Missed
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.squadrons.cards import ATTACKS
from wardroom.squadrons.shapes.view import View
from wardroom.squadrons.state import Attack

_CHANCES = {
    "react": "the chance to answer an attack",
    "repair": "a repair",
    "extinguish": "the chance to put out a fire",
    "reinforce": "the chance to call up a reinforcement",
    "discard": "the chance to change weak cards for fresh ones",
}


def explain(view: View, better: Order, played: Order) -> Missed:
    verbs = better.verb, played.verb
    if "break" in verbs:
        stayed = "You fought on, when breaking off promised more."
        left = "You broke off, when fighting on promised more."
        return {"missed": stayed if better.verb == "break" else left, "idea": "break-off"}
    if "move" in verbs:
        is_answer = question_of(view)["name"] == "counter"
        return {"missed": _of_moving(better, played), "idea": "counter-move" if is_answer else "move"}
    return {"missed": _of_cards(better, played), "idea": None}


def _of_moving(better: Order, played: Order) -> str:
    if better.verb != "move":
        return "You changed heading, when holding your course promised more."
    if played.verb != "move":
        return "You held your course, when a change of heading promised more."
    if better.args[0] == played.args[0]:
        return "The heading was right, but another card was better spent on it."
    return "It was time to move, but another heading promised more."


def _of_cards(better: Order, played: Order) -> str:
    if better.verb in ATTACKS and played.verb in ATTACKS:
        target, chosen = Attack(*better.args).target, Attack(*played.args).target
        if target != chosen:
            return f"You missed a better target than {chosen}."
        return f"{target} was the right target, but another card or ship would have done better."
    if better.verb in ATTACKS:
        return f"You passed up a shot at {Attack(*better.args).target}."
    if better.verb == "pass":
        return "You spent what was worth more later."
    chance = _CHANCES.get(better.verb, "a better play")
    return (
        "That was the right kind of play, but not the best of them."
        if better.verb == played.verb
        else f"You missed {chance}."
    )
