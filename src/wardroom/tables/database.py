"""Opens the database, brings its schema up to date, and words its failures."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from wardroom.tables.errors import StorageError

FILE_NAME = "wardroom.db"
URL_EXAMPLE = "sqlite:////path/to/games.db"


def url_in(folder: Path | None) -> sa.URL:
    """The SQLite database in a folder, or in the user's data folder. Makes the folder."""
    folder = folder or platformdirs.user_data_path("wardroom", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(f"Cannot use {folder} as the data folder: {cause}.") from error
    return sa.URL.create("sqlite", database=str(folder.absolute() / FILE_NAME))


def open_database(url: str | sa.URL) -> sa.Engine:
    """An engine on a database of the current schema, which is made or upgraded if need be."""
    engine = _engine(url)
    try:
        _migrate(engine)
    except (SQLAlchemyError, CommandError) as error:
        engine.dispose()
        cause = "a newer Wardroom made it" if isinstance(error, CommandError) else _cause(error)
        where = engine.url.database if engine.dialect.name == "sqlite" else engine.url
        raise StorageError(f"Cannot open the database {where}: {cause}.") from error
    return engine


@contextmanager
def transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    """Commits on leaving, or raises StorageError with everything rolled back."""
    try:
        with engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        raise StorageError(f"The database failed, and nothing was changed: {_cause(error)}.") from error


def _engine(url: str | sa.URL) -> sa.Engine:
    try:
        # Errors may reach a log, and parameters hold seeds and secret orders.
        engine = sa.create_engine(url, hide_parameters=True)
    except ImportError as error:
        raise StorageError(f"That database needs the Python package {error.name}.") from error
    except (ArgumentError, ValueError) as error:
        raise StorageError(f"That is not a database URL that works here. One is {URL_EXAMPLE}.") from error
    if engine.dialect.is_async:
        raise StorageError(f"That database driver is asynchronous. Name a plain one, as in {URL_EXAMPLE}.")
    if engine.dialect.name == "sqlite":
        if engine.url.database in (None, "", ":memory:"):
            raise StorageError(f"A SQLite database must be a file, as in {URL_EXAMPLE}.")
        sa.event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "wardroom.tables:migrations")
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # Its driver begins no transaction for DDL, and an upgrade must be all or nothing.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _cause(error: SQLAlchemyError) -> str:
    """The driver's own first line, without the SQL."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
