"""Entrants are told, once each, of a new round, a near deadline and the result."""

from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from support.meets import CALM_RINK, Held
from support.post import SITE, ChatService, code_in
from wardroom.server.notices import config
from wardroom.server.notices.meet_news import MeetNews
from wardroom.tables.db.schema import players
from wardroom.tables.meets import rows
from wardroom.tables.meets.desk import Desk
from wardroom.tables.meets.marshal import Marshal
from wardroom.tables.meets.model.meet import Format, Result
from wardroom.tables.notices.schema import addresses
from wardroom.tables.store import Store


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


@pytest.mark.sqlite_only
def test_a_notice_costs_no_more_in_a_large_meet_than_in_a_small_one(engine, time, chat):
    """The cost is counted in the steps of SQLite's virtual machine, so a scan inside a query counts too."""
    store, sent, steps = Store(engine), [], []
    desk = Desk(engine, store)
    sender = SimpleNamespace(send=lambda message: sent.append(message) or [True])
    settings = config.parse(f'[services.chat]\nlabel = "Chat"\nurl = "{chat.url}"')
    news = MeetNews(engine, sender, settings, SITE)
    sa.event.listen(
        engine, "checkout", lambda sqlite, *_: sqlite.set_progress_handler(lambda: steps.append(1), 1)
    )

    def steps_for_a_notice(title, entrants):
        sent.clear()
        steps.clear()
        news.deliver(lambda: False)
        assert [message.title for message in sent] == [title] * entrants
        return len(steps) / entrants

    def costs(entrants):
        people = [f"{number} of {entrants}" for number in range(entrants)]
        address = {"service": "chat", "address": "topic", "guesses": 0, "created": time.now}
        with engine.begin() as connection:
            for player in people:
                connection.execute(players.insert().values(id=player, name=player))
                connection.execute(addresses.insert().values(player_id=player, stop_key=player, **address))
        form = Format(game="olympics", rules=2, kind="heats", rounds=1, clock={"days": 7})
        meet = desk.make(people[0], "Cup", form, opens=time.now, deadline=time.now + timedelta(days=3))
        for player in people:
            desk.enter(meet.id, player, meet.invitation)
        Marshal(engine, store).look_at(meet.id)
        yield steps_for_a_notice("Round 1 of your meet is drawn", entrants)
        time.lapse(timedelta(days=2).total_seconds())
        yield steps_for_a_notice("Your meet closes soon", entrants)
        for game in desk.get(meet.id).games:
            tied = {seat.name: Result(1, 0, {}, "Orion") for seat in game.seats}
            with engine.begin() as connection:
                rows.finish_game(connection, meet.id, game.number, tied)
        desk.close(meet.id, people[0])
        yield steps_for_a_notice("The result of your meet", entrants)

    small, large = list(costs(8)), list(costs(64))
    assert max(cost / usual for cost, usual in zip(large, small, strict=True)) < 1.1
    assert "\n64 players share the gold. All-around: you win gold.\n" in sent[0].body
