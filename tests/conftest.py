import gc
import os
import random
import re
import shutil

import pytest
import sqlalchemy as sa

from support.postgres import Cluster, Reused, own_cluster
from wardroom.bots.review import jobs
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.model import seeds
from wardroom.tables.store import Store

CLUSTER = "WARDROOM_TEST_CLUSTER"  # tells xdist's processes the folder that this run has made
NEWER_SQL = re.compile(r" (RETURNING|DROP COLUMN|NULLS FIRST|NULLS LAST|FULL OUTER JOIN|MATERIALIZED) ?")
FIRST = ("install", "browser", "server", "bots", "conformance")
"""The folders with the longest files. The short ones come last, so that no worker is left idle."""


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        cluster = own_cluster()
        os.environ[CLUSTER] = str(cluster.__enter__().folder)
        config.add_cleanup(lambda: cluster.__exit__(None, None, None))


@sa.event.listens_for(sa.Engine, "engine_connect")
def pass_for_an_old_sqlite(connection):
    """So that the libraries, which do ask, write no RETURNING either."""
    if (dialect := connection.dialect).name == "sqlite":
        dialect.insert_returning = dialect.update_returning = dialect.delete_returning = False


@sa.event.listens_for(sa.Engine, "before_cursor_execute")
def refuse_what_an_old_sqlite_lacks(connection, cursor, statement, *_):
    """Each of these came after the oldest SQLite that the server accepts."""
    if connection.dialect.name == "sqlite":
        assert not NEWER_SQL.search(statement), "This needs a newer SQLite than engine.OLDEST_SQLITE."


def pytest_generate_tests(metafunc):
    """A test that uses `engine` runs on both kinds of database, unless it is marked sqlite_only."""
    if "backend" in metafunc.fixturenames and not metafunc.definition.get_closest_marker("sqlite_only"):
        metafunc.parametrize("backend", ["sqlite", "postgresql"])


def pytest_collection_modifyitems(items):
    def place(item):
        folder = item.nodeid.removeprefix("tests/").partition("/")[0]
        return FIRST.index(folder) if folder in FIRST else len(FIRST)

    items.sort(key=place)


def pytest_collection_finish():
    """Spares the garbage collector from going through every library and test, over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="session")
def cluster():
    return Cluster(os.environ[CLUSTER]).start()


@pytest.fixture(scope="session")
def reused(cluster):
    reused = Reused(cluster)
    yield reused
    reused.engine.dispose()


@pytest.fixture
def database_url(backend, request, tmp_path):
    """Of a database that has nothing in it, for a test that changes the schema or starts a server."""
    if backend == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return f"sqlite:///{tmp_path / 'club.db'}"


@pytest.fixture(scope="session")
def empty_data(tmp_path_factory):
    """A data folder to copy, which is quicker than running the migrations."""
    folder = tmp_path_factory.mktemp("empty")
    open_database(url_in(folder)).dispose()
    return folder


@pytest.fixture
def engine(backend, request, tmp_path):
    if backend == "postgresql":
        yield request.getfixturevalue("reused").reset()
        return
    shutil.copytree(request.getfixturevalue("empty_data"), tmp_path / "data", dirs_exist_ok=True)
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
