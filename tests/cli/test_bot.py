"""`wardroom bot`, against servers on loopback."""

import json
import os
import subprocess
import time

import httpx2
import pytest
from typer.testing import CliRunner

from support.serving import PATIENCE, WARDROOM, serve
from support.sitting import BATTLE, bearer
from wardroom.cli.main import app
from wardroom.cli.remote.links import Link, read_link

SOURCE = """
from wardroom import bots

class Steady:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view, legal):
        return bots.make(view["game"], "greedy", self.seed).choose(view, legal)

class Clumsy:
    turns = 0

    def choose(self, view, legal):
        self.turns += 1
        return [lambda: 1 / 0, lambda: None, lambda: "dance"][self.turns % 3]()
"""
ID = "0123456789abcdef"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("club"), hurried=True, flags=["--club"]) as running:
        yield running


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def command(tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE)
    return lambda kind, link, *more: [
        "bot",
        f"{tmp_path}/mine.py:{kind}",
        "--join",
        link,
        "--data",
        str(tmp_path),
        *more,
    ]


class Person:
    def __init__(self, url):
        self.url, self.token = url, None
        self.token = self.call("players", name="Ann")["token"]

    def call(self, path, method=None, **body):
        answer = httpx2.request(
            method or ("POST" if body else "GET"),
            f"{self.url}/api/{path}",
            json=body or None,
            headers=bearer(self.token) if self.token else {},
            timeout=PATIENCE,
        )
        return answer.raise_for_status().json()

    def table(self, online, **settings):
        """Its path and its link."""
        made = self.call("tables", online=online, **settings)
        return f"tables/{made['id']}", f"{self.url}/#/join/{made['id']}/{made['invitation']}"

    def when(self, path, is_so):
        deadline = time.monotonic() + PATIENCE
        while not is_so(view := self.call(path)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return view

    def play(self, path, turns):
        """Gives the default until it is this person's move in a later turn."""
        last = self.call(path)["turn"] + turns
        while (view := self.when(path, lambda view: view["legal"]))["turn"] < last:
            self.call(f"{path}/orders", decision=view["decision"], order=view["question"]["default"])


def started(arguments):
    environment = {**os.environ, "PYTHONUNBUFFERED": "1"}
    return subprocess.Popen([*WARDROOM, *arguments], stdout=subprocess.PIPE, text=True, env=environment)


def run(arguments):
    return CliRunner().invoke(app, arguments)


def test_a_bot_carries_on_through_the_servers_restart_and_its_own(tmp_path, command):
    servers, bots = [serve(tmp_path / "club", hurried=True, flags=["--club"])], []
    try:
        ann = Person(servers[0].url)
        path, link = ann.table({"choices": "hidden"}, game="squadrons", players=2)
        ann.call(f"{path}/ready", contribution="ann")
        bots.append(started(command("Steady", link, "--choose", "Italy WWII")))
        ann.play(path, turns=3)

        servers[0].kill()
        assert "BOT Steady plays Blue" in bots[0].stdout.readline()
        assert "does not answer" in bots[0].stdout.readline()
        servers.append(serve(tmp_path / "club", servers[0].port, hurried=True, flags=["--club"]))
        ann.play(path, turns=2)

        bots[0].kill()
        bots.append(started(command("Steady", link, "--choose", "Italy WWII")))
        ann.play(path, turns=2)
        view = ann.call(f"{path}/resign", "POST")
        assert "BOT Steady (Blue) wins" in bots[1].communicate(timeout=PATIENCE)[0]
        assert (bots[1].returncode, view["summary"]["title"]) == (0, "US against Italy")
        ladders = [
            ann.call(f"hall/squadrons/ratings?ladder={name}")["ratings"] for name in ("people", "bots")
        ]
        assert [[row["name"] for row in ladder] for ladder in ladders] == [[], ["BOT Steady"]]
    finally:
        for running in (*servers, *bots):
            running.kill()


def test_one_link_seats_two_bots_and_one_that_fails_gives_the_default(server, command):
    ann = Person(server.url)
    path, link = ann.table({"seats": {"Red": "invite", "Blue": "invite"}}, game="squadrons", **BATTLE)
    with started(command("Steady", link)) as rival:
        result = run(command("Clumsy", f"<{link}>."))
        assert (result.exit_code, rival.wait(PATIENCE)) == (0, 0), result.output
    for complaint in ("ZeroDivisionError", "returned NoneType", '"dance" was refused'):
        assert complaint in result.output
    view = ann.call(path)
    assert view["players"][view["winners"][0]]["name"] == "BOT Steady"


def test_a_bot_makes_its_attempts_in_a_meet_and_the_same_class_runs_in_a_batch(server, command):
    ann = Person(server.url)
    made = ann.call("meets", name="Open", game="olympics", attempts=2, bots=True, options={"turns": 1})
    arguments = command(
        "Steady", f"{server.url}/#/meet/{made['id']}/{made['invitation']}", "--choose", "gorn"
    )
    first, again = run(arguments), run(arguments)
    assert [result.output.count("Scores:") for result in (first, again)] == [2, 0], first.output
    assert "wins" not in first.output
    assert "used all its attempts" in again.output
    meet = ann.call(f"meets/{made['id']}/close", "POST")
    assert "The meet is closed. The bot is number 1 of 1, with gold." in run(arguments).output
    assert "The bot has no place in it." in run([*arguments, "--name", "Late"]).output
    assert [row["name"] for row in meet["standings"]["all-around"]] == ["BOT Steady"]
    assert {row["seats"][0]["ship"] for row in meet["games"]["rows"]} == {"Gorn cruiser"}

    batch = run(["simulate", "olympics", "--bots", arguments[1], "--seeds", "1-1", "--turns", "1", "--json"])
    assert [game["forfeit"] for game in json.loads(batch.stdout)["games"]] == [None]


@pytest.mark.parametrize(
    ("meet", "choice", "refusal"),
    [
        ({"game": "olympics", "options": {"empires": ["gorn"]}}, ["orion"], "orion"),
        ({"game": "olympics"}, ["gorn", "orion"], "one ship, not 2"),
        ({"game": "olympics", "kind": "heats"}, ["gron"], "gron"),
        ({"game": "squadrons", "kind": "heats"}, ["Atlantis"], "atlantis"),
    ],
)
def test_a_bot_does_not_enter_a_meet_that_refuses_its_choice(server, command, meet, choice, refusal):
    ann = Person(server.url)
    made = ann.call("meets", name="Open", **meet)
    link = f"{server.url}/#/meet/{made['id']}/{made['invitation']}"
    result = run(command("Steady", link, *(word for ship in choice for word in ("--choose", ship))))
    assert (result.exit_code != 0, refusal in result.output.lower()) == (True, True), result.output
    assert ann.call(f"meets/{made['id']}")["entrants"] == []


def test_a_bot_that_chooses_nothing_flies_a_ship_that_the_meet_allows(server, command):
    options = {"turns": 1, "empires": ["gorn"]}
    made = Person(server.url).call("meets", name="Open", game="olympics", attempts=1, options=options)
    result = run(command("Steady", f"{server.url}/#/meet/{made['id']}/{made['invitation']}"))
    assert "used all its attempts" in result.output


def test_bots_play_their_heat_until_the_meet_closes(server, command):
    ann = Person(server.url)
    made = ann.call("meets", name="Duels", game="squadrons", kind="heats")
    path, link = f"meets/{made['id']}", f"{server.url}/#/meet/{made['id']}/{made['invitation']}"
    bots = [started(command("Steady", link, "--name", name)) for name in ("One", "Two")]
    try:
        ann.when(path, lambda meet: len(meet["entrants"]) == 2)
        ann.call(f"{path}/start", "POST")
        for bot in bots:
            assert "The meet is closed." in bot.communicate(timeout=PATIENCE)[0]
    finally:
        for bot in bots:
            bot.kill()
    assert [row["state"] for row in ann.call(path)["games"]["rows"]] == ["finished"]


def test_what_cannot_work_is_refused_with_its_cause_and_takes_no_seat(server, command):
    ann = Person(server.url)
    path, link = ann.table({}, game="squadrons", players=2)
    made = ann.call("meets", name="People", game="olympics", bots=False)
    for arguments, cause in [
        (command("Steady", "club.example"), "not a link"),
        (command("Missing", link), "has no class Missing"),
        (command("Steady", link[:-1]), "invitation has been used or replaced"),
        (command("Steady", f"{server.url}/#/table/{ID}"), "There is no table"),
        (command("Steady", f"{server.url}/#/{path.replace('tables', 'table')}"), "no open seat"),
        (command("Steady", f"{server.url}/#/meet/{made['id']}/{made['invitation']}"), "Bots may not enter"),
    ]:
        result = run(arguments)
        assert (result.exit_code, cause in result.output) == (2, True), result.output
    assert ann.call(path)["players"]["Blue"]["vacant"] == "invite"


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (f" 'https://club.example/#/join/{ID}/a-b_c'. ", Link("https://club.example", False, ID, "a-b_c")),
        (f"http://[::1]:8198/?from=mail#/table/{ID}/3", Link("http://[::1]:8198", False, ID, None)),
        (f"https://club.example/games/#/meet/{ID}/key", Link("https://club.example/games", True, ID, "key")),
    ],
)
def test_a_link_is_read_as_people_copy_it(text, link):
    assert read_link(text) == link


def test_on_ones_own_computer_a_bot_is_another_player(tmp_path, command):
    with serve(tmp_path / "own", hurried=True) as own:
        me = Person(own.url)
        path, link = me.table({}, game="squadrons", **BATTLE)
        me.call(f"{path}/ready", contribution="me")
        with started(command("Steady", link)) as bot:
            view = me.when(path, lambda view: view["legal"])
            me.call(f"{path}/resign", "POST")
            assert bot.wait(PATIENCE) == 0
    assert (view["my_seats"], view["bot_players"]) == (["Red"], ["Blue"])
