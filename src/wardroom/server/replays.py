"""A record as the page's replay needs it."""

from wardroom import games
from wardroom.core.shapes import AnyFrame
from wardroom.tables.model import outcome_words
from wardroom.tables.model.shapes import Replay, ToldGame


def replay_of(record: str) -> Replay:
    game, frames = games.watch(record)
    return with_frames(outcome_words.for_replay(game, outcome_words.exits_in(game, record), None, {}), frames)


def with_frames(told: ToldGame, frames: list[AnyFrame]) -> Replay:
    """The last frame of a finished game names the same winners as its view."""
    if frames and told["outcome"]:
        frames = [*frames[:-1], {**frames[-1], "winners": told["view"]["winners"]}]
    return {"view": told["view"], "log": told["log"], "outcome": told["outcome"], "frames": frames}
