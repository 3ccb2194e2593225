"""The bot `random`, which plays any game, and dice for bots that keep no memory."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView


def dice_for(seed: int, *situation: object) -> random.Random:
    """A generator that follows from the bot's seed and some plain data, so that a restart changes nothing."""
    return random.Random(json.dumps([seed, *situation], check_circular=False))


@dataclass(frozen=True)
class RandomBot:
    seed: int = 0

    def choose(self, view: AnyView, legal: Sequence[Order]) -> str:
        return dice_for(self.seed, view).choice(legal)
