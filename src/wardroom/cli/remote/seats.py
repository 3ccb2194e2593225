"""A bot in its seat at one table. It keeps nothing that a fresh view does not tell, so it can stop anywhere."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus

from wardroom import games
from wardroom.bots.bot import Bot
from wardroom.bots.simulation.players import own_traceback
from wardroom.bots.simulation.referee import MOST_ORDERS_AT_ONCE
from wardroom.cli.remote.client import Client, Refused
from wardroom.core import referee
from wardroom.core.rules import Json
from wardroom.core.words import quoted
from wardroom.server.limits import MAX_NUMBER

NO_LOG = {"since": MAX_NUMBER}


@dataclass(frozen=True, slots=True)
class Entrant:
    """A bot, and how it reaches its server."""

    client: Client
    make_bot: Callable[[], Bot]
    choice: Sequence[str]
    """Its ships or navies, where players choose."""
    tell: Callable[[str], None]


@dataclass(slots=True)
class Seat:
    entrant: Entrant
    table_id: str
    bot: Bot
    is_done: bool = False
    _given: Counter[tuple[int, int, str]] = field(default_factory=Counter)  # orders, by moment and unit

    def follow(self, quiet_seconds: float) -> None:
        """Plays until the game ends, the connection breaks, or nothing has happened for so long."""
        self._catch_up()
        if self.is_done:
            return
        for _change in self.entrant.client.changes(f"tables/{self.table_id}/stream", quiet_seconds):
            self._catch_up()
            if self.is_done:
                return

    def _catch_up(self) -> None:
        """Does all that the table waits for from this seat."""
        view = self._look()
        while view["your_move"] and not view["over"]:
            try:
                view = self._act(view)
            except Refused as refusal:
                if refusal.status not in (HTTPStatus.CONFLICT, HTTPStatus.FORBIDDEN):
                    raise
                before, view = view, self._look()  # the table has moved on meanwhile
                if _what_is_owed(view) == _what_is_owed(before):
                    raise
        if ending := _ending(view):
            self.is_done = True
            self.entrant.tell(f"Table {self.table_id}: {ending}")

    def _act(self, view: Json) -> Json:
        if view["status"] == "gathering":
            choice = list(self.entrant.choice) if view["online"].get("choices") else []
            return self._send("ready", contribution=secrets.token_hex(16), choice=choice or None)
        if view["legal"]:
            return self._decide(view)
        return self._send("takeback/answer", number=view["takeback"]["number"], accept=False)

    def _decide(self, view: Json) -> Json:
        """Gives the bot's order, or the question's default if the bot fails. A clock may be running."""
        decision, default = view["decision"], view["question"]["default"]
        asked = view["turn"], view.get("impulse", 0), view["question"]["unit"]
        order = self._choose(view) if self._given[asked] < MOST_ORDERS_AT_ONCE else None
        if order is not None and order != default:
            self._given[asked] += 1
            try:
                return self._send("orders", decision=decision, order=order)
            except Refused as refusal:
                if refusal.status not in (
                    HTTPStatus.UNPROCESSABLE_ENTITY,
                    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                ):
                    raise
                self.entrant.tell(f"{quoted(order)} was refused, so the bot gives the default. {refusal}")
        try:
            return self._send("orders", decision=decision, order=default)
        except Refused as refusal:  # a rival's resignation may have ended the game, or changed the question
            now = self._look()
            if now["question"] == view["question"] and _what_is_owed(now) == _what_is_owed(view):
                raise refusal from None
            return now

    def _choose(self, view: Json) -> str | None:
        # As in a batch, each legal order carries its meaning, which the built-in bots read.
        game = games.imagine(view, seed=0)
        legal = [referee.read_order(game, view["seat"], text) for text in view["legal"]]
        try:
            order = self.bot.choose(dict(view), legal)
        except Exception as error:
            self.entrant.tell(f"The bot failed, so it gives the default.\n{own_traceback(error)}")
            return None
        if not isinstance(order, str):
            self.entrant.tell(f"The bot returned {type(order).__name__}, not text, so it gives the default.")
            return None
        return order

    def _look(self) -> Json:
        view: Json = self.entrant.client.get(f"tables/{self.table_id}", **NO_LOG)
        return view

    def _send(self, route: str, **body: object) -> Json:
        view: Json = self.entrant.client.post(f"tables/{self.table_id}/{route}", body, **NO_LOG)
        return view


def _what_is_owed(view: Json) -> tuple[object, ...]:
    return view["status"], view["your_move"], view["decision"], view["takeback"]


def _ending(view: Json) -> str | None:
    """Why there is no more to do at this table, if there is not."""
    if view["over"]:
        scores = ", ".join(f"{seat} {score}" for seat, score in view["scores"].items())
        verdict = view["outcome"]["verdict"] if len(view["scores"]) > 1 else "the game is over"
        return f"{verdict}. Scores: {scores}."
    if view["status"] == "cancelled":
        return "it was cancelled."
    return None if view["my_seats"] else "the seat has been given to one of the server's bots."
