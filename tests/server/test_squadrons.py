"""Squadrons through the routes: whole games, a player's own files, one screen, and secrets."""

import json
import random
import re
from dataclasses import replace

import pytest

import wardroom
from support.sitting import BATTLE, DECK_CSV, SALVO, SHIPS_CSV, ScriptedBot, bearer, sit_all
from wardroom import bots
from wardroom.server.limits import MAX_BODY_BYTES, MAX_OPTION_VALUES
from wardroom.squadrons.tabular import MAX_FILE_CHARS
from wardroom.tables.model import seeds
from wardroom.tables.store import Store

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("players", [2, 6])  # the conformance tests play every size
def test_the_three_stable_routes_play_a_whole_game(client, engine, players):
    chooser = random.Random(players)
    seats = sit_all(client, game="squadrons", players=players)
    by_name = {seat.get().json()["seat"]: seat for seat in seats}
    assert len(by_name) == players
    view = client.get(seats[0].path).json()
    assert (view["seat"], view["legal"], view["hand"], view["my_seats"]) == (None, [], [], [])
    while not view["over"]:
        seat = by_name[view["waiting"][0]]
        view = seat.get().json()
        sent = {"decision": view["decision"], "order": chooser.choice(view["legal"])}
        view = seat.post("/orders", **sent).raise_for_status().json()
        if sent["decision"] == 2:
            assert seat.post("/orders", **sent).json() == view
            assert seat.post("/orders", decision=2, order="dance").status_code == 409
            assert seat.post("/orders", decision=3, order="dance").status_code == 422
    assert wardroom.load(seats[0].get("/record").text).winners == view["winners"] != []
    assert Store(engine).get(view["id"]).game.scores == view["scores"]


def test_one_screen_picks_a_seat_or_watches(client):
    red, _ = sit_all(client, game="squadrons", **BATTLE)
    owner = replace(red, token=client.post("/api/players").json()["token"])
    assert owner.get(watch=1).json() == {
        **client.get(red.path).json(),
        "my_seats": ["Red", "Blue"],
        "your_move": True,
    }
    assert [owner.get(**query).json()["seat"] for query in ({}, {"seat": "Blue"})] == ["Red", "Blue"]
    assert red.get(watch=1).json()["my_seats"] == ["Red"]
    assert owner.post("/orders?watch=1", decision=1, order="pass").status_code == 403


def test_files_of_the_largest_size_fit_a_request_and_outlive_a_restart(client, engine):
    def padded(text):
        return (text + ("#" + "\U0001f6a2" * 998 + "\n") * 100)[:MAX_FILE_CHARS]

    files = {name: padded(text) for name, text in BATTLE.items()}
    body = {"headers": {"Content-Type": "application/json"}}
    assert len(json.dumps(files)) > 30 * MAX_BODY_BYTES
    catalog = client.post("/api/games/squadrons", content=json.dumps(files), **body).json()
    assert [each["name"] for each in catalog["squadrons"]] == ["North", "South", "East"]
    made = client.post("/api/tables", content=json.dumps({"game": "squadrons", **files}), **body).json()
    assert list(Store(engine).get(made["id"]).game.view()["ships"]) == ["Ajax", "Boreas", "Castor", "Dido"]


def test_the_room_for_files_is_not_room_for_endless_options(client):
    refusal = client.post("/api/tables", json={"game": "squadrons", "hands": ["Red"] * MAX_OPTION_VALUES})
    assert (refusal.status_code, "1,000 values" in refusal.json()["detail"]) == (413, True)


@pytest.mark.parametrize("path", ["/api/games/squadrons", "/api/tables"])
@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"ships_csv": SHIPS_CSV.replace("Castor,South,16", "Castor,South,big")}, "ships file, line 4"),
        ({"deck_csv": DECK_CSV + "kraken,1"}, "deck file, line 9"),
        ({"deck_csv": "/etc/hostname"}, "needs a heading row"),
        ({"deck_csv": "x" * (MAX_FILE_CHARS + 1)}, "too large"),
        ({"ships_csv": SHIPS_CSV.replace("Ajax", "A\ud800")}, ""),
        ({"ships_csv": {}}, "text"),
    ],
)
def test_a_mistake_in_a_file_is_named(client, path, files, words):
    body = json.dumps({"game": "squadrons", **files})
    refusal = client.post(path, content=body, headers={"Content-Type": "application/json"})
    assert refusal.status_code == 422
    assert words in refusal.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
def test_a_files_bytes_become_text(client, encoding):
    answer = client.post("/api/texts", content="König,Kaiser".encode(encoding)).json()
    if encoding == "cp1252":
        assert "read as Western European (Windows-1252)" in answer.pop("warnings")[0]
    assert answer == {"text": "König,Kaiser"}


TRIES = [
    *(f"react {card}" for card in ("dud", "evade", "smoke")),
    *(f"Blue {order}" for order in ("react dud", "pass", "discard smoke")),
    *("discard dud dud dud", "salvo 14in-3 from Castor at Ajax", "move long with dud", "dance"),
]


def every_answer(seat):
    """From every route, to the seat and to a spectator, with the home list. The table stays as it is."""
    client, decision = seat.client, seat.get().json()["decision"]
    owner = client.post("/api/players").json()["token"]
    newest = client.get("/api/tables", headers=bearer(owner)).json()["tables"][0]
    listed = json.dumps({**newest, "created": None, "updated": None})
    answers = [client.get("/api/bests/squadrons", headers=bearer(owner))]
    for headers in ({}, bearer(seat.token)):
        for route in ("", "?since=3", "?watch=1", "?seat=Blue", "/record", "/record?seat=Blue", "/replay"):
            answers.append(client.get(seat.path + route, headers=headers))
        for route, body in [
            *(("/orders", {"decision": decision, "order": order}) for order in TRIES),
            *(("/orders", {"decision": number, "order": "dance"}) for number in range(4)),
            ("/undo", {"decision": decision}),
            ("/previews/routes", {}),
        ]:
            answers.append(client.post(seat.path + route, json=body, headers=headers))
            assert answers[-1].is_client_error
    texts = [listed, *(f"{each.status_code} {each.headers['content-type']} {each.text}" for each in answers)]
    return [re.sub("[0-9a-f]{64}", "HASH", text).replace(seat.path[-16:], "ID") for text in texts]


@pytest.mark.parametrize("bot", [False, True])
@pytest.mark.parametrize("players", [2, 3])
def test_changing_only_a_rivals_hand_and_the_seed_changes_no_byte(client, clock, monkeypatch, players, bot):
    monkeypatch.setattr(bots, "make", ScriptedBot(lambda *_: "pass"))
    heard = []
    monkeypatch.setattr(client.app.state.services.streams, "changed", lambda _: heard.append(clock.now))

    def told(seed, rivals_hand, own_hand="14in-3 14in-3 6in-2 6in-2 fire fire"):
        monkeypatch.setattr(seeds, "draw", lambda: seed)
        heard.clear()
        clock.now = 0
        red, *rivals = sit_all(
            client,
            game="squadrons",
            **BATTLE,
            players=players,
            dud_confusion=True,
            hands=[f"Red {own_hand}", f"Blue {rivals_hand}"],
            bots={"Blue": "random"} if bot else {},
        )
        got = every_answer(red)
        red.order(SALVO)
        if not bot:
            got += every_answer(red)
            rivals[0].order("pass")
        assert red.after_bots()["ships"]["Castor"]["hits"] == 3
        return got + every_answer(red), list(heard)

    usual = told(1, "dud dud evade evade smoke damage-control")
    assert usual == told(2**255, "6in-2 6in-2 6in-2 14in-3 14in-3 fire")
    assert usual != told(1, "dud dud evade evade smoke damage-control", "14in-3 6in-2 6in-2 6in-2 fire fire")


def test_a_rivals_draws_change_no_byte(client, monkeypatch):
    def told(seed):
        monkeypatch.setattr(seeds, "draw", lambda: seed)
        red, blue = sit_all(
            client, game="squadrons", **BATTLE, hands=["Red" + " 6in-2" * 6, "Blue smoke fire"]
        )
        red.order("pass")
        drawn = [held["card"] for held in blue.order("discard smoke fire")["hand"]]
        return drawn, every_answer(red)

    (one_hand, one), (other_hand, other) = told(1), told(2)
    assert one_hand != other_hand
    assert one == other
