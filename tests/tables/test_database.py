import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import wardroom.server.app  # noqa: F401 (with it come all the modules that add tables)
from wardroom.tables.db import schema
from wardroom.tables.db.engine import connect, lock_schema, migrate, open_database, transaction, url_in
from wardroom.tables.hall import schema as hall_schema  # noqa: F401 (it adds to the metadata)
from wardroom.tables.meets import schema as meets_schema  # noqa: F401 (it adds to the metadata)
from wardroom.tables.model.errors import StorageError


def test_the_migrations_give_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.sqlite_only
def test_sqlite_is_durable_and_checks_keys(engine):
    with engine.connect() as connection:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.scalar(sa.text(f"PRAGMA {name}")) for name in names] == ["wal", 2, 1]


def test_an_interrupted_migration_leaves_nothing_behind(tmp_path, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(op, "create_index", interrupted)
        with pytest.raises(KeyboardInterrupt):
            open_database(url_in(tmp_path))
    engine = open_database(url_in(tmp_path))
    assert "entries" in sa.inspect(engine).get_table_names()
    engine.dispose()


@pytest.mark.sqlite_only
def test_a_database_of_a_later_version_is_refused(engine):
    with closing(sqlite3.connect(engine.url.database)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(StorageError, match="a newer Wardroom made it"):
        open_database(engine.url)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "not a database URL"),
        ("games.db", "not a database URL"),
        ("abacus://", "not a database URL"),
        ("mysql://club@localhost/games", "not a database URL"),
        ("sqlite://", "must be a file"),
        ("sqlite:///:memory:", "must be a file"),
        ("sqlite+pysqlcipher:///{folder}/games.db", "needs the Python package"),
        ("sqlite:///{folder}/missing/games.db", "unable to open"),
    ],
)
def test_a_bad_url_is_explained(tmp_path, url, cause):
    with pytest.raises(StorageError, match=cause):
        open_database(url.format(folder=tmp_path))


def test_the_data_folder_may_have_any_name_and_is_private(tmp_path):
    folder = tmp_path / "Zoë's 100% games? #1"
    open_database(url_in(folder)).dispose()
    assert (folder / "wardroom.db").stat().st_size > 0
    assert folder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "url",
    [
        "postgres://club:hunter2@/games?host={folder}",
        "postgresql://club@/games?host={folder}&password=hunter2",
        "postgresql://club:my@hunter2@/games?host={folder}",
        "postgresql://club:hunter2/games?host={folder}",
    ],
)
def test_a_password_is_never_shown(tmp_path, url):
    with pytest.raises(StorageError) as refusal:
        open_database(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match="`postgresql` extra"):
        open_database(f"postgresql:///games?host={tmp_path}")


def test_a_server_that_starts_during_a_migration_waits_for_it(database_url):
    first = connect(database_url)
    with ThreadPoolExecutor() as pool, first.begin() as connection:
        lock_schema(connection)
        migrate(connection)
        second = pool.submit(open_database, database_url)
        with pytest.raises(TimeoutError):
            second.result(0.3)
    second.result().dispose()
    first.dispose()


def test_a_commit_whose_answer_is_lost_is_not_said_to_have_changed_nothing(cluster):
    engine = connect(cluster.url("postgres"))

    def commit():
        with transaction(engine) as connection:
            own = connection.scalar(sa.text("SELECT pg_backend_pid()"))
            cluster.sql(f"SELECT pg_terminate_backend({own}, 5000)")

    with pytest.raises(StorageError, match="lost before it confirmed"):
        commit()
