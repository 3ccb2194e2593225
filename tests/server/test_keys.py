"""A player's key: the copy in a cookie, and replacing it in steps that can each be lost."""

import pytest
from fastapi.testclient import TestClient

from support.club_members import Member, gather
from support.sitting import bearer

COOKIE = "/api/me/cookie"


def knows(club, token):
    return club.get("/api/me", headers=bearer(token)).status_code == 200


@pytest.mark.sqlite_only
def test_the_cookie_gives_the_token_back_and_does_nothing_else(club):
    ann = Member(club, "Ann")
    assert club.post(COOKIE).json() == {"token": None, "replaced": False}
    attributes = set(ann.post("me/cookie").headers["set-cookie"].lower().split("; ")[1:])
    assert attributes == {"httponly", "max-age=34560000", f"path={COOKIE}", "samesite=strict"}
    assert club.post(COOKIE).json()["token"] == ann.token
    sent = {"Cookie": f"wardroom-key={ann.token}"}
    assert club.post("/api/me", json={"name": "Bob"}, headers=sent).status_code == 401
    for elsewhere in ({"Origin": "http://other.test"}, {"Sec-Fetch-Site": "same-site"}):
        refused = club.post(COOKIE, headers=elsewhere)
        assert (refused.status_code, ann.token in refused.text) == (403, False)
    ann.send("me/token")
    assert club.post(COOKIE).json() == {"token": None, "replaced": True}


@pytest.mark.sqlite_only
def test_the_cookie_is_secure_over_https_and_named_for_its_port(club):
    token = Member(club, "Ann").token
    cookie = (
        TestClient(club.app, "https://club.test:8443")
        .post(COOKIE, headers=bearer(token))
        .headers["set-cookie"]
    )
    assert cookie.startswith("wardroom-key-8443=")
    assert "; Secure" in cookie


def test_no_lost_answer_in_replacing_a_token_locks_the_player_out(club):
    ann = Member(club, "Ann")
    table, old = gather([ann, Member(club, "Bob")]), ann.token
    of_seat = ann.send(f"tables/{table}/token")["token"]
    lost = ann.send("me/tokens")["token"]
    assert knows(club, old)
    ann.token = ann.send("me/tokens")["token"]
    for _ in range(2):
        ann.send("me/tokens/end-others")
    assert [knows(club, token) for token in (old, lost, ann.token)] == [False, False, True]
    assert club.get(f"/api/tables/{table}", headers=bearer(of_seat)).status_code == 401
    assert ann.read(f"tables/{table}")["my_seats"] == ["Red"]
