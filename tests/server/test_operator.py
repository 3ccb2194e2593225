"""`wardroom list` and `wardroom remove`, beside a running server."""

from queue import SimpleQueue

import pytest
from typer.testing import CliRunner

import wardroom
from support.club_members import Member, gather
from support.sitting import STORMY, Seat, bearer, idle
from wardroom.cli.main import app
from wardroom.tables.db.relay import EVERYTHING, Relay
from wardroom.tables.store import Store


def runner(engine):
    def run(*words, code=0):
        result = CliRunner().invoke(app, [*words, "--database", engine.url.render_as_string(False)])
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.fixture
def run(engine):
    return runner(engine)


def test_what_is_listed_can_be_removed_and_is_gone_from_the_server(club, run):
    token = club.post("/api/players", json={"name": "100% Rude"}).json()["token"]
    club.post("/api/players", json={"name": "100 Polite"})
    body = {"game": "olympics", **STORMY, "online": {}}
    table = club.post("/api/tables", json=body, headers=bearer(token)).json()["id"]
    red = Seat(club, f"/api/tables/{table}", token)
    for text in ("Good luck", "Boo\u2003hiss \u200d"):
        red.post("/chat", text=text).raise_for_status()

    [_, line] = run("list", "messages", "--find", "BOO").splitlines()
    assert line.isascii()  # what a terminal would hide or obey is spelled out
    run("remove", "message", *line.split()[:2])
    assert [each["text"] for each in red.get("/chat").json()["messages"]] == ["Good luck"]

    assert "Red (100% Rude)" in run("list", "tables", "--find", "rude")
    assert run("list", "names", "--find", "0%").splitlines()[1:] == ["1        100% Rude"]
    run("remove", "name", "100% Rude")
    assert "Rude" not in red.get().text + red.get("/chat").text

    run("remove", "table", table)
    assert red.get().status_code == 404
    assert table not in run("list", "tables")
    assert "There is no table" in run("remove", "table", table, code=1)


def test_an_uploaded_record_is_listed_and_removed(club, run):
    game = wardroom.new("olympics", 1, ships=["Red orion"])
    game.apply("Red", game.legal("Red")[0])  # its place
    while not game.over:
        game.apply("Red", idle(game.view("Red")))
    token = club.post("/api/players", json={"name": "Ann"}).json()["token"]
    club.post("/api/uploads", content=game.record(), headers=bearer(token)).raise_for_status()
    [_, line] = run("list", "tables").splitlines()
    assert line.endswith("uploaded  Red (Ann)")
    run("remove", "table", line.split()[0])
    assert len(run("list", "tables").splitlines()) == 1


def test_servers_on_postgresql_hear_of_a_removal(reused):
    engine = reused.reset()
    table, heard = Store(engine).create("olympics", STORMY)[0].terms.id, SimpleQueue()
    relay = Relay(engine, heard.put)
    assert heard.get(timeout=30) == EVERYTHING
    runner(engine)("remove", "table", table)
    assert heard.get(timeout=30) == table
    relay.close()


def test_a_mistyped_folder_is_not_made(tmp_path):
    result = CliRunner().invoke(app, ["list", "names", "--data", str(tmp_path / "typo")])
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "There is no database" in result.output


def test_find_ignores_the_capitals_of_any_alphabet(club, run):
    emile = Member(club, "Émile")
    table = gather([emile, Member(club, "Bob")])
    emile.send(f"tables/{table}/chat", text="УДАЧИ")
    for spelling in ("émile", "ÉMILE", "e\u0301mile"):
        assert len(run("list", "names", "--find", spelling).splitlines()) == 2
        assert table in run("list", "tables", "--find", spelling)
    assert table in run("list", "messages", "--find", "удачи")
    assert table not in run("list", "tables", "--find", "amélie")
