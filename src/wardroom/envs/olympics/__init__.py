"""The Winter Olympics as numbers."""

from collections.abc import Mapping, Sequence

from wardroom.core.orders import Order
from wardroom.envs.encoding import Draft, Features
from wardroom.envs.olympics import actions, features
from wardroom.olympics.shapes.view import View


class OlympicEncoding:
    def __init__(self, view: View) -> None:
        self.actions: Sequence[str] = actions.NAMES

    def choices(self, view: View, legal: Sequence[Order], draft: Draft) -> Mapping[str, str]:
        return actions.choices(view, legal)

    def features(self, view: View, draft: Draft) -> Features:
        return features.of_view(view)


ENCODING = OlympicEncoding
