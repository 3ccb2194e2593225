"""Carries news of changes between the processes that share a PostgreSQL database, by LISTEN and NOTIFY."""

import logging
import secrets
from collections.abc import Callable, Iterable
from contextlib import closing
from threading import Condition, Event, Thread
from typing import Any

import sqlalchemy as sa

from wardroom.tables.db.engine import IN_USE, cause_of, transaction
from wardroom.tables.model.errors import StorageError

logger = logging.getLogger(__name__)

CHANNEL = "wardroom"
EVERYTHING = "*"  # news may have been missed
RETRY_SECONDS = 0.5
POLL_SECONDS = 0.2  # how soon the listener sees that it is closed

_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', news) FROM unnest(CAST(:news AS text[])) AS news")


def announce(engine: sa.Engine, subjects: Iterable[str], sender: str = "") -> None:
    with transaction(engine) as connection:
        connection.execute(_NOTIFY, {"news": [f"{sender} {subject}" for subject in subjects]})


class Relay:
    """News is only a prompt to look again, so it is sent after the commit, and never holds up an order.

    Whenever it connects, it tells every process that anything may have changed. That covers both a lost
    connection and a worker that died between a commit and its news, since another takes that one's place.
    """

    def __init__(self, engine: sa.Engine, hear: Callable[[str], object]) -> None:
        """`hear` is called, in a thread, with each subject that another process tells of."""
        self._engine = engine
        self._hear = hear
        self._name = secrets.token_hex(4)
        self._unsent: set[str] = set()
        self._work = Condition()
        self._closed = Event()
        self._threads = [Thread(target=job, daemon=True) for job in (self._listen, self._send)]
        for thread in self._threads:
            thread.start()

    def tell(self, *subjects: str) -> None:
        with self._work:
            self._unsent.update(subjects)
            self._work.notify()

    def close(self) -> None:
        self._closed.set()
        self.tell()
        for thread in self._threads:
            thread.join(1)

    def _send(self) -> None:
        while True:
            with self._work:
                self._work.wait_for(lambda: self._unsent or self._closed.is_set())
                subjects, self._unsent = self._unsent, set()
            if not subjects:
                return
            try:
                announce(self._engine, subjects, self._name)
            except StorageError:
                if self._closed.wait(RETRY_SECONDS):
                    return
                self.tell(*subjects)

    def _listen(self) -> None:
        import psycopg

        lost = False
        while not self._closed.is_set():
            try:
                with closing(self._own_connection()) as connection:
                    connection.execute(f"SELECT pg_advisory_lock_shared({IN_USE}); LISTEN {CHANNEL}")
                    if lost:
                        logger.warning("The database is back.")
                    lost = False
                    self._hear(EVERYTHING)
                    self.tell(EVERYTHING)
                    self._follow(connection)
            except psycopg.Error as error:
                if not lost:
                    logger.error("The database is lost, and will be tried again: %s.", cause_of(error))
                    self._engine.dispose()  # the pool's idle connections are dead too
                lost = True
                self._closed.wait(RETRY_SECONDS)

    def _own_connection(self) -> Any:
        dialect = self._engine.dialect
        arguments, keywords = dialect.create_connect_args(self._engine.url)
        return dialect.connect(*arguments, **keywords, autocommit=True)

    def _follow(self, connection: Any) -> None:
        while not self._closed.is_set():
            for notice in connection.notifies(timeout=POLL_SECONDS):
                sender, _, subject = notice.payload.partition(" ")
                if sender != self._name:
                    self._hear(subject)
