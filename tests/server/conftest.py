import pytest
from fastapi.testclient import TestClient

from support.described import checked
from support.sitting import Clock, sit
from wardroom.server.app import make_app
from wardroom.server.live import bot_play


@pytest.fixture
def clock(monkeypatch):
    """The bots' clock, on which a pause takes no real time."""
    clock = Clock()

    async def sleep(seconds):
        clock.sleep(seconds)

    monkeypatch.setattr(bot_play, "monotonic", clock)
    monkeypatch.setattr(bot_play, "sleep", sleep)
    return clock


@pytest.fixture
def client(engine, repeatable_seeds, clock):
    with TestClient(make_app(engine, local=True), base_url="http://localhost:8198") as client:
        yield checked(client)
        client.portal.call(client.app.state.services.coach.close)
        client.portal.call(client.app.state.services.replays.close)


@pytest.fixture
def club(engine):
    """A server that was started with --host."""
    with TestClient(make_app(engine, local=False), base_url="http://club.test") as client:
        yield checked(client)
        client.portal.call(client.app.state.services.coach.close)
        client.portal.call(client.app.state.services.replays.close)


@pytest.fixture
def red(client):
    return sit(client)
