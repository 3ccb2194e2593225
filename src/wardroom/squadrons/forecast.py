"""What a change of posture would lead to, for the player who is choosing one."""

from typing import cast

from wardroom.squadrons.broadside import broadside
from wardroom.squadrons.ranges import POSTURES, range_of
from wardroom.squadrons.shapes.view import (
    BroadsideView,
    Forecast,
)
from wardroom.squadrons.state import Battle


def forecast(battle: Battle, seat: str | None) -> Forecast | None:
    """None unless the seat is asked and could move."""
    if not (battle.pending and battle.setup.options.movement) or seat not in battle.pending[-1].units:
        return None
    question = battle.pending[-1].question
    if seat is None or not (question == "counter" or (question == "turn" and battle.action is None)):
        return None
    (rival,) = (other for other in battle.setup.seats if other != seat)
    can_be_answered = question == "turn" and bool(battle.hands[rival])
    answers = [posture for posture in POSTURES if can_be_answered and posture != battle.postures[rival]]
    return {
        "broadsides": {
            distance: cast(BroadsideView, broadside(battle, seat, distance)._asdict())
            for distance in POSTURES
        },
        "moves": {
            posture: {
                "range": range_of((posture, battle.postures[rival])),
                "counters": {answer: range_of((posture, answer)) for answer in answers},
            }
            for posture in POSTURES
            if posture != battle.postures[seat]
        },
    }
