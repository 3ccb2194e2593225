"""Copies a whole database to a file and back, whatever its tables and whichever its kind.

A backup names its schema's revision. A restore builds that schema, fills it, and then upgrades it as a server
would, so an old backup needs no code of its own.
"""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.util import CommandError
from sqlalchemy.exc import OperationalError, SQLAlchemyError
from sqlalchemy.schema import AddConstraint, DropConstraint

from wardroom.tables.admin import backup_file
from wardroom.tables.db import engine as database
from wardroom.tables.db.engine import cause_of, is_postgresql, name_of
from wardroom.tables.model.errors import StorageError

logger = logging.getLogger(__name__)

SQLITE_ENDINGS = ("", "-wal", "-shm", "-journal")  # the files of one database
SERVING = "a server or another command is using it. Stop that first, or restore into another database"


class _Refused(Exception):
    """Its text ends a sentence."""


class _Damaged(StorageError):
    """A SQLite file that is corrupt, or no database at all."""


@dataclass(frozen=True, slots=True)
class _Shape:
    revision: str
    seeded: dict[str, int]  # each table's name, and the rows that the migrations put in it


def back_up(url: str | sa.URL, path: Path, *, replace: bool = False) -> int:
    """Writes one moment of the database, which it neither locks nor upgrades. Gives the number of games."""
    with _connected(url, "back up") as connection:
        if is_postgresql(connection):
            connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        else:
            _require_apart(path, Path(name_of(connection.engine)))
            connection.exec_driver_sql("BEGIN")
        if (shape := _shape_in(connection)) is None:
            raise _Refused("no Wardroom has used it")
        tables = _reflected(connection, shape)
        with backup_file.writing(path, shape.revision, replace=replace) as writer:
            for table in tables.values():
                query = sa.select(*map(backup_file.as_stored, table.c)).order_by(*table.primary_key)
                writer.table(table, connection.execute(query, execution_options={"yield_per": 1000}))
        return _count(connection, "tables")


def restore(url: str | sa.URL, path: Path, *, replace: bool = False) -> int:
    """All or nothing. Gives the number of games. With `replace`, a damaged SQLite file is set aside."""
    try:
        return _restore(url, path, replace=replace)
    except _Damaged as damaged:
        if not replace:
            raise StorageError(f"{damaged} Add --replace to set it aside and restore.") from damaged
        return _restore_over_damage(Path(str(sa.make_url(url).database)).resolve(), path)


def _restore_over_damage(damaged: Path, backup: Path) -> int:
    """The damaged file keeps its place until the backup has proved good. Then it gets `.damaged-N` added."""
    try:
        with tempfile.TemporaryDirectory(".part", f"{damaged.name}.", damaged.parent) as folder:
            fresh = Path(folder) / damaged.name
            games = _restore(sa.URL.create("sqlite", database=str(fresh)), backup, replace=False)
            shutil.copymode(damaged, fresh)
            names = (f"{damaged}.damaged-{number}" for number in count(1))
            aside = next(name for name in names if not Path(name).exists())
            for ending in SQLITE_ENDINGS:
                with suppress(FileNotFoundError):
                    Path(f"{damaged}{ending}").rename(f"{aside}{ending}")
            fresh.rename(damaged)
    except OSError as error:
        raise StorageError(f"Cannot replace the damaged database {damaged}: {error.strerror}.") from error
    logger.warning("The database was damaged. Its file is kept as %s.", aside)
    return games


def _restore(url: str | sa.URL, path: Path, *, replace: bool) -> int:
    with backup_file.reading(path) as reader:
        try:
            shape = _shape_at(reader.revision)
        except _Refused:
            raise StorageError(f"A newer Wardroom made {path}. Upgrade this one to restore it.") from None
        with _connected(url, "restore into", may_make=True) as connection:
            _be_alone(connection)
            _require_sound(connection)
            _clear(connection, replace)
            database.migrate(connection, shape.revision)
            _fill(connection, _reflected(connection, shape), reader)
            database.migrate(connection)
            games = _count(connection, "tables")
            connection.commit()
    return games


@contextmanager
def _connected(url: str | sa.URL, verb: str, *, may_make: bool = False) -> Iterator[sa.Connection]:
    engine = database.connect(url)
    try:
        if not may_make:
            database.require_existing(engine)
        with engine.connect() as connection:
            yield connection
    except (SQLAlchemyError, _Refused) as error:
        kind = _Damaged if _tells_of_damage(error) else StorageError
        raise kind(f"Cannot {verb} the database {name_of(engine)}: {cause_of(error)}.") from error
    finally:
        engine.dispose()


def _tells_of_damage(error: Exception) -> bool:
    name: str = getattr(getattr(error, "orig", None), "sqlite_errorname", "")
    return name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT"))


def _require_sound(connection: sa.Connection) -> None:
    """Dropping the tables would not come upon every kind of damage, and the restored games would inherit it."""
    if not is_postgresql(connection) and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise _Damaged(f"Cannot restore into the database {name_of(connection.engine)}: it is damaged.")


def _require_apart(path: Path, own: Path) -> None:
    if str(path.resolve()) in (f"{own.resolve()}{end}" for end in SQLITE_ENDINGS):
        raise _Refused(f"{path} is the database itself")


@cache
def _shape_at(revision: str) -> _Shape:
    """Found by running the migrations in memory, so that another program's tables are left alone."""
    engine = sa.create_engine("sqlite://")
    try:
        with engine.begin() as connection:
            database.migrate(connection, revision)
            if MigrationContext.configure(connection).get_current_revision() != revision:
                raise CommandError  # such as "head"
            names = set(sa.inspect(connection).get_table_names()) - {"alembic_version"}
            return _Shape(revision, {name: _count(connection, name) for name in sorted(names)})
    except CommandError as error:
        raise _Refused("a newer Wardroom, or another program, made it") from error
    finally:
        engine.dispose()


def _shape_in(connection: sa.Connection) -> _Shape | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    return None if revision is None else _shape_at(revision)


def _reflected(connection: sa.Connection, shape: _Shape) -> dict[str, sa.Table]:
    metadata = sa.MetaData()
    metadata.reflect(connection, only=list(shape.seeded))
    return {name: metadata.tables[name] for name in shape.seeded}


def _count(connection: sa.Connection, name: str) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(sa.table(name))) or 0


def _be_alone(connection: sa.Connection) -> None:
    """A running server holds games in memory that the restored rows would contradict."""
    if is_postgresql(connection):
        if not connection.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(database.IN_USE))):
            raise _Refused(SERVING)
        return
    for pragma in ("foreign_keys = OFF", "busy_timeout = 500", "locking_mode = EXCLUSIVE"):
        connection.exec_driver_sql(f"PRAGMA {pragma}")
    try:
        connection.exec_driver_sql("BEGIN EXCLUSIVE")  # fails while any other connection is open
    except OperationalError as error:
        if "locked" in cause_of(error):
            raise _Refused(SERVING) from error
        raise


def _clear(connection: sa.Connection, replace: bool) -> None:
    if (shape := _shape_in(connection)) is None:
        return
    if not replace and any(_count(connection, name) > rows for name, rows in shape.seeded.items()):
        raise _Refused("it holds games or players already. Add --replace to discard them")
    cascade = "CASCADE" if is_postgresql(connection) else ""
    for name in (*shape.seeded, "alembic_version"):
        connection.exec_driver_sql(f'DROP TABLE "{name}" {cascade}')


def _fill(connection: sa.Connection, tables: dict[str, sa.Table], reader: backup_file.Reader) -> None:
    """Foreign keys are checked at the end, so rows may come in any order."""
    postgresql = is_postgresql(connection)
    keys = [key for table in tables.values() for key in table.foreign_key_constraints if postgresql]
    for key in keys:
        connection.execute(DropConstraint(key))
    for table in tables.values():
        connection.execute(table.delete())
    for table, rows in reader.batches(tables):
        connection.execute(table.insert(), rows)
    for key in keys:
        connection.execute(AddConstraint(key))
    if postgresql:
        _advance_sequences(connection, tables)
    elif connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise _Refused("the backup has rows that refer to missing ones")


def _advance_sequences(connection: sa.Connection, tables: dict[str, sa.Table]) -> None:
    for name, table in tables.items():
        if (column := table.autoincrement_column) is not None:
            sequence = sa.func.pg_get_serial_sequence(f'"{name}"', column.name)
            connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))
