"""Seats that bots play, at a stored table or in a terminal: who may sit, and what they answer."""

import hashlib
import logging
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wardroom import bots
from wardroom.core import referee
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game

logger = logging.getLogger(__name__)


class Answer(NamedTuple):
    order: str
    pause: float
    """It is given this many seconds after its question opened, however soon it was found."""


def seated(game: Game, wanted: Mapping[str, str]) -> dict[str, str]:
    """Each bot's name by its seat, checked and in the order of play."""
    chosen: dict[str, str] = {}
    for name, bot in wanted.items():
        seat = referee.seat_named(game, name)
        if seat in chosen:
            raise WardroomError(f"{seat} is given to two bots. Keep one.")
        bots.make(game.name, bot, 0)  # refuses an unknown name
        chosen[seat] = bot.lower()
    if len(chosen) == len(game.seats):
        raise WardroomError("At least one seat must be a person's. `wardroom simulate` plays bots alone.")
    return {seat: chosen[seat] for seat in game.seats if seat in chosen}


def answer(
    game: Game,
    seat: str,
    bot: str,
    decision: int,
    try_out: Callable[[str], object],
    choose: Callable[[], str] | None = None,
) -> Answer:
    """The bot's order, or the question's default if the bot fails or `try_out` refuses its order.

    `choose` fetches the order of a bot that has thought elsewhere.
    """
    view = game.view(seat)
    default, pause = view["question"]["default"], pause_for(view["question"])
    try:
        if choose:
            order = choose()
        else:
            order = str(
                bots.make(game.name, bot, seed_for(game, seat, decision)).choose(view, game.legal(seat))
            )
        try_out(order)
    except Exception as error:
        # The error's own words may name the bot's cards, and a player may be reading the log.
        logger.warning("The bot %s failed (%s), so %s gives the default.", bot, type(error).__name__, seat)
        order = default
    return Answer(order, pause)


def pause_for(question: Mapping[str, float]) -> float:
    """The same for every hand: a game fixes it for each kind of question."""
    return question["pace"]


def seed_for(game: Game, seat: str, decision: int) -> int:
    """One way, so that a bot cannot work back to the dice, yet a chosen seed brings the same game."""
    digest = hashlib.sha256(f"bot {referee.seed_of(game)} {seat} {decision}".encode()).digest()
    return int.from_bytes(digest[:8])
