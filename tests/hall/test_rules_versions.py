"""Scores under different versions of the rules are never compared, and nothing changes its version in play."""

import csv
import dataclasses
import io
from contextlib import contextmanager

import pytest

from support.club_members import Member, contest
from support.online_tables import do, started
from wardroom import games
from wardroom.tables.model import leaving


@pytest.fixture
def ann(club):
    return Member(club, "Ann")


@pytest.fixture
def before_the_upgrade(monkeypatch):
    """Within this, version 1 is the newest."""

    @contextmanager
    def older():
        real = games._imported
        with monkeypatch.context() as patch:
            patch.setattr(games, "_imported", lambda name: dataclasses.replace(real(name), newest_rules=1))
            yield

    return older


def listed(member, **query):
    return [(entry["id"], entry["rules"]) for entry in member.read("hall/olympics", **query)["entries"]]


def test_each_version_has_its_own_lists_and_the_newest_with_entries_comes_first(ann):
    assert ann.read("hall/olympics/bests")["versions"] == [2]
    old = ann.skate(rules=1)
    assert (listed(ann), listed(ann, rules=2)) == ([(old, 1)], [])
    overview = ann.read("hall/olympics/bests")
    assert (overview["rules"], overview["versions"]) == (1, [2, 1])

    new = ann.skate(orders=())
    assert (listed(ann), listed(ann, rules=1)) == ([(new, 2)], [(old, 1)])
    assert {best["id"] for best in ann.read("hall/olympics/bests")["bests"]} == {new}
    assert ann.read("bests/olympics")["bests"]["all-around"] == {"score": 0, "table": new}
    assert ann.read("bests/olympics", rules=1)["bests"]["all-around"] == {"score": 1, "table": old}
    assert [table["rules"] for table in ann.read("tables")["tables"]] == [2, 1]
    rows = csv.DictReader(io.StringIO(ann.get("hall/olympics/games.csv").text))
    assert [row["rules"] for row in rows] == ["1", "2"]


@pytest.mark.sqlite_only
def test_a_rematch_takes_the_newest_rules_and_ratings_carry_on(ann, club, before_the_upgrade):
    bob = Member(club, "Bob")
    with before_the_upgrade():
        old = contest(ann, bob, game="olympics")
    rematch = ann.send(f"tables/{old}/rematch")["id"]
    assert [ann.read(f"tables/{table}")["rules"] for table in (old, rematch)] == [1, 2]
    contest(ann, bob, game="olympics")
    assert [rating["games"] for rating in ann.read("hall/olympics/ratings")["ratings"]] == [2, 2]


@pytest.mark.sqlite_only
def test_a_rematch_keeps_version_1_if_the_newest_forbids_a_ships_fit(store):
    ships = ["Red orion with esg phaser-1 phaser-1 phaser-1 phaser-1", "Blue gorn"]
    table = do(store, started(store, "olympics", options={"ships": ships, "rules": 1}), leaving.leave, "Red")
    rematch = store.get(store.rematch(table, "Red").roster.rematch)
    assert (rematch.game.rules, rematch.terms.heading) == (1, table.terms.heading)


def test_a_day_keeps_the_version_that_it_was_drawn_under(ann, calendar, before_the_upgrade):
    days = ann.services.hall.days
    with before_the_upgrade():
        day = days.get()
    tried = ann.send("daily/today/try")["id"]
    assert ann.read(f"tables/{tried}")["rules"] == days.get().coach_opening().rules == 1
    calendar.pass_midnight()
    practice = ann.send(f"daily/{day.day}/practice")["id"]
    assert ann.read(f"tables/{practice}")["rules"] == 1
    assert ann.read(f"tables/{ann.send('daily/today/try')['id']}")["rules"] == 2
    assert [listing["rules"] for listing in ann.read("daily")["days"]] == [2, 1]


@pytest.mark.sqlite_only
def test_a_damaged_table_is_gone_but_for_its_record(ann, open_club, engine):
    table = ann.send("tables", game="olympics", ships=["orion 0113 B"], puck="0113")["id"]
    ann.seat(table).order("energy speed 9")
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE entries SET lines = '1.00 Red dance' WHERE sequence = 1")
    ann.club = open_club()
    for answer in (ann.get(f"tables/{table}"), ann.post(f"tables/{table}/orders", decision=2, order="pass")):
        assert (answer.status_code, answer.headers["Cache-Control"]) == (410, "no-store")
        assert "damaged" in answer.json()["detail"]
    assert "1.00 Red dance" in ann.get(f"tables/{table}/record").text
    assert ann.get(f"tables/{table}/record", watch=1).status_code == 403
    assert [(row["status"], row["your_move"]) for row in ann.read("tables")["tables"]] == [("damaged", False)]
