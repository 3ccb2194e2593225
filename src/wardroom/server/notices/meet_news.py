"""Sends the notices of meets: a new round, a near deadline and the result."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from wardroom.core.programme import ALL_AROUND
from wardroom.server.notices import messages
from wardroom.server.notices.config import Config
from wardroom.server.notices.sender import Sender
from wardroom.tables.db.engine import transaction
from wardroom.tables.meets import notices, rows
from wardroom.tables.meets.model import rounds, view
from wardroom.tables.meets.model.meet import Meet
from wardroom.tables.model import utc
from wardroom.tables.model.errors import NotFound

logger = logging.getLogger(__name__)

WINNERS_NAMED = 8  # any more who tie are counted, so that a message stays short

Told = tuple[str, str] | None
"""A subject and a text, or None if there is nothing to tell this player."""


class Results(NamedTuple):
    """A closed meet's, in words."""

    verdict: str
    medals: dict[str, list[str]]  # by player


class MeetNews:
    def __init__(self, engine: sa.Engine, sender: Sender, config: Config, site: str) -> None:
        self._engine = engine
        self._sender = sender
        self._config = config
        self._site = site

    def deliver(self, is_closing: Callable[[], bool]) -> None:
        """Tries once each notice that is due. One is noted only after it is sent, so a crash may repeat it."""
        results_of = lru_cache(self._read_results)  # a closed meet is read once for all its entrants
        while not is_closing() and (notice := notices.claim(self._engine)):
            message = self._message(notice, results_of)
            if message is None or all(self._sender.send(message)):
                notices.settle(self._engine, notice)
            else:
                notices.retry(self._engine, notice)

    def _message(
        self, notice: notices.Notice, results_of: Callable[[str], Results]
    ) -> messages.Message | None:
        """None if it has no reader, or is no longer true."""
        to = notice.address
        if to is None or not to.confirmed or to.service not in self._config.services:
            return None
        if utc.now() > notice.since + timedelta(hours=self._config.give_up_hours):
            logger.warning("A notice of meet %s is given up.", notice.meet_id)
            return None
        try:
            with transaction(self._engine) as connection:
                meet = rows.read_for(connection, notice.meet_id, notice.player)
            match notice.news:
                case "round":
                    told = _new_round(meet, notice.player)
                case "deadline":
                    told = _near_deadline(meet, notice.player)
                case "result":
                    told = _result(results_of(meet.id), notice.player)
        except NotFound:
            return None
        return told and messages.of_meet(self._site, to, meet.id, meet.name, *told)

    def _read_results(self, meet_id: str) -> Results:
        with transaction(self._engine) as connection:
            meet = rows.read(connection, meet_id)
        return _results(meet)


def _new_round(meet: Meet, player: str) -> Told:
    entrant = meet.entrant_for(player)
    own = meet.games_of(entrant.number) if entrant and not meet.closed else []
    if entrant is None or not own or own[-1].state != "playing" or own[-1].table_status != "gathering":
        return None
    heat = own[-1]
    rivals = [other for other in meet.entrants if other.number in heat.entrants and other != entrant]
    name = "The final" if heat.is_final else f"Round {heat.round}"
    within = messages.span(timedelta(seconds=rounds.seconds_to_get_ready(meet.format)))
    return (
        f"{name} of your meet is drawn",
        f"You play {', '.join(messages.plain(rival.name or '') for rival in rivals)}. "
        f"Say that you are ready within {within} of the draw, or you forfeit.",
    )


def _near_deadline(meet: Meet, player: str) -> Told:
    entrant, now = meet.entrant_for(player), utc.now()
    if entrant is None or meet.deadline is None or meet.has_ended(now):
        return None
    if not view.games_to_play(meet).get(entrant.number):
        return None
    return (
        "Your meet closes soon",
        f"It closes in about {messages.span(meet.deadline - now)}, and you have still to play. "
        "A game that is not finished by then does not count.",
    )


def _result(results: Results, player: str) -> Told:
    return "The result of your meet", " ".join([results.verdict, *results.medals.get(player, [])])


def _results(meet: Meet) -> Results:
    standings = view.public_standings(meet)
    winners = [messages.plain(row["name"] or "") for row in standings[ALL_AROUND] if row["medal"] == "gold"]
    if len(winners) > WINNERS_NAMED:
        verdict = f"{len(winners)} players share the gold."
    else:
        verdict = f"Gold goes to {', '.join(winners)}." if winners else "It has closed with no winner."
    players = {entrant.number: entrant.player for entrant in meet.entrants}
    medals: dict[str, list[str]] = {}
    for event in view.events(meet):
        for row in standings[event["id"]]:
            if row["medal"]:
                won = f"{messages.plain(event['name'])}: you win {row['medal']}."
                medals.setdefault(players[row["entrant"]], []).append(won)
    return Results(verdict, medals)
