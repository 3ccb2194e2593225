"""A new game needs only its own files, and its name in the list of games."""

import ast
import os
import shutil
from pathlib import Path

import httpx2
import pytest

import wardroom
from support import toy, toy_kit
from support.serving import serve
from support.sitting import Seat, bearer, sit_all
from wardroom import bots, games
from wardroom.typed.replies import reply_to

PACKAGE = Path(wardroom.__file__).parent


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A real server, run from a copy of the package to which the toy is added as docs/develop/extending.md says."""
    folder = tmp_path_factory.mktemp("third-game")
    package = shutil.copytree(PACKAGE, folder / "wardroom")
    for module, place in [(toy, "toy/definition.py"), (toy_kit, "bots/toy/kit.py")]:
        (package / place).parent.mkdir()
        (package / place).with_name("__init__.py").touch()
        shutil.copy(module.__file__, package / place)
    listed = (package / "games.py").read_text("utf-8")
    assert listed.count('"squadrons")') == 1
    (package / "games.py").write_text(listed.replace('"squadrons")', '"squadrons", "toy")'), "utf-8")
    with (
        serve(folder / "data", flags=["--club"], env={**os.environ, "PYTHONPATH": str(folder)}) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        yield client


def test_it_gets_a_stored_table_and_a_hint(site):
    assert site.get("/api/games/toy").json()["bots"] == ["random", "bold"]
    red, _blue = sit_all(site, game="toy")
    assert red.get().json()["can_hint"]
    hint = red.events("/hint", decision=1)[-1]["result"]
    assert (hint["order"], hint["reason"], hint["final"]) == ("hide 2", "Be bold.", True)
    view = red.order(hint["order"])
    assert (view["decision"], view["hinted"]) == (2, ["Red"])


def test_its_own_bot_stands_in_for_one_who_leaves_and_the_game_enters_the_hall(site):
    ann, bob = (site.post("/api/players", json={"name": name}).json()["token"] for name in ("Ann", "Bob"))
    wanted = {"game": "toy", "turns": 1, "online": {"absent": "bot"}}
    made = site.post("/api/tables", json=wanted, headers=bearer(ann)).raise_for_status().json()
    red, blue = (Seat(site, f"/api/tables/{made['id']}", token) for token in (ann, bob))
    red.post("/ready", contribution="a").raise_for_status()
    blue.post("/join", contribution="b", invitation=made["invitations"]["Blue"]).raise_for_status()
    blue.order("hide 2")  # until both have moved, leaving would call the game off
    red.order(red.get().json()["question"]["default"])
    assert blue.post("/leave").json()["bots"] == {"Blue": "bold"}

    with site.stream("GET", f"{red.path}/stream", headers=bearer(ann)) as stream:
        changes = (line for line in stream.iter_lines() if line.startswith("data:"))
        while not (view := red.get().json())["over"]:
            if view["legal"]:
                red.order(view["question"]["default"])
            else:
                next(changes)
    assert view["scores"] == {"Red": 0, "Blue": 2}  # the bot claimed the prize

    [entry] = site.get("/api/hall/toy").json()["entries"]
    assert [(seat["name"], seat["score"]) for seat in entry["seats"]] == [("Ann", 0), ("Bob", 2)]
    refused = red.post("/review")
    assert (refused.status_code, refused.json()["detail"]) == (422, "There are no reviews for the toy.")


@pytest.mark.sqlite_only
def test_a_game_with_no_kit_has_the_random_bot_and_is_refused_advice(client):
    with toy.installed():
        assert bots.names("toy") == ("random",)
        red, _blue = sit_all(client, game="toy")
        refused = red.post("/hint", decision=1)
        assert refused.status_code == 422
        assert refused.json()["detail"] == "There is no coach for the toy, so there is no advice to give."
        view = red.get().json()
        assert (view["can_hint"], view["hinted"]) == (False, [])
        with pytest.raises(wardroom.WardroomError, match="no typed short forms for the toy"):
            reply_to("help", wardroom.new("toy"), "Red")


def test_tables_and_server_name_no_game():
    """The rink editor is the Olympics' own, and the request models have examples."""
    naming = {
        file.relative_to(PACKAGE).as_posix()
        for part in ("tables", "server")
        for file in (PACKAGE / part).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Constant) and node.value in games.NAMES
    }
    assert naming == {"server/routes/rinks.py", "server/http/models.py"}
