"""Setting, confirming, testing and stopping an address, through the routes."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from support.club_members import Member, in_play
from support.post import SECRET, SITE, code_in, stop_key_in
from wardroom import WardroomError
from wardroom.tables.notices import addresses
from wardroom.tables.notices.addresses import Addresses, TooOften
from wardroom.tables.players import Players

ANN = {"service": "mail", "address": "ann+games@example.invalid"}


def member(club):
    headers = {"Authorization": f"Bearer {club.post('/api/players').json()['token']}"}

    def call(path="", **body):
        return club.request("POST" if path else "GET", f"/api/notices{path}", headers=headers, json=body)

    return call


def players(engine, count):
    people = Players(engine, local=False)
    return [people.identify(people.issue_token()) for _ in range(count)]


def test_an_address_is_confirmed_tested_stopped_and_removed(club, mail):
    ann, bob = member(club), member(club)
    assert [each["label"] for each in ann().json()["services"]] == ["Mail", "Club chat"]
    assert SECRET not in ann().text
    assert "127.0.0.1" not in ann().text
    assert ann("/address", **ANN).json()["mine"] == {**ANN, "confirmed": False}
    assert [(to, sent.get_content_type()) for to, sent in mail.got] == [([ANN["address"]], "text/plain")]
    code = code_in(mail.last)
    assert ann("/test").status_code == bob("/confirm", code=code).status_code == 404
    assert ann("/confirm", code=f"{int(code) ^ 1:06}").json()["detail"] == "That is not the code."
    assert ann("/confirm", code=code).json()["mine"]["confirmed"]
    assert bob().json()["mine"] is None

    assert ann("/test").status_code == 200
    assert mail.got[-1][1]["Subject"] == "A test from Wardroom"
    key = stop_key_in(mail.last)
    assert f"{SITE}/#/stop/{key}" in mail.last
    assert club.get("/api/notices", headers={"Authorization": f"Bearer {key}"}).status_code == 401
    for _ in range(2):
        assert club.post("/api/notices/stop", json={"key": key}).status_code == 200
    assert ann().json()["mine"] is None

    assert ann("/address", **ANN).status_code == 200
    assert ann("/remove").json()["mine"] is None


@pytest.mark.sqlite_only
def test_bad_requests_and_failing_services_change_nothing_and_leak_nothing(club, mail, chat, caplog):
    caplog.set_level(1)
    ann = member(club)
    ann("/address", **ANN)
    for address in ("", "a\0", "a@example.invalid,b@example.invalid", "a" * 999, 7):
        assert ann("/address", service="mail", address=address).status_code == 422
    assert ann("/address", service=chat.url, address="ann").status_code == 422
    assert ann("/address", service="other", address="ann").status_code == 404
    assert club.post("/api/notices/address", json=ANN).status_code == 401
    assert (len(mail.got), chat.got) == (1, [])
    for chat.status in (401, 307):
        answer = ann("/address", service="chat", address="ann")
        assert answer.status_code == 424
        assert SECRET not in answer.text + caplog.text
    assert chat.paths == ["/", "/"]  # the redirect was not followed
    assert "The notice service chat could not be reached" in caplog.text
    assert ann().json()["mine"]["service"] == "mail"
    assert [ann("/address", **ANN).status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(("guesses", "minutes", "works"), [(4, 29, True), (5, 0, False), (0, 30, False)])
@pytest.mark.sqlite_only
def test_a_code_runs_out(engine, later, guesses, minutes, works):
    book, (ann,) = Addresses(engine), players(engine, 1)
    asked, code = book.allow_code(ann, "chat", "ann")
    book.propose(ann, asked, code)
    later(minutes=minutes)
    for guess in ["wrong"] * guesses + [code]:
        with suppress(WardroomError):
            book.confirm(ann, guess)
    assert book.of(ann).confirmed == works


def test_codes_are_limited_however_many_ask_at_once(engine, later, monkeypatch):
    book, crowd = Addresses(engine), players(engine, 8)

    def ask(player, address):
        with suppress(TooOften):
            return book.allow_code(player, "mail", address)

    def allowed(spellings):
        with ThreadPoolExecutor(8) as pool:
            return len(list(filter(None, pool.map(ask, crowd, spellings))))

    one_mailbox = [f"A.nn+{number}@example.invalid" for number in range(7)] + ["ann@example.invalid"]
    assert allowed(one_mailbox) == 5
    later(hours=23)
    assert allowed(one_mailbox) == 0
    later(hours=1)
    monkeypatch.setattr(addresses, "CODES_IN_ALL", 3)
    assert allowed(one_mailbox) == 3


@pytest.mark.sqlite_only
def test_whoever_stops_a_code_gets_no_more_for_a_month(engine, later):
    book, (pest,) = Addresses(engine), players(engine, 1)
    asked, _ = book.allow_code(pest, "chat", "ann")
    book.stop(asked.stop_key)
    later(days=29)
    with pytest.raises(TooOften, match="asked for no more"):
        book.allow_code(pest, "chat", "ann")
    later(days=1)
    assert book.allow_code(pest, "chat", "ann")[0].address == "ann"


@pytest.mark.sqlite_only
def test_an_online_game_is_told_of_once_it_starts(club, mail, later):
    ann, bob = (
        {"Authorization": f"Bearer {club.post('/api/players', json={'name': name}).json()['token']}"}
        for name in ("Ann", "Bob")
    )
    club.post("/api/notices/address", headers=ann, json=ANN)
    club.post("/api/notices/confirm", headers=ann, json={"code": code_in(mail.last)})

    def subjects():
        mail.got.clear()
        later(minutes=5)
        club.app.state.services.notices.deliver()
        return [sent["Subject"] for _, sent in mail.got]

    wanted = {"game": "olympics", "ships": ["orion", "orion"], "online": {"seats": {"Blue": "open"}}}
    table = f"/api/tables/{club.post('/api/tables', headers=ann, json=wanted).json()['id']}"
    assert club.post(f"{table}/ready", headers=ann, json={"contribution": "a" * 32}).is_success
    assert subjects() == []
    view = club.post(f"{table}/join", headers=bob, json={"contribution": "b" * 32}).json()
    while view["your_move"] and not club.get(table, headers=ann).json()["your_move"]:
        order = {"decision": view["decision"], "order": view["legal"][0]}
        view = club.post(f"{table}/orders", headers=bob, json=order).json()
    assert subjects() == ["Your move in the Winter Olympics"]
    assert mail.last.splitlines()[:2] == [
        "It is your move as Red, against Bob.",
        f"{SITE}/#/table/{view['id']}",
    ]
    assert subjects() == []


@pytest.mark.sqlite_only
def test_one_client_cannot_use_up_the_codes_by_making_players(club):
    assert [club.post("/api/notices/address", json=ANN).status_code for _ in range(31)] == [401] * 30 + [429]


def test_an_old_stop_link_stops_an_address_that_was_removed_and_added_again(club, mail, later):
    ann = member(club)

    def add(address):
        ann("/address", service="mail", address=address)
        assert ann("/confirm", code=code_in(mail.last)).json()["mine"]["confirmed"]
        return stop_key_in(mail.last)

    def stop(key):
        return club.post("/api/notices/stop", json={"key": key}).json()["stopped"]

    oldest = add(ANN["address"])
    ann("/remove")
    later(days=400)
    add("other@example.invalid")
    assert stop(oldest)
    assert ann().json()["mine"]["address"] == "other@example.invalid"
    assert add(ANN["address"]) != oldest
    assert not stop("0" * 32)
    assert stop(oldest)
    assert ann().json()["mine"] is None


@pytest.mark.sqlite_only
def test_a_result_is_told_once_to_each_player_who_has_not_seen_it(club, mail, later):
    ann, bob = pair = Member(club, "Ann"), Member(club, "<b>Bob")
    for number, player in enumerate(pair):
        player.send("notices/address", service="mail", address=f"p{number}@example.invalid")
        player.send("notices/confirm", code=code_in(mail.last))
    table = f"tables/{in_play(pair)}"
    bob.send(f"{table}/seen", log=len(bob.send(f"{table}/resign")["log"]))
    mail.got.clear()
    for _ in range(2):
        later(minutes=5)
        ann.services.notices.deliver()
    assert [(to, sent["Subject"]) for to, sent in mail.got] == [
        (["p0@example.invalid"], "Game over in Squadrons")
    ]
    assert "b Bob (Blue) resigned. Ann (Red) wins." in mail.last
