"""Players who are programs, and how they are marked."""

import pytest

from support.club_members import Member, in_play
from wardroom.tables.admin import moderation

pytestmark = pytest.mark.sqlite_only


def test_a_bot_is_marked_wherever_its_name_shows(club):
    ann, robot = Member(club, "Ann"), Member(club, "Robby", bot=True)
    path = f"tables/{in_play([ann, robot], listed=True)}"
    robot.send(f"{path}/chat", text="Good luck")
    pages = [ann.get(route) for route in (path, f"{path}/chat", "tables", "lobby")]
    assert ann.read(path)["bot_players"] == ["Blue"]
    robot.send(f"{path}/resign")
    pages += [
        ann.get(route)
        for route in (f"{path}/replay", "hall/squadrons", "hall/squadrons/bests", "hall/squadrons/games.csv")
    ]
    for page in pages:
        assert page.text.count("Robby") == page.text.count("BOT Robby") > 0, page.url


def test_a_new_name_keeps_the_mark_and_a_removed_one_stays_removed(club, engine):
    robot = Member(club, "Robby", bot=True)
    assert [robot.send("me", name=name)["name"] for name in ("Ann", "BOT Ann")] == ["BOT Ann"] * 2
    moderation.remove_name(engine, "BOT Ann")
    assert [robot.post("me", name=name).status_code for name in ("Ann", "BOT Ann", "BOT ")] == [422] * 3


@pytest.mark.parametrize("name", ["BOT Ann", " BOT  Ann", "\u200bBOT\u00a0Ann"])
def test_a_person_cannot_wear_the_mark(club, name):
    ann = Member(club, name)
    assert [ann.read("me")["name"], ann.send("me", name=name)["name"]] == ["Bot Ann"] * 2


def test_a_bot_cannot_go_without_the_name_that_marks_it(club):
    refused = club.post("/api/players", json={"bot": True})
    assert (refused.status_code, "needs a name" in refused.text) == (422, True)


def test_on_a_local_server_a_bot_is_not_the_local_player(client):
    me, robot = Member(client, "Me"), Member(client, "Robby", bot=True)
    assert [me.read("me")["name"], robot.read("me")["name"]] == ["Me", "BOT Robby"]
