from datetime import UTC, datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from support.described import checked
from wardroom.server.app import make_app
from wardroom.server.coach.thinker import Thinker
from wardroom.tables.model import utc


class Calendar:
    """Each reading is a millisecond later than the last."""

    def __init__(self):
        self.now = datetime(2031, 3, 14, 9, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(milliseconds=1)
        return self.now

    def pass_midnight(self):
        self.now = self.now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)


@pytest.fixture
def calendar(monkeypatch):
    monkeypatch.setattr(utc, "now", calendar := Calendar())
    return calendar


@pytest.fixture
def open_club(engine, repeatable_seeds, calendar, monkeypatch):
    """Starts one more worker on the database. Its coach's process never starts."""
    monkeypatch.setattr(Thinker, "start", lambda _: None)
    clients = []

    def start():
        clients.append(TestClient(make_app(engine, local=False), base_url="http://club.test").__enter__())
        return checked(clients[-1])

    yield start
    for client in clients:
        client.portal.call(client.app.state.services.hall.close)
        client.__exit__(None, None, None)


@pytest.fixture
def club(open_club):
    return open_club()
