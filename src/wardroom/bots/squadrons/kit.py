"""What the computer can do in Squadrons."""

from collections.abc import Sequence

from wardroom.bots.kit import Adviser, Kit
from wardroom.bots.squadrons.admiral import Admiral
from wardroom.bots.squadrons.advising import HINT_EFFORTS, advise
from wardroom.bots.squadrons.explaining import cards_in, in_words
from wardroom.bots.squadrons.greedy import Greedy
from wardroom.bots.squadrons.review import recheck, review
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.squadrons.shapes.view import View

OWN_GAME_EFFORT = 1_200


def _explain(view: View, legal: Sequence[Order], text: str) -> Json:
    order = legal[legal.index(text)]
    return {"words": in_words(view, order), "cards": cards_in(view, order)}


KIT = Kit(
    bots={"greedy": Greedy, "admiral": Admiral},
    stand_in="admiral",
    adviser=Adviser(
        advise=lambda view, legal, effort, stop: advise(view, legal, effort=effort),
        hint_efforts=HINT_EFFORTS,
        own_game_effort=lambda game: OWN_GAME_EFFORT,
        explain=_explain,
    ),
    review=review,
    recheck=recheck,
)
