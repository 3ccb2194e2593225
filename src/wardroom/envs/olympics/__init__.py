"""The Winter Olympics as numbers."""

from collections.abc import Mapping, Sequence

from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.envs.encoding import Draft, Features
from wardroom.envs.olympics import actions, features


class OlympicEncoding:
    def __init__(self, view: Json) -> None:
        self.actions: Sequence[str] = actions.NAMES

    def choices(self, view: Json, legal: Sequence[Order], draft: Draft) -> Mapping[str, str]:
        return actions.choices(view, legal)

    def features(self, view: Json, draft: Draft) -> Features:
        return features.of_view(view)


ENCODING = OlympicEncoding
