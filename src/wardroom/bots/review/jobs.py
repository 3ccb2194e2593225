"""What the coach can be asked. Each works from one seat's view, and is a `Job` once given all but `stop`."""

from collections.abc import Sequence

from wardroom import bots
from wardroom.bots.advice import Advice, Stop
from wardroom.bots.kit import adviser_of, kit_of
from wardroom.core.orders import Order
from wardroom.core.rules import Json


def warm_up(game: str, stop: Stop) -> None:
    if adviser := kit_of(game).adviser:
        adviser.warm_up()


def advise(view: Json, legal: Sequence[Order], effort: int, stop: Stop) -> Advice:
    return adviser_of(view["game"]).advise(view, legal, effort, stop)


def hint(view: Json, legal: Sequence[Order], depth: int, stop: Stop) -> Json:
    """The advice at one of the game's rising efforts, as the page shows it."""
    efforts = adviser_of(view["game"]).hint_efforts
    advice = advise(view, legal, efforts[depth], stop)
    return {**shown(view, legal, advice), "final": depth == len(efforts) - 1}


def choose(view: Json, legal: Sequence[Order], bot: str, seed: int, stop: Stop) -> str:
    return str(bots.make(view["game"], bot, seed).choose(view, legal))


def shown(view: Json, legal: Sequence[Order], advice: Advice) -> Json:
    explained = adviser_of(view["game"]).explain(view, legal, advice.order)
    return {**advice._asdict(), "order": str(advice.order), "path": list(advice.path), **explained}
