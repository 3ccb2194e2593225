from dataclasses import replace
from pathlib import Path

import pytest

from support.sitting import ENERGY, bearer, sit


def new_player(client):
    return client.post("/api/players").json()["token"]


def listed(client, token):
    return [
        f"/api/tables/{row['id']}"
        for row in client.get("/api/tables", headers=bearer(token)).json()["tables"]
    ]


def test_on_loopback_every_player_token_is_the_local_players(client, red):
    one, another = new_player(client), new_player(client)
    second = sit(client, headers=bearer(one))
    assert listed(client, another) == [second.path, red.path]
    assert replace(red, token=another).order(ENERGY)["seat"] == "Red"


def test_on_a_shared_server_each_token_is_a_player_of_its_own(client, club, red):
    owner, stranger = new_player(club), new_player(club)
    table = sit(club, headers=bearer(owner))
    sit(club)
    assert [listed(club, owner), listed(club, stranger)] == [[table.path], []]
    assert listed(client, new_player(client)) == [red.path]
    assert replace(table, token=owner).get(seat="Red").json()["seat"] == "Red"
    watching = replace(table, token=stranger)
    assert watching.get().json() == club.get(table.path).json()
    assert watching.get(seat="Red").status_code == 403
    assert watching.post("/orders", decision=1, order=ENERGY).status_code == 403


def test_a_seats_token_is_good_for_nothing_else(client, red):
    assert replace(sit(client), token=red.token).get().status_code == 401
    assert client.get("/api/tables", headers=bearer(red.token)).status_code == 401


@pytest.mark.parametrize("header", ["Bearer mistyped", "Bearer", "Basic abc", b"Bearer \xff"])
def test_a_wrong_token_is_refused_rather_than_taken_for_a_spectator(client, red, header):
    assert client.get(red.path, headers={"Authorization": header}).status_code == 401
    assert (
        client.post("/api/tables", json={"game": "olympics"}, headers={"Authorization": header}).status_code
        == 401
    )


@pytest.mark.sqlite_only
def test_no_token_is_stored(engine, client, red):
    player = new_player(client)
    stored = b"".join(file.read_bytes() for file in Path(engine.url.database).parent.iterdir())
    assert red.get().json()["id"].encode() in stored
    assert red.token.encode() not in stored
    assert player.encode() not in stored
