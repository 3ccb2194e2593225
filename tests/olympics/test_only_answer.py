"""Which questions leave a player nothing to choose, and nothing to plan."""

import pytest

from wardroom.core.orders import PASS
from wardroom.games import definition
from wardroom.olympics.text import orders


@pytest.mark.parametrize(
    ("question", "amounts", "answer"),
    [("reserve", [], PASS), ("reserve", [1], None), ("fire", [], None), ("activity", [], None)],
)
def test_only_a_hit_with_nothing_to_spend_is_passed_unasked(question, amounts, answer):
    legal = [PASS, *map(orders.reinforcement, amounts)]
    assert definition("olympics").only_answer(question, legal) == answer
