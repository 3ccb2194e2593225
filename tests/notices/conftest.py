from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from support.described import checked
from support.post import SITE, ChatService, MailServer, settings_for
from wardroom.server.app import make_app
from wardroom.server.notices import config
from wardroom.tables.model import utc


@pytest.fixture
def mail():
    with closing(MailServer()) as server:
        yield server


@pytest.fixture
def chat():
    with closing(ChatService()) as service:
        yield service


@pytest.fixture
def later(monkeypatch):
    """Stops the clock, and moves it on when called."""
    now = [datetime(2030, 1, 1, tzinfo=UTC)]
    monkeypatch.setattr(utc, "now", lambda: now[-1])
    return lambda **span: now.append(now[-1] + timedelta(**span))


@pytest.fixture
def allowed(mail, chat):
    return config.parse(settings_for(mail, chat))


@pytest.fixture
def club(engine, allowed, later, repeatable_seeds):
    with TestClient(make_app(engine, local=False, url=SITE, notices=allowed), base_url=SITE) as client:
        yield checked(client)
