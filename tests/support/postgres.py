"""A PostgreSQL cluster of our own, in a temporary folder. It listens only on a socket there."""

import fcntl
import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from wardroom.tables.db.engine import open_database

# PostgreSQL refuses to run as root.
UNPRIVILEGED = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
PORT = 5432  # only a part of the socket's name
HASTY = "-c fsync=off -c full_page_writes=off -c autovacuum=off -c shared_buffers=32MB"


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    if found := shutil.which(name) or (debian and debian[-1]):
        return found
    raise RuntimeError(f"These tests need PostgreSQL's {name}, which 'make test' installs.")


class Cluster:
    """Several processes may share a folder. The first to need the cluster starts it."""

    def __init__(self, folder, options=HASTY):
        self.folder, self.data, self.options = Path(folder), Path(folder) / "data", options

    def start(self):
        with (self.folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not self.data.exists():
                if UNPRIVILEGED:
                    os.chown(self.folder, UNPRIVILEGED["user"], UNPRIVILEGED["group"])
                self._run(
                    "initdb", "--username=wardroom", "--auth=trust", "-EUTF8", "--no-locale", "--no-sync"
                )
            if not self.running:
                options = f"-h '' -k '{self.folder}' -p {PORT} {self.options}"
                self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)
        return self

    @property
    def running(self):
        return (self.data / "postmaster.pid").exists()

    def stop(self):
        """As in a crash: nothing more is written."""
        if self.running:
            self._run("pg_ctl", "stop", "--mode=immediate")

    def url(self, name):
        return f"postgresql://wardroom@/{name}?host={self.folder}&port={PORT}"

    def sql(self, *statements, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def new_database(self):
        """The URL of a database with nothing in it."""
        name = f"club_{secrets.token_hex(4)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    @contextmanager
    def cut_off(self, url):
        """One database drops its connections, and takes no new ones."""
        name = sa.make_url(url).database
        self.sql(
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
        )
        try:
            yield
        finally:
            self.sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    def _run(self, name, *arguments):
        command = [program(name), "--pgdata", self.data, *arguments]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **UNPRIVILEGED)
        if run.returncode:
            raise RuntimeError(f"{name} failed: {run.stderr}")


@contextmanager
def own_cluster(options=HASTY):
    """Not started yet. Leaving stops it and deletes it."""
    with TemporaryDirectory(prefix="wardroom-pg-") as folder:
        cluster = Cluster(folder, options)
        try:
            yield cluster
        finally:
            cluster.stop()


class Reused:
    """One migrated database for test after test. Putting its rows back is far quicker than making another."""

    def __init__(self, cluster):
        self._cluster = cluster
        self._make()

    def _make(self):
        self.engine = open_database(self._cluster.new_database())
        self._names = sa.inspect(self.engine).get_table_names()
        self._run(
            "CREATE SCHEMA fresh", *(f'CREATE TABLE fresh."{each}" AS TABLE "{each}"' for each in self._names)
        )

    def reset(self):
        try:
            self._run(
                "SET LOCAL session_replication_role = replica",  # so foreign keys are not checked
                *(f'DELETE FROM "{each}"; INSERT INTO "{each}" TABLE fresh."{each}"' for each in self._names),
            )
        except sa.exc.ProgrammingError:  # the last test changed the schema
            self.engine.dispose()
            self._make()
        return self.engine

    def _run(self, *statements):
        with self.engine.begin() as connection:
            connection.exec_driver_sql("; ".join(statements))
