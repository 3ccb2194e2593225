"""A record as the page's replay needs it."""

from collections.abc import Sequence
from typing import Any

from wardroom import games
from wardroom.tables.model import outcome_words


def replay_of(record: str) -> dict[str, Any]:
    game, frames = games.watch(record)
    return with_frames(outcome_words.for_replay(game, outcome_words.exits_in(game, record), None, {}), frames)


def with_frames(told: dict[str, Any], frames: Sequence[Any]) -> dict[str, Any]:
    """The last frame of a finished game names the same winners as its view."""
    if frames and told["outcome"]:
        frames = [*frames[:-1], {**frames[-1], "winners": told["view"]["winners"]}]
    return {**told, "frames": frames}
