import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateTable

from wardroom.tables import schema
from wardroom.tables.database import open_database, url_in
from wardroom.tables.errors import StorageError


def test_the_migrations_give_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_the_schema_compiles_for_postgresql():
    statements = [
        str(CreateTable(each).compile(dialect=postgresql.dialect())) for each in schema.metadata.sorted_tables
    ]
    assert "UNIQUE (table_id, seat, decision)" in "".join(statements)
    assert "SERIAL" not in "".join(statements)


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
