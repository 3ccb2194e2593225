"""Sends the notices that are due. Each worker process has one, and they share the work through the database."""

import logging
from datetime import timedelta
from threading import Event, Thread

import anyio
import sqlalchemy as sa

from wardroom.server.notices import messages
from wardroom.server.notices.config import Config
from wardroom.server.notices.meet_news import MeetNews
from wardroom.server.notices.sender import Sender
from wardroom.tables.model import outcome, outcome_words
from wardroom.tables.model.errors import Damaged, NotFound, StorageError
from wardroom.tables.notices.waits import Wait, Waits, awaited
from wardroom.tables.store import Store

logger = logging.getLogger(__name__)

POLL_SECONDS = 5.0
SENT_TOGETHER = 4
ASKERS = 4  # players who wait at once for a code or a test to go
CLOSING_SECONDS = 2.0  # for a send that is under way at Ctrl-C to be noted


class Outbox:
    def __init__(self, engine: sa.Engine, store: Store, config: Config, site: str) -> None:
        """From now on, each change that `store` commits also notes whom its table waits for."""
        self.sender = Sender(config.services)
        self.askers = anyio.CapacityLimiter(ASKERS)
        self._store = store
        self._config = config
        self._site = site
        self._waits = Waits(
            engine, timedelta(minutes=config.delay_minutes), timedelta(hours=config.give_up_hours)
        )
        self._meet_news = MeetNews(engine, self.sender, config, site)
        self._closing = Event()
        self._thread = Thread(target=self._run, name="notices", daemon=True)
        store.on_change.append(self._waits.record)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self.deliver()
            except StorageError as error:
                logger.error("Notices will be tried again. %s", error)
            except Exception:
                logger.exception("Notices will be tried again.")
            self._closing.wait(POLL_SECONDS)

    def deliver(self) -> None:
        """Tries once each notice that is due. One is noted only after it is sent, so a crash may repeat it."""
        while batch := self._claim():
            for wait, taken in zip(batch, self.sender.send(*batch.values()), strict=True):
                (self._waits.settle if taken else self._waits.retry)(wait)
        self._meet_news.deliver(self._closing.is_set)

    def _claim(self) -> dict[Wait, messages.Message]:
        batch: dict[Wait, messages.Message] = {}
        while len(batch) < SENT_TOGETHER and not self._closing.is_set() and (wait := self._waits.claim()):
            try:
                message = self._message(wait)
            except StorageError as error:  # one failure must not hold up the rest
                logger.error("A notice of table %s will be tried again. %s", wait.table_id, error)
                self._waits.retry(wait)
                continue
            if message:
                batch[wait] = message
            else:
                self._waits.settle(wait)
        return batch

    def _message(self, wait: Wait) -> messages.Message | None:
        reader = self._waits.reader(wait)
        if reader is None or reader.address.service not in self._config.services:
            return None
        if self._waits.is_too_old(wait):
            logger.warning("A notice of table %s is given up.", wait.table_id)
            return None
        try:
            table = self._store.get(wait.table_id)
        except (NotFound, Damaged):
            return None
        if awaited(table).get(wait.seat) != wait.decision:  # it moved while notices were off, or just now
            return None
        if ended := outcome.of_table(table):
            unread = outcome_words.log_for(table.game, ended.exits, wait.seat, since=reader.seen)
            if not unread:  # they were there, or have looked since
                return None
            names = {seat: name and messages.plain(name) for seat, name in reader.names.items()}
            told = " ".join([*outcome_words.reasons(ended, names), f"{outcome_words.verdict(ended, names)}."])
            return messages.game_over(self._site, reader.address, table.game.name, wait.table_id, told)
        return messages.your_move(
            self._site, reader.address, table.game.name, wait.table_id, wait.seat, reader.rivals
        )
