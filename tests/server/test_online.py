import json

import pytest

from support.club_members import Member, gather, in_play
from support.online_tables import Time
from support.sitting import Seat, bearer
from wardroom import games
from wardroom.core.chance import Dice
from wardroom.server.http.responses import Answer, ViewAnswer
from wardroom.tables.db.rows import BOT_LEASE_SECONDS

one_database = pytest.mark.sqlite_only

# Every route under a table, with a body that would work for the right caller.
BODIES = {
    "orders": {"decision": 1, "order": "resign"},
    **{name: {"decision": 1} for name in ("undo", "hint", "takeback")},
    **{name: {} for name in ("resign", "leave", "rematch", "token", "cancel", "review", "coach-game")},
    "previews/{name}": {},
    "typed": {"line": "pass"},
    **{name: {"moment": 0} for name in ("branches", "recheck")},
    "join": {"contribution": "x", "seat": "Blue"},
    "sit": {"seat": "Blue"},
    "ready": {"contribution": "x"},
    "invitations": {"seat": "Blue"},
    "bots": {"seat": "Blue", "bot": "greedy"},
    "claim": {"seat": "Blue"},
    "takeback/answer": {"number": 1, "accept": True},
    "chat": {"text": "psst"},
    "seen": {"log": 1},
}
READS = ("", "/record", "/replay", "/chat", "/menu")


@pytest.fixture
def ann(club):
    return Member(club, "Ann")


@pytest.fixture
def bob(club):
    return Member(club, "Bob")


@one_database
def test_nobody_else_can_act_for_a_joined_seat_by_any_route(club, ann, bob):
    made = ann.send("tables", game="squadrons", players=2, online={})
    path, invitation = f"/api/tables/{made['id']}", made["invitations"]["Blue"]
    assert list(made["seats"]) == ["Red"]
    ann.send(f"tables/{made['id']}/ready", contribution="a")
    for _ in range(2):
        view = bob.send(f"tables/{made['id']}/join", contribution="b", invitation=invitation)
        assert (view["seat"], view["status"], view["seed_hash"]) == ("Blue", "playing", made["seed_hash"])
    assert [each["name"] for each in view["players"].values()] == ["Ann", "Bob"]

    under = "/api/tables/{table_id}"
    routes = {
        (method, name)
        for name, item in club.app.openapi()["paths"].items()
        for method in item
        if under in name
    }
    assert {name.removeprefix(f"{under}/") for method, name in routes if method == "post"} == set(BODIES)
    assert {name.removeprefix(under) for method, name in routes if method == "get"} == {*READS, "/stream"}
    eve = Member(club, "Eve")
    for token in (ann.token, made["seats"]["Red"], invitation, eve.token, None):
        headers = bearer(token) if token else {}
        for route in (*READS, "/stream"):
            assert club.get(f"{path}{route}?seat=Blue", headers=headers).status_code in (401, 403)
        for route, body in BODIES.items():
            assert club.post(f"{path}/{route}?seat=Blue", json=body, headers=headers).status_code in (
                401,
                403,
            )
    for route, body in BODIES.items():
        status = eve.post(f"tables/{made['id']}/{route}", **body).status_code
        assert status == {"leave": 200, "join": 409, "sit": 409, "typed": 422}.get(route, 403)
    assert eve.post(f"tables/{made['id']}/join", contribution="e", invitation=invitation).status_code == 403
    assert ann.send(f"tables/{made['id']}/join", contribution="a", invitation=invitation)["my_seats"] == [
        "Red"
    ]
    assert [
        ann.post(f"tables/{made['id']}/{each}", **BODIES[each]).status_code
        for each in ("invitations", "bots", "cancel")
    ] == [409] * 3
    assert bob.read(f"tables/{made['id']}") == view


@one_database
@pytest.mark.parametrize("game", games.NAMES)
def test_what_others_can_read_is_the_same_whatever_a_seats_secrets(club, ann, bob, monkeypatch, game):
    """Two tables differ only in Blue's secrets: its hand, or its sealed energy and its plans."""
    Time(monkeypatch, club.app.state.services.engine)

    def told(variant):
        monkeypatch.setattr("wardroom.tables.model.seeds.draw", lambda: 1)
        options = (
            {"players": 2} if game == "squadrons" else {"ships": ["Red orion 0113 B", "Blue gorn 4218 E"]}
        )
        table_id = ann.send(
            "tables",
            game=game,
            **options,
            online={"seats": {"Blue": "open"}, "listed": True, "clock": {"days": 1}},
        )["id"]
        ann.send(f"tables/{table_id}/ready", contribution="a")
        with monkeypatch.context() as patch:
            if variant:  # Red is dealt first, and only Blue's cards change
                throw = Dice.throw
                patch.setattr(
                    Dice, "throw", lambda *each: 1 if each[3:5] == ("draw", "Blue") else throw(*each)
                )
            bob.send(f"tables/{table_id}/join", contribution="b")
        if game == "olympics":
            bob.seat(table_id).order(f"energy speed {8 + variant}")
            if variant:
                bob.seat(table_id).order("orders wake hit")
        path = f"/api/tables/{table_id}"
        seen = [
            club.get(path + route, headers=who).text for route in READS for who in (bearer(ann.token), {})
        ]
        lists = [*ann.read("tables")["tables"], *ann.read("lobby")["watch"]]
        seen.append(json.dumps([row for row in lists if row["id"] == table_id]))
        return [each.replace(table_id, "") for each in seen], bob.get(f"tables/{table_id}/record").text

    (seen, secret), (seen_too, other_secret) = told(0), told(1)
    assert secret != other_secret
    assert seen == seen_too
    view = json.loads(seen[0])
    assert (view["seed"], view["contributions"]) == (None, None)


def test_replacing_a_token_ends_the_old_ones(club, ann, bob):
    table_id = gather([ann, bob])
    path = f"/api/tables/{table_id}"
    first = Seat(club, path, bob.send(f"tables/{table_id}/token")["token"])
    second = Seat(club, path, first.post("/token").json()["token"])
    assert (first.get().status_code, second.get().json()["seat"]) == (401, "Blue")
    old, bob.token = bob.seat(table_id), bob.send("me/token")["token"]
    assert [each.get().status_code for each in (old, second, bob.seat(table_id))] == [401, 401, 200]
    assert bob.send("me", name=" Robert ") == {"name": "Robert", "local": False, "your_move": []}
    assert ann.read("me")["your_move"] == [table_id]
    assert ann.read(f"tables/{table_id}")["players"]["Blue"]["name"] == "Robert"


@one_database
def test_a_replaced_invitation_and_a_seat_given_up_open_nothing(club, ann, bob):
    made = ann.send("tables", game="squadrons", players=2, online={})
    path = f"tables/{made['id']}"
    fresh = ann.send(f"{path}/invitations", seat="Blue")["invitation"]
    assert (
        bob.post(f"{path}/join", contribution="b", invitation=made["invitations"]["Blue"]).status_code == 403
    )
    bob.send(f"{path}/join", contribution="b", invitation=fresh)
    kept = Seat(club, f"/api/{path}", bob.send(f"{path}/token")["token"])
    assert kept.post("/orders", decision=1, order="pass").status_code == 409
    assert kept.post("/leave").json()["players"]["Blue"]["vacant"] == "invite"
    assert kept.get().status_code == 401
    assert bob.post(f"{path}/join", contribution="b", invitation=fresh).status_code == 403


@one_database
def test_a_worker_hands_a_late_seat_to_a_bot_and_its_player_only_watches(club, ann, bob, clock, monkeypatch):
    services = club.app.state.services
    time, table_id = (
        Time(monkeypatch, services.engine),
        in_play([ann, bob], clock={"seconds": 30}, absent="bot"),
    )
    time.serve(12)
    assert bob.read(f"tables/{table_id}")["clock"] == {"left": {"Red": 18, "Blue": 30}, "running": ["Red"]}
    time.serve(18)
    club.portal.call(services.timers.go_round)
    view = ann.seat(table_id).after_bots()
    assert (view["seat"], view["hand"], view["waiting"], view["players"]["Red"]["left"]) == (
        None,
        [],
        ["Blue"],
        "time",
    )
    assert ann.seat(table_id).get("/record", seat="Red").status_code == 403
    assert ann.post(f"tables/{table_id}/resign").status_code == 403
    assert bob.send(f"tables/{table_id}/resign")["winners"] == ["Blue"]  # the last to stay
    assert ann.read(f"tables/{table_id}")["my_seats"] == ["Red"]


@one_database
def test_a_worker_takes_up_the_bot_of_one_that_has_died(club, store, clock, monkeypatch):
    services = club.app.state.services
    time = Time(monkeypatch, services.engine)
    table_id = store.create("squadrons", {"players": 2}, bots={"Red": "greedy"})[0].terms.id
    for waiting in (["Red"], ["Blue"]):
        club.portal.call(services.timers.go_round)
        club.portal.call(services.bots.finished)
        assert store.get(table_id).game.waiting == waiting
        time.lapse(BOT_LEASE_SECONDS + 1)


@one_database
def test_a_game_in_play_has_chat_take_backs_a_replay_and_a_last_look(club, ann, bob, monkeypatch):
    table_id, told = gather([ann, bob]), []
    monkeypatch.setattr(club.app.state.services.streams, "changed", told.append)
    red, blue = ann.seat(table_id), bob.seat(table_id)
    red.post("/chat", text="Hello")
    assert [(each["name"], each["text"]) for each in blue.get("/chat").json()["messages"]] == [
        ("Ann", "Hello")
    ]
    assert (told, blue.get().json()["chat"]) == ([table_id], 1)
    for seat in (red, blue, red):
        seat.order("pass")
    replay = blue.get("/replay", turn=2).json()
    assert ([each["turn"] for each in replay["frames"]], replay["log"]) == ([2, 3], blue.get().json()["log"])
    blue.post("/seen", log=5)
    assert [each.get().json()["seen"] for each in (red, blue)] == [0, 5]
    number = blue.post("/takeback", decision=2).json()["takeback"]["number"]
    assert ann.read("me")["your_move"] == [table_id]
    assert red.post("/takeback/answer", number=number, accept=True).json()["turn"] == 2
    blue.post("/leave")
    assert red.post("/rematch").json()["id"] == blue.get().json()["rematch"] == bob.read("me")["your_move"][0]


@one_database
def test_bad_input_is_refused_in_words(club, ann):
    def post(path, body, token=ann.token):
        headers = {"Content-Type": "application/json", **bearer(token)}
        return club.post(f"/api/{path}", content=json.dumps(body), headers=headers)

    table = {"game": "squadrons", "players": 2}
    path = f"tables/{ann.send('tables', **table, online={})['id']}"
    for route, body in [
        ("me", {"name": "\ud800"}),
        ("players", {"name": " "}),
        (f"{path}/chat", {"text": "\0"}),
        (f"{path}/chat", {"text": "x" * 501}),
        (f"{path}/join", {"contribution": "", "invitation": "\ud800"}),
        (f"{path}/bots", {"seat": "Blue", "bot": "nobody"}),
        ("tables", {**table, "online": {"clock": {"days": 10**30}}}),
        ("tables", {**table, "online": {"clock": {"days": 1, "seconds": 60}}}),
        ("tables", {**table, "online": {"seats": {"Pink": "me"}}}),
        ("tables", {**table, "online": {"choices": "secret"}}),
        ("tables", {**table, "bots": {"Blue": "greedy"}, "online": {"seats": {"blue": "open"}}}),
    ]:
        assert post(route, body).status_code == 422, body
    nameless = club.post("/api/players").json()["token"]
    for route, body in [("tables", {**table, "online": {}}), (f"{path}/join", {"contribution": "x"})]:
        assert "Choose a name" in post(route, body, nameless).json()["detail"]


@pytest.mark.parametrize("text", ["Zoë \u2028", "\ud800"])
def test_a_view_reads_the_same_from_the_quick_writer(text):
    view = {**games.new("olympics", 1, ships=["orion", "gorn"]).view("Red"), "text": text}
    assert json.loads(ViewAnswer(view).body) == json.loads(Answer(view).body)
