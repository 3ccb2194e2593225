"""One notice for each wait, whatever the services and the workers do."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from support.post import SITE
from wardroom.server.notices import sender
from wardroom.server.notices.outbox import Outbox
from wardroom.tables.db.schema import players, seats
from wardroom.tables.model.errors import StorageError
from wardroom.tables.notices.addresses import Addresses
from wardroom.tables.notices.schema import waits
from wardroom.tables.store import Store


class Club:
    """Each player's topic is the player's id."""

    def __init__(self, engine, allowed):
        self.engine, self.allowed = engine, allowed
        self.restart()
        book = Addresses(engine)
        for player, name in {"ann": "Ann", "bob": "@everyone <b>Bob</b>", "cy": "Cy"}.items():
            with engine.begin() as connection:
                connection.execute(players.insert().values(id=player, name=name))
            asked, code = book.allow_code(player, "chat", player)
            book.propose(player, asked, code)
            if player != "cy":
                book.confirm(player, code)

    def restart(self):
        self.store = Store(self.engine)
        self.outbox = Outbox(self.engine, self.store, self.allowed, SITE)
        return self.outbox

    def sit(self, *people, **more):
        """An Olympics, which begins by asking every seat at once."""
        ships = [f"orion 01{number}0 B" for number in (1, 2)] + ["orion 0115 B"]
        ships = ships[: len(people) + len(more.get("bots", ()))]
        table, _ = self.store.create("olympics", {"ships": ships, "puck": "0113", "setup": "free"}, **more)
        self.id = table.terms.id
        with self.engine.begin() as connection:
            for seat, player in zip(table.people, people, strict=True):
                here = seats.update().where(seats.c.table_id == self.id, seats.c.name == seat)
                connection.execute(here.values(player_id=player))

    def move(self, seat, store=None):
        table = self.store.get(self.id)
        (store or self.store).order(
            self.id, seat, table.history.decision(seat), str(table.game.legal(seat)[0])
        )


@pytest.fixture
def club(engine, allowed, later, repeatable_seeds):
    return Club(engine, allowed)


@pytest.fixture
def told(club, chat, later):
    """Lets time pass, and gives the topics that are then sent a notice."""

    def after(**span):
        later(**span)
        chat.got.clear()
        club.outbox.deliver()
        return sorted(each["topic"] for each in chat.got)

    return after


def test_a_wait_is_told_once_after_five_minutes_and_across_restarts(club, told, chat):
    club.sit("ann", "bob")
    assert told(minutes=4) == []
    club.move("Blue")  # which drops Bob's notice, and does not put off Ann's
    club.restart()
    assert told(minutes=1) == ["ann"]
    assert chat.got[0]["title"] == "Your move in the Winter Olympics"
    assert chat.last == (
        f"It is your move as Red, against everyone b Bob b.\n{SITE}/#/table/{club.id}\n\n"
        f"To stop these messages:\n{SITE}/#/stop/{Addresses(club.engine).of('ann').stop_key}"
    )
    club.restart()
    assert told(hours=3) == []
    club.move("Red")
    waiting = club.store.get(club.id).game.waiting
    assert told(minutes=5) == sorted({"Red": "ann", "Blue": "bob"}[seat] for seat in waiting) != []


@pytest.mark.sqlite_only
def test_players_who_keep_moving_are_told_nothing(club, told):
    club.sit("ann", "bob")
    for _ in range(6):
        for seat in club.store.get(club.id).game.waiting:
            club.move(seat)
        assert told(minutes=4) == []


def test_who_is_told(club, told):
    club.sit("ann")
    club.sit("ann", "ann")
    club.sit("ann", bots={"Blue": "random"})
    club.sit("cy", None)
    assert told(minutes=5) == []
    club.sit("ann", "ann", "bob")
    assert told(minutes=5) == ["ann", "bob"]
    club.sit("ann", "bob")
    club.move("Red", Store(club.engine))  # on a server with notices off
    Addresses(club.engine).remove("bob")
    assert told(minutes=5) == []


def test_a_move_that_is_not_stored_changes_no_wait(club, told):
    def fail(connection, *_):
        assert connection.scalars(sa.select(waits.c.seat)).all() == ["Blue"]
        connection.exec_driver_sql("SELECT nothing FROM nowhere")

    club.sit("ann", "bob")
    club.store.on_change.append(fail)
    with pytest.raises(StorageError):
        club.move("Red")
    assert told(minutes=5) == ["ann", "bob"]


@pytest.mark.sqlite_only
def test_a_failed_notice_is_retried_less_and_less_often_and_then_given_up(club, told, chat, caplog):
    club.sit("ann", "cy")
    chat.status = 500
    assert told(minutes=5) == ["ann"]
    for gap in (1, 2, 4, 8, 16, 32, 60, 60):
        assert (told(minutes=gap, seconds=-1), told(seconds=1)) == ([], ["ann"])
    assert told(hours=20) == ["ann"]
    assert told(hours=1) == told(hours=1) == []
    assert caplog.text.count("is given up") == 1


def test_a_crash_between_sending_and_noting_repeats_the_notice(club, told, chat, monkeypatch):
    def crash(_):
        raise SystemExit

    club.sit("ann", "cy")
    monkeypatch.setattr(club.outbox._waits, "settle", lambda wait: wait.seat == "Red" and crash(wait))
    with pytest.raises(SystemExit):
        told(minutes=5)
    assert len(chat.got) == 1
    club.restart()
    assert (told(minutes=1), told(minutes=1), told(hours=1)) == ([], ["ann"], [])


def test_workers_share_the_notices(club, chat, later):
    for _ in range(6):
        club.sit("ann", "bob")
    later(minutes=5)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Outbox.deliver, [club.restart() for _ in range(4)]))
    assert len(chat.got) == len({each["message"] for each in chat.got}) == 12


@pytest.mark.sqlite_only
def test_a_service_that_hangs_holds_up_no_move(club, told, chat, later, monkeypatch, caplog):
    club.sit("ann", "cy")
    later(minutes=5)
    chat.answering.clear()
    club.outbox.start()
    assert chat.called.wait(30)
    club.move("Red")
    assert "notice service" not in caplog.text  # so the send is still under way
    chat.answering.set()
    club.outbox.close()

    chat.answering.clear()
    monkeypatch.setattr(sender, "SEND_SECONDS", 0.01)
    monkeypatch.setattr(sender, "SENDS_TO_A_SERVICE", 1)
    club.restart()
    club.sit("ann", "bob")
    told(minutes=5)
    assert "did not answer in time" in caplog.text
    assert "has too many messages under way" in caplog.text
