import pytest
from fastapi.testclient import TestClient

from sitting import sit
from wardroom.server.app import make_app


@pytest.fixture
def client(engine, repeatable_seeds):
    with TestClient(make_app(engine, local=True), base_url="http://localhost:8198") as client:
        yield client


@pytest.fixture
def club(engine):
    """A server that was started with --host."""
    with TestClient(make_app(engine, local=False), base_url="http://club.test") as client:
        yield client


@pytest.fixture
def red(client):
    return sit(client)
