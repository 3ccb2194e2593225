"""Entrants are told, once each, of a new round, a near deadline and the result."""

from contextlib import closing
from datetime import timedelta

import pytest

from support.meets import CALM_RINK, Held
from support.post import SITE, ChatService, code_in
from wardroom.server.notices import config


@pytest.fixture
def chat():
    with closing(ChatService()) as service:
        yield service


@pytest.fixture
def club(open_club, chat):
    return open_club(url=SITE, notices=config.parse(f'[services.chat]\nlabel = "Chat"\nurl = "{chat.url}"'))


@pytest.fixture
def told(club, chat, time):
    def after(**span):
        time.lapse(timedelta(**span).total_seconds())
        club.portal.call(club.app.state.services.timers.go_round)
        chat.got.clear()
        club.app.state.services.notices.deliver()
        return sorted((sent["topic"], sent["title"], sent["message"].split("\n")[1]) for sent in chat.got)

    return after


def listen(chat, **members):
    for topic, member in members.items():
        member.send("notices/address", service="chat", address=topic)
        member.send("notices/confirm", code=code_in(chat.last))


def test_a_round_is_told_at_once_and_again_only_if_the_service_failed(club, chat, told):
    meet = Held(club, 2, "squadrons", clock={"days": 2})
    listen(chat, ann=meet.members[0])
    meet.order("start")
    chat.status = 500
    assert len(told()) == 1
    chat.status = 200
    assert told(minutes=2) == [
        (
            "ann",
            "Round 1 of your meet is drawn",
            "You play Bob. Say that you are ready within 2 days of the draw, or you forfeit.",
        )
    ]
    assert f"{SITE}/#/meet/{meet.id}\n" in chat.last
    assert told(hours=1) == []


@pytest.mark.sqlite_only
def test_the_deadline_is_told_to_those_still_to_play_and_the_result_to_all(club, chat, told, time):
    days = [(time.now + timedelta(days=count)).isoformat() for count in range(6)]
    meet = Held(club, attempts=1, deadline=days[3], options=CALM_RINK)
    ann, bob = meet.members
    listen(chat, ann=ann, bob=bob, olga=meet.organiser)
    meet.skate(ann)
    meet.order("deadline", deadline=days[5])
    assert told(days=3) == []
    ((topic, _, text),) = told(days=1)
    assert (topic, text.startswith("It closes in about 1 day")) == ("bob", True)
    assert told(hours=1) == []
    assert [(topic, text) for topic, _, text in told(hours=23)] == [
        ("ann", "Gold goes to Ann. All-around: you win gold. Hockey: you win gold."),
        ("bob", "Gold goes to Ann."),
        ("olga", "Gold goes to Ann."),
    ]
