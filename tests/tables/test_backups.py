import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from support.sitting import BATTLE, ENERGY, STORMY, coast_to_the_end, everything, give
from wardroom.cli.main import app
from wardroom.tables.admin import backup_file, backups
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.model.errors import StorageError
from wardroom.tables.model.game_view import shown_to
from wardroom.tables.players import Players
from wardroom.tables.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A small club's backup, and its tables."""
    folder = tmp_path_factory.mktemp("club")
    engine = open_database(url_in(folder))
    store, players = Store(engine), Players(engine, local=False)
    owner = players.identify(players.issue_token())
    tables = [
        coast_to_the_end(store, store.create("olympics", {**STORMY, "turns": 1}, owner=owner)[0]),
        give(store, store.create("olympics", STORMY)[0], ENERGY, contribution='Zoë "\\ \n 🚀'),
        store.create("squadrons", BATTLE, bots={"Blue": "greedy"})[0],
    ]
    assert backups.back_up(engine.url, folder / "club.backup") == 3
    engine.dispose()
    return folder / "club.backup", tables


def lines(path):
    return gzip.decompress(path.read_bytes()).splitlines(keepends=True)


def test_a_club_moves_to_postgresql_and_back_unchanged(saved, cluster, tmp_path):
    first, tables = saved
    backup = first
    for step, url in enumerate([cluster.new_database(), url_in(tmp_path)]):
        assert backups.restore(url, backup) == 3
        backup = tmp_path / f"{step}.backup"
        backups.back_up(url, backup)
        assert sorted(lines(backup)) == sorted(lines(first))
        assert backup.stat().st_mode & 0o077 == 0
        engine = open_database(url)
        store = Store(engine)
        assert [everything(store.get(each.terms.id)) for each in tables] == list(map(everything, tables))
        give(store, tables[1], "route coast")
        with pytest.raises(sa.exc.IntegrityError), engine.begin() as connection:  # the keys are back
            connection.exec_driver_sql("UPDATE seats SET player_id = 'nobody'")
        engine.dispose()


def test_a_backup_is_one_moment_and_holds_up_no_order(engine, store, tmp_path, monkeypatch):
    table, write = store.create("olympics", STORMY)[0], backup_file.Writer.table
    backups.back_up(engine.url, tmp_path / "quiet")

    def write_while_others_play(*arguments):
        write(*arguments)
        give(store, table, ENERGY)
        store.create("olympics", STORMY)

    monkeypatch.setattr(backup_file.Writer, "table", write_while_others_play)
    assert backups.back_up(engine.url, tmp_path / "busy") == 1
    assert lines(tmp_path / "busy") == lines(tmp_path / "quiet")


def test_a_backup_of_the_first_release_is_upgraded(database_url):
    expected = json.loads((FIXTURES / "database-1.json").read_text("utf-8"))["tables"]
    assert backups.restore(database_url, FIXTURES / "backup-1.jsonl") == len(expected)
    engine = open_database(database_url)
    for name, left in expected.items():
        view = shown_to(Store(engine).get(name), left["view"].get("seat", "Red"))
        assert {field: view[field] for field in left["view"]} == left["view"]
    engine.dispose()


def test_a_backup_leaves_an_old_database_as_it_is(tmp_path):
    with closing(sqlite3.connect(url_in(tmp_path).database)) as connection:
        connection.executescript((FIXTURES / "database-1.sql").read_text("utf-8"))
        connection.execute("CREATE TABLE not_ours (secret TEXT)")
        backups.back_up(url_in(tmp_path), tmp_path / "old")
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("1",)]
    assert b"".join(lines(tmp_path / "old")) == (FIXTURES / "backup-1.jsonl").read_bytes()


def test_a_restore_overwrites_only_when_told_and_alone_and_then_wholly(saved, database_url, tmp_path):
    backup, _ = saved
    engine = open_database(database_url)
    Store(engine).create("olympics", STORMY)
    backups.back_up(database_url, tmp_path / "before")
    with pytest.raises(StorageError, match="a server or another command is using it"):
        backups.restore(database_url, backup, replace=True)
    engine.dispose()
    with pytest.raises(StorageError, match="Add --replace"):
        backups.restore(database_url, backup)
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:-4])
    with pytest.raises(StorageError, match="cut short"):
        backups.restore(database_url, tmp_path / "cut", replace=True)
    backups.back_up(database_url, tmp_path / "after")
    assert lines(tmp_path / "after") == lines(tmp_path / "before")
    assert backups.restore(database_url, backup, replace=True) == 3


def heading(**changes):
    return json.dumps({"format": "wardroom backup", "version": 1, "schema": "1", **changes}).encode() + b"\n"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed, text: b"", "not a file that"),
        (lambda packed, text: b"SQLite format 3\0\xff" * 200, "not a file that"),
        (lambda packed, text: gzip.compress(b"[1]\n"), "not a file that"),
        (lambda packed, text: packed[: len(packed) // 2], "cut short"),
        (lambda packed, text: packed[:-8] + bytes(4) + packed[-4:], "damaged"),
        (lambda packed, text: b"".join(text[:-1]), "cut short"),
        (lambda packed, text: b"".join(text[:2] + text[3:]), "damaged"),
        (lambda packed, text: heading() + b"".join(text[1:]), "damaged"),
        (lambda packed, text: heading(version=2), "A newer Wardroom"),
        (lambda packed, text: heading(schema="999"), "A newer Wardroom"),
    ],
)
def test_a_bad_file_is_explained_and_restores_nothing(saved, tmp_path, spoil, cause):
    (tmp_path / "bad").write_bytes(spoil(saved[0].read_bytes(), lines(saved[0])))
    with pytest.raises(StorageError, match=cause):
        backups.restore(url_in(tmp_path), tmp_path / "bad")
    with closing(sqlite3.connect(url_in(tmp_path).database)) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == []


def test_the_commands_harm_no_file(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("diary").write_text("Dear diary.")

    def run(*words):
        result = CliRunner().invoke(app, [*map(str, words), "--data", "club"])
        return result.exit_code, result.output

    assert "There is no database" in run("backup", "new")[1]
    assert not Path("club").exists()
    open_database(url_in(Path("club"))).dispose()  # a server has run here, and nobody has played
    assert run("restore", saved[0]) == (0, f"Restored 3 tables from {saved[0]}.\n")
    for words, cause in [
        (["backup", "diary"], "exists already"),
        (["backup", "club/wardroom.db", "--replace"], "the database itself"),
        (["backup", "club"], "not a plain file"),
        (["backup", "nowhere/new"], "No such file"),
        (["restore", "missing"], "No such file"),
    ]:
        code, output = run(*words)
        assert (code, cause in output, output.count("\n")) == (1, True, 1), output
    assert Path("diary").read_text() == "Dear diary."
    assert run("backup", "diary", "--replace")[0] == 0
    assert sorted(each.name for each in tmp_path.iterdir()) == ["club", "diary"]


PAGE = 4096
DAMAGE = {
    "no database at all": lambda data: b"Dear diary. " * 100,
    "cut short": lambda data: data[: len(data) // 2],
    "its schema wiped": lambda data: data[:100] + bytes(PAGE - 100) + data[PAGE:],
    "its last pages wiped": lambda data: data[: -4 * PAGE] + b"\xff" * (4 * PAGE),
    "a page that nothing owns": lambda data: (
        data[:28] + (len(data) // PAGE + 1).to_bytes(4) + data[32:] + bytes(PAGE)
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_restore_sets_a_damaged_file_aside_once_the_backup_has_proved_good(saved, tmp_path, damage, caplog):
    backup, tables = saved
    url, file = url_in(tmp_path / "club"), tmp_path / "club" / "wardroom.db"
    file.write_bytes(spoiled := DAMAGE[damage]((backup.parent / "wardroom.db").read_bytes()))
    with pytest.raises(StorageError, match="Add --replace to set it aside"):
        backups.restore(url, backup)
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:-4])
    with pytest.raises(StorageError, match="cut short"):
        backups.restore(url, tmp_path / "cut", replace=True)
    assert file.read_bytes() == spoiled

    assert backups.restore(url, backup, replace=True) == 3
    assert Path(f"{file}.damaged-1").read_bytes() == spoiled
    assert f"{file}.damaged-1" in caplog.text
    assert not list(file.parent.glob("*.part"))
    engine = open_database(url)
    assert everything(Store(engine).get(tables[0].terms.id)) == everything(tables[0])
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
    engine.dispose()


def test_a_backup_that_is_killed_leaves_no_file(tmp_path):
    script = (
        "import pathlib, sys; from wardroom.tables.admin.backup_file import writing\n"
        "with writing(pathlib.Path('club.backup'), '6', replace=False): print(flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as process:
        assert process.stdout.readline()
        process.kill()
    assert list(tmp_path.iterdir()) == []
