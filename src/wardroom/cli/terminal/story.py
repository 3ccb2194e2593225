"""A game's log and standing as lines of text."""

from collections.abc import Iterable, Sequence

from wardroom.core import referee
from wardroom.core.game import Game
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted


def log_lines(game: Game, entries: Iterable[Json]) -> list[str]:
    moment = referee.rules_of(game).notation.write_moment
    return [
        f"{moment(entry['turn'], entry['impulse']):>6}  {entry['text']}" for entry in entries if entry["text"]
    ]


def outcome(game: Game, winners: Sequence[str] | None = None) -> str:
    """`winners` replaces the game's own, where a table knew better."""
    scores = all_of(f"{seat} has {counted(f'{score:g}', 'point')}" for seat, score in game.scores.items())
    if not game.over:
        return f"The game stands at {referee.written_moment(game)}: {scores}."
    winners = game.winners if winners is None else winners
    won = f" {all_of(winners)} won." if winners and len(game.seats) > 1 else ""
    return f"The game is over: {scores}.{won}"
