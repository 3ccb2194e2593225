"""A record as the page's replay needs it."""

from typing import Any

from wardroom import games


def replay_of(record: str) -> dict[str, Any]:
    game, frames = games.watch(record)
    return {"view": game.view(None), "frames": frames, "log": game.log(None)}
