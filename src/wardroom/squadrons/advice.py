"""What each card in a hand can do at this moment, or why it can do nothing."""

from wardroom.squadrons import attacks, movement, support
from wardroom.squadrons.cards import ATTACKS, CRITICALS, REACTIONS, Card
from wardroom.squadrons.ranges import HEADINGS, range_of
from wardroom.squadrons.shapes.view import HeldCard, Use
from wardroom.squadrons.state import Battle


def advise(battle: Battle, seat: str, card: Card) -> HeldCard:
    decision = battle.pending[-1] if battle.pending else None
    question = decision.question if decision and seat in decision.units else None
    advice: HeldCard = {
        "card": card.id,
        "firers": [],
        "targets": [],
        "sinks": [],
        "criticals": [],
        "hits": None,
        "uses": [],
        "why_not": None,
    }
    if card.kind in ATTACKS:
        advice["hits"] = 0 if attacks.out_of_range(battle, card) else attacks.hits_of(battle, card.id)
    if question == "turn":
        why_not = _on_turn(battle, seat, card, advice)
    elif question == "reaction" and battle.attack:
        why_not = attacks.why_not_react(battle, battle.attack, card.id)
        for order in attacks.reactions(battle, battle.attack, seat):
            played, decoy = order.args
            if played == card.id:
                label = f"Draw the fire to {decoy}" if decoy else "Play it"
                advice["uses"].append({"order": str(order), "label": label, "ship": decoy})
    elif question == "counter":
        advice["uses"] = _moves(battle, seat, card)
        why_not = None if advice["uses"] else "Only a reaction card can answer a move."
    elif battle.over:
        why_not = "The game is over."
    elif decision and seat == battle.player:
        why_not = f"{decision.units[0]} must answer first."
    else:
        why_not = "It is not your turn."
    return advice | {"why_not": why_not}


def _moves(battle: Battle, seat: str, card: Card) -> list[Use]:
    uses: list[Use] = []
    for order in movement.moves(battle, seat):
        posture, spent = order.args
        if spent == card.id:
            distance = range_of((battle.postures | {seat: posture}).values())
            uses.append(
                {
                    "order": str(order),
                    "label": f"{HEADINGS[posture]}: {distance} range",
                    "posture": posture,
                    "range": distance,
                }
            )
    return uses


def _on_turn(battle: Battle, seat: str, card: Card, advice: HeldCard) -> str | None:
    if card.kind in ATTACKS:
        if why_not := _why_not_attack(battle, card):
            return why_not
        advice["firers"], advice["targets"] = attacks.firers(battle, card), attacks.targets(battle, card)
        advice["sinks"] = [name for name in advice["targets"] if attacks.would_sink(battle, card.id, name)]
        if card.kind == "salvo":
            advice["criticals"] = [critical for critical in CRITICALS if critical in battle.hands[seat]]
        return None
    if card.kind in CRITICALS:
        salvos = [
            held for held in battle.setup.deck if held.kind == "salvo" and held.id in battle.hands[seat]
        ]
        if all(_why_not_attack(battle, salvo) for salvo in salvos):
            return "It needs a salvo that you can fire."
        return None
    labels = {"repair": "Repair {}", "extinguish": "Put out a fire on {}", "reinforce": "Call in {}"}
    for needed, order in support.conceivable(battle):
        if needed == card.id:
            ship = order.args[0] if order.args else battle.reserve(seat)[0]
            advice["uses"].append(
                {"order": str(order), "label": labels[order.verb].format(ship), "ship": ship}
            )
    can_move = battle.setup.options.movement and card.kind in REACTIONS
    if can_move and not battle.action:
        advice["uses"] += _moves(battle, seat, card)
    if advice["uses"]:
        return None
    if card.kind == "reinforcement":
        return "You have no ship left in reserve."
    idle = (
        "None of your ships needs repair."
        if card.kind == "damage-control"
        else "Keep it to answer an attack."
    )
    return idle + (" A move must be the only card of its turn." if can_move else "")


def _why_not_attack(battle: Battle, card: Card) -> str | None:
    if attacks.out_of_range(battle, card):
        return "A torpedo cannot be used at long range."
    if not attacks.targets(battle, card):
        return "Smoke hides the enemy from salvos for the rest of this turn."
    if attacks.firers(battle, card):
        return None
    if all(battle.setup.ships[name].calibre < card.calibre for name in battle.afloat(battle.player)):
        return f"None of your ships has {card.calibre}-inch guns or larger."
    return "Every ship that could fire it has fired in this turn, or has a hit on its bridge."
