"""Opens the database, brings its schema up to date, and words its failures."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from wardroom.core import extras
from wardroom.tables.model.errors import StorageError

FILE_NAME = "wardroom.db"
OLDEST_SQLITE = (3, 25)  # the hall needs window functions
URL_EXAMPLES = "sqlite:////path/to/games.db or postgresql://user@host/name"
# The connection used last is taken first. SQLite empties a connection's page cache when another one writes.
POOL = {"pool_size": 10, "max_overflow": 5, "pool_timeout": 10, "pool_use_lifo": True}
# A server that has vanished is given up within about 20 seconds. The URL may say otherwise.
LIBPQ_DEFAULTS = {
    "application_name": "wardroom",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
# PostgreSQL's advisory locks. Every connection shares IN_USE, so that a restore can tell that it is alone.
MIGRATING, IN_USE = 0x57415244_0001, 0x57415244_0002


def url_in(folder: Path | None) -> sa.URL:
    """The SQLite database in a folder, or in the user's data folder. Makes the folder."""
    folder = _folder(folder)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(f"Cannot use {folder} as the data folder: {cause}.") from error
    return path_in(folder)


def path_in(folder: Path | None) -> sa.URL:
    """The same, and makes nothing."""
    return sa.URL.create("sqlite", database=str(_folder(folder).absolute() / FILE_NAME))


def _folder(folder: Path | None) -> Path:
    return folder or platformdirs.user_data_path("wardroom", appauthor=False)


def open_database(url: str | sa.URL) -> sa.Engine:
    """An engine on a database of the current schema, which is made or upgraded if need be."""
    engine = connect(url)
    try:
        with engine.begin() as connection:
            lock_schema(connection)
            migrate(connection)
    except (SQLAlchemyError, CommandError) as error:
        engine.dispose()
        cause = "a newer Wardroom made it" if isinstance(error, CommandError) else cause_of(error)
        raise StorageError(f"Cannot open the database {name_of(engine)}: {cause}.") from error
    return engine


def open_existing(url: str | sa.URL) -> sa.Engine:
    """The same for a command beside a server, under which it must neither make nor upgrade a database."""
    engine = connect(url)
    require_existing(engine)
    try:
        with engine.connect() as connection:
            revision = MigrationContext.configure(connection).get_current_revision()
        if revision == ScriptDirectory.from_config(_migrations()).get_current_head():
            return engine
        cause = "another version of Wardroom last served it" if revision else "no Wardroom has used it"
    except SQLAlchemyError as error:
        cause = cause_of(error)
    engine.dispose()
    raise StorageError(f"Cannot open the database {name_of(engine)}: {cause}.")


def close(engine: sa.Engine) -> None:
    """Leaves a SQLite database whole in its one file, even if some other connection to it is still open."""
    if not is_postgresql(engine):
        with suppress(SQLAlchemyError), engine.connect() as connection:  # if it fails, the -wal file stays
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    engine.dispose()


@contextmanager
def transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    """Commits on leaving, or raises StorageError with everything rolled back, unless that says otherwise."""
    committing = False
    try:
        with engine.begin() as connection:
            yield connection
            committing = True
    except SQLAlchemyError as error:
        if committing and isinstance(error, DBAPIError) and error.connection_invalidated:
            raise StorageError(
                "The database was lost before it confirmed this. An order may safely be sent again."
            ) from error
        raise StorageError(f"The database failed, and nothing was changed: {_for_callers(error)}.") from error


def _for_callers(error: SQLAlchemyError) -> str:
    """A failure to connect names the database's host and user. Those are for the operator's log alone."""
    cause = cause_of(error)
    return "it cannot be reached" if cause.startswith(("connection ", "failed to resolve")) else cause


def connect(url: str | sa.URL) -> sa.Engine:
    """An engine on the database as it stands."""
    try:
        url = _with_driver(sa.make_url(url))
        if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
            raise StorageError(f"A SQLite database must be a file. Write {URL_EXAMPLES}.")
        # Errors may reach a log, and parameters hold seeds and secret orders.
        engine = sa.create_engine(url, hide_parameters=True, **POOL)
    except extras.MissingExtra as error:
        raise StorageError(str(error)) from error
    except ImportError as error:
        raise StorageError(
            f"That database needs the Python package {error.name or 'psycopg[binary]'}."
        ) from error
    except (ArgumentError, ValueError) as error:
        raise StorageError(f"That is not a database URL that works here. Write {URL_EXAMPLES}.") from error
    sa.event.listen(engine, "connect", _mark_in_use if is_postgresql(engine) else _make_durable)
    return engine


def _with_driver(url: sa.URL) -> sa.URL:
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        extras.check("psycopg", extra="postgresql", purpose="A PostgreSQL database")
        if "@" in f"{url.host}{url.database}":  # the rest of the password, which an error would quote
            raise StorageError("In a database URL, write an @ that is part of a password as %40.")
        return url.set(drivername="postgresql+psycopg", query={**LIBPQ_DEFAULTS, **url.query})
    if url.get_backend_name() != "sqlite" or url.get_dialect().is_async:
        raise ValueError
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        wanted = ".".join(map(str, OLDEST_SQLITE))
        raise StorageError(f"This Python has SQLite {sqlite3.sqlite_version}, and Wardroom needs {wanted}.")
    return url


def is_postgresql(database: sa.Engine | sa.Connection) -> bool:
    return database.dialect.name == "postgresql"


def require_existing(engine: sa.Engine) -> None:
    """For commands that must not make an empty database where a name was mistyped."""
    if not is_postgresql(engine) and not Path(name_of(engine)).exists():
        raise StorageError(
            f"There is no database at {name_of(engine)}. Name yours with --data or --database."
        )


def name_of(engine: sa.Engine) -> str:
    """For messages, so without a password, which may be in the URL's query as well."""
    url = engine.url
    if not is_postgresql(engine):
        return str(url.database)
    return str(sa.URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def _make_durable(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _mark_in_use(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"SELECT pg_advisory_lock_shared({IN_USE}), set_config('TimeZone', 'UTC', false)")
    cursor.close()
    connection.commit()


def lock_schema(connection: sa.Connection) -> None:
    """Begins a transaction that may change the schema. Servers that start together take turns."""
    if is_postgresql(connection):
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATING})")
    else:  # its driver begins no transaction for DDL, and an upgrade must be all or nothing
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    config = _migrations()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", "wardroom.tables.db:migrations")
    return config


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the SQL or the row at fault."""
    if isinstance(error, sa.exc.TimeoutError):
        return "it is too busy"
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
