"""Requests that are right but for one character, so that they reach the database if nothing stops them."""

import json

import wardroom
from support.sitting import BATTLE, ENERGY, STORMY, bearer, idle

RINK = {"game": "olympics", **STORMY}
OPEN = {"game": "squadrons", **BATTLE, "online": {"seats": {"Blue": "open"}}}
SOLO = {**RINK, "online": {}}
# The table that is made first, if any; the route; and the body, with ¤ for the character.
REQUESTS = [
    (None, "/players", {"name": "A¤n"}),
    (None, "/tables", {**RINK, "ships": ["R¤d orion"]}),
    (None, "/tables", {**OPEN, "ships_csv": BATTLE["ships_csv"].replace("Ajax", "A¤x")}),
    (None, "/tables", {**OPEN, "ships_csv": BATTLE["ships_csv"].replace("North", "N¤h")}),
    (RINK, "/orders", {"decision": 1, "order": f"{ENERGY}¤"}),
    (RINK, "/orders", {"decision": 1, "order": f"{ENERGY} # ¤"}),
    (RINK, "/orders", {"decision": 1, "order": ENERGY, "contribution": "a¤"}),
    (OPEN, "/ready", {"contribution": "a¤"}),
    (OPEN, "/join", {"contribution": "a", "invitation": "a¤"}),
    (SOLO, "/chat", {"text": "a¤"}),
    (SOLO, "/chat", {"text": "a", "key": "a¤"}),
]


def test_what_postgresql_cannot_store_is_never_a_server_error(club):
    headers = bearer(club.post("/api/players", json={"name": "Ann"}).json()["token"])
    game = wardroom.new("olympics", 1, ships=["Red orion"])
    game.apply("Red", game.legal("Red")[0])
    while not game.over:
        game.apply("Red", idle(game.view("Red")))
    failed = []
    for character in ("\0", "\ud800"):
        for table, route, body in REQUESTS:
            made = table and club.post("/api/tables", json=table, headers=headers).json()["id"]
            text = json.dumps(body).replace(json.dumps("¤")[1:-1], json.dumps(character)[1:-1])
            path = f"/api/tables/{made}{route}" if made else f"/api{route}"
            answer = club.post(path, content=text, headers={**headers, "Content-Type": "application/json"})
            if answer.status_code not in (200, 403, 422):
                failed.append((route, text[:80], answer.text))
    assert failed == []
    assert club.post("/api/uploads", content=f"{game.record()}# \0\n", headers=headers).status_code < 500
    assert club.get("/api/tables", headers=headers).status_code == 200
