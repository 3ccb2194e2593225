import random

import pytest

from wardroom.bots.review import jobs
from wardroom.tables import seeds
from wardroom.tables.database import open_database, url_in
from wardroom.tables.store import Store


@pytest.fixture
def engine(tmp_path):
    engine = open_database(url_in(tmp_path / "data"))
    yield engine
    engine.dispose()


@pytest.fixture
def repeatable_seeds(monkeypatch):
    """Tables draw the same seeds in every run."""
    source = random.Random(1)
    monkeypatch.setattr(seeds, "draw", lambda: source.getrandbits(256))


@pytest.fixture(scope="session")
def compiled():
    """Fills Numba's cache, which a server's coach would do at a low priority and so perhaps too slowly."""
    jobs.warm_up("olympics", lambda: False)


@pytest.fixture
def store(engine, repeatable_seeds):
    return Store(engine)
