import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from support.club_members import GOAL, Member
from support.sitting import bearer, idle
from wardroom.server.coach.thinker import Rank, Thinker
from wardroom.tables.admin import moderation
from wardroom.tables.db import schema
from wardroom.tables.hall import days, entering
from wardroom.tables.hall.standings import share_text

DAY = "2031-03-14"
PLACE = "place 0113 B puck 0113"


def storms(record):
    return re.findall(r"^\d\.00 snow .*", record, re.MULTILINE)


@pytest.fixture
def coach(monkeypatch):
    """A stand-in, which scores one goal and coasts. It keeps each view that it is shown."""
    views = []

    async def ask(_, job, rank, pay=None):
        views.append(view := job.args[0])
        assert rank == Rank.SPARE
        script = [PLACE, *GOAL]
        order = script[len(views) - 1] if len(views) <= len(script) else idle(view)
        return SimpleNamespace(order=order)

    monkeypatch.setattr(Thinker, "ask", ask)
    return views


def test_everyone_meets_the_same_storms_with_dice_of_their_own(club, calendar):
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    first = ann.play(ann.send("daily/today/try")["id"], [PLACE, *GOAL], end=None)
    slides = [PLACE, "energy speed 8", "route ahead 3, slip right, right"]
    second = bob.play(bob.send(f"daily/{DAY}/try")["id"], slides, end=None)
    assert ann.post(f"daily/{DAY}/practice").status_code == 403
    today = bob.read("daily/today")
    assert today["standings"][0] == {"rank": 1, "name": "Ann", "mine": False, "score": today["best"]}
    assert (today["players"], today["mine"]["table"], today["storm_seed"]) == (2, second, None)
    assert ann.read("hall/olympics", source="daily")["entries"] == []

    calendar.pass_midnight()
    practice = bob.play(bob.send(f"daily/{DAY}/practice")["id"], [PLACE], end=None)
    records = [club.get(f"/api/tables/{each}/record").text for each in (first, second, practice)]
    assert len(storms(records[0])) == 5
    assert storms(records[0]) == storms(records[1]) == storms(records[2])
    assert "roll ice" in records[1]
    assert len({re.search("^seed: .*", each, re.MULTILINE)[0] for each in records}) == 3
    assert [ann.seat(first).get().json()[name] for name in ("daily", "sealed", "ranked")] == [
        DAY,
        False,
        True,
    ]
    past = ann.read(f"daily/{DAY}")
    assert f"storm-seed: {past['storm_seed']}" in records[0]
    assert [each["table"] for each in past["standings"]] == [first, second]
    assert [each["id"] for each in ann.read("hall/olympics", source="daily")["entries"]] == [first, second]
    assert ann.read("hall/olympics")["entries"] == []
    tomorrow = ann.read("daily/today")
    assert tomorrow["mine"] is None
    assert tomorrow["ship"] != past["ship"]
    assert tomorrow["storm_seed_hash"] != past["storm_seed_hash"]
    assert [(each["day"], each["players"]) for each in ann.read("daily")["days"]] == [
        ("2031-03-15", 0),
        (DAY, 2),
    ]
    assert {ann.get(f"daily/{each}").status_code for each in ("2031-03-16", "2031-03-13", "soon", "%00")} == {
        404
    }


def test_racing_workers_draw_one_day_and_make_one_try(open_club, engine, monkeypatch):
    workers = [open_club(), open_club()]
    ann, together = Member(workers[0], "Ann"), Barrier(2, timeout=20)
    draw = days.seeds.draw

    def draw_together():
        """Each seed is drawn after the look that finds nothing, and before the write."""
        together.wait()
        return draw()

    monkeypatch.setattr(days.seeds, "draw", draw_together)
    with ThreadPoolExecutor(2) as pool:
        answers = list(
            pool.map(lambda each: each.post("/api/daily/today/try", headers=bearer(ann.token)), workers)
        )
    with engine.connect() as connection:
        (table_id,) = connection.scalars(sa.select(schema.tables.c.id))
    assert [each.json() for each in answers] == [{"id": table_id}] * 2
    ann.play(table_id)
    assert ann.send("daily/today/try") == {"id": table_id}
    moderation.remove_table(engine, table_id)
    assert ann.post("daily/today/try").status_code == 403
    assert ann.read("daily/today")["standings"] == []


@pytest.mark.sqlite_only
def test_a_try_that_is_unfinished_at_midnight_does_not_count(club, calendar):
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    seat = ann.seat(table_id := ann.send("daily/today/try")["id"])
    assert seat.order(PLACE)["ranked"]
    calendar.pass_midnight()
    assert not seat.get().json()["ranked"]
    ann.play(table_id, GOAL)
    assert not seat.get().json()["ranked"]
    past = ann.read(f"daily/{DAY}")
    assert (past["standings"], past["mine"]["score"], past["mine"]["table"]) == ([], None, table_id)
    assert list(entering.catch_up(ann.services.engine)) == []
    assert (ann.read("hall/olympics/export.json")["games"], ann.read("bests/olympics")["bests"]) == ([], {})
    assert bob.post(f"daily/{DAY}/try").status_code == 403


def test_one_worker_plays_par_without_the_seed(open_club, coach, calendar):
    workers = [open_club(), open_club()]
    for _ in range(2):
        for each in workers:
            each.get("/api/daily/today").raise_for_status()
        for each in workers:
            each.portal.call(each.app.state.services.hall.finished)
    assert [view["question"]["name"] for view in coach].count("place") == 1
    par = workers[1].get("/api/daily/today").json()["par"]
    assert workers[0].get(f"/api/daily/{DAY}/coach-game").status_code == 403
    calendar.pass_midnight()
    assert (
        workers[0].get(f"/api/daily/{DAY}/coach-game").json()["view"]["scores"]
        == {"Coach": par}
        != {"Coach": 0}
    )
    assert workers[0].get(f"/api/daily/{DAY}").json()["storm_seed"] not in str(coach)


@pytest.mark.sqlite_only
def test_par_is_taken_up_again_after_a_stop_or_a_death(club, calendar):
    hall = club.app.state.services.hall
    day = hall.days.get()
    assert [hall.days.claim_coach(day) for _ in range(2)] == [True, False]
    calendar.now += days.COACH_PATIENCE

    async def stop_while_it_thinks():
        hall.want_par(day)
        while not hall._thinker._waiting:
            await asyncio.sleep(0.001)
        await hall.close()

    club.portal.call(asyncio.wait_for, stop_while_it_thinks(), 20)
    assert hall.days.claim_coach(day)


def test_the_shared_result_has_only_the_total():
    def text(score, par):
        return share_text(days.Day(DAY, "orion", 2, par, storm_seed=1, coach_seed=2), score)

    assert text(3, 2) == f"Wardroom daily {DAY}\nOrion raider: 3 points, par 2\n■■★"
    assert text(1, 3).endswith("1 point, par 3\n■□□")
    assert text(0, None).endswith("0 points")


@pytest.mark.sqlite_only
def test_replacing_a_private_link_shuts_its_holder_out_of_the_try(club):
    ann = Member(club, "Ann")
    table_id = ann.send("daily/today/try")["id"]
    taken = bearer(ann.send(f"tables/{table_id}/token")["token"])
    assert club.get(f"/api/tables/{table_id}", headers=taken).status_code == 200
    ann.send("me/token")
    assert club.get(f"/api/tables/{table_id}", headers=taken).status_code == 401
