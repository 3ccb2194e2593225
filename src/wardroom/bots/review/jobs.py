"""What the coach can be asked. Each works from one seat's view, and is a `Job` once given all but `stop`."""

from collections.abc import Sequence
from typing import cast

from wardroom import bots
from wardroom.bots.advice import Advice, Stop
from wardroom.bots.kit import adviser_of, kit_of
from wardroom.bots.review.shapes import AdviceView, Hint
from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView


def warm_up(game: str, stop: Stop) -> None:
    if adviser := kit_of(game).adviser:
        adviser.warm_up()


def advise(view: AnyView, legal: Sequence[Order], effort: int, stop: Stop) -> Advice:
    return adviser_of(view["game"]).advise(view, legal, effort, stop)


def hint(view: AnyView, legal: Sequence[Order], depth: int, stop: Stop) -> Hint:
    """The advice at one of the game's rising efforts, as the page shows it."""
    efforts = adviser_of(view["game"]).hint_efforts
    advice = advise(view, legal, efforts[depth], stop)
    return {**shown(view, legal, advice), "final": depth == len(efforts) - 1}


def choose(view: AnyView, legal: Sequence[Order], bot: str, seed: int, stop: Stop) -> str:
    return str(bots.make(view["game"], bot, seed).choose(view, legal))


def shown(view: AnyView, legal: Sequence[Order], advice: Advice) -> AdviceView:
    explained = adviser_of(view["game"]).explain(view, legal, advice.order)
    return cast(
        AdviceView, {**advice._asdict(), "order": str(advice.order), "path": list(advice.path), **explained}
    )
