"""PettingZoo environments for both games. docs/build/bots.md describes them."""

from typing import Any

from wardroom.core import extras

extras.check("pettingzoo", extra="pettingzoo", purpose="wardroom.envs")

from wardroom.envs.environment import Environment  # noqa: E402

__all__ = ["Environment", "make"]


def make(
    game: str, /, *, reward: str | None = None, render_mode: str | None = None, **options: Any
) -> Environment:
    """An environment for a game. The options are those of `wardroom.new`, without the seed."""
    return Environment(game, options, reward, render_mode)
