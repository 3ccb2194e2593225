from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from support.described import checked
from support.online_tables import Time
from wardroom.server.app import make_app


@pytest.fixture
def time(engine, monkeypatch):
    return Time(monkeypatch, engine)


@pytest.fixture
def open_club(engine, repeatable_seeds, time):
    """Starts one more worker on the database."""
    with ExitStack() as stack:

        def start(**settings):
            app = make_app(engine, local=False, **settings)
            client = stack.enter_context(TestClient(app, base_url=settings.get("url", "http://club.test")))
            stack.callback(client.portal.call, app.state.services.replays.close)
            return checked(client)

        yield start


@pytest.fixture
def club(open_club):
    return open_club()
