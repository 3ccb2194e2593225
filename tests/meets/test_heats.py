"""Meets in heats: rounds start by themselves, and nothing that a player does or leaves undone strands one."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
import sqlalchemy as sa

from support.club_members import Member
from support.meets import LIVE, Held
from support.online_tables import under_way
from wardroom.tables.admin import moderation
from wardroom.tables.db.schema import entries, tables
from wardroom.tables.meets import marshal, notices
from wardroom.tables.meets.model import rounds
from wardroom.tables.meets.schema import meet_games, meet_medals
from wardroom.tables.model.errors import Damaged
from wardroom.tables.store import Store

sqlite_only = pytest.mark.sqlite_only
READY_SECONDS = rounds.LIVE_READY_SECONDS


def begun(club, entrants, game="squadrons", **body):
    meet = Held(club, entrants, game, kind="heats", **{"clock": LIVE, **body})
    meet.order("start")
    return meet


def count(engine, table):
    with engine.connect() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table))


def states(meet):
    return [game["state"] for game in reversed(meet.view()["games"]["rows"])]


def test_three_play_all_against_all_and_the_final_decides_the_gold(club):
    meet = begun(club, 3, final=True, options={"edition": "pursuit"})
    ann, bob, cy = meet.members
    assert [len(meet.play_round([ann, bob, cy])) for _ in range(3)] == [1, 1, 1]
    assert (meet.view()["stage"], meet.standings()) == (
        "final",
        [("Ann", 2, None), ("Bob", 1, None), ("Cy", 0, None)],
    )
    assert Member(club, "Di").post(f"{meet.path}/join", invitation=meet.invitation).status_code == 409
    assert meet.play_round([bob, ann, cy]) == [[bob, ann]]
    assert meet.standings() == [("Bob", 1, "gold"), ("Ann", 2, "silver"), ("Cy", 0, "bronze")]


@sqlite_only
def test_the_first_round_starts_at_its_time_and_a_late_entry_is_drawn_in_the_next(club, time):
    opens = (time.now + timedelta(hours=1)).isoformat()
    meet = Held(club, 1, rounds=2, opens=opens, clock={"days": 1})
    time.lapse(3600)
    assert meet.view()["stage"] == "entries"  # for want of a rival
    early = [*meet.members, meet.enter("Bob")]
    late = [meet.enter(name) for name in ("Cy", "Di", "Ed")]
    assert meet.view()["ready_by"] == (time.now + timedelta(days=1)).isoformat()
    assert meet.play_round(early + late) == [early]
    assert sorted(map(len, meet.play_round(early + late))) == [2, 3]
    assert meet.standings()[0] == ("Ann", 12, "gold")


@sqlite_only
def test_each_entrant_chooses_a_ship_unseen_and_nobody_has_a_makers_powers(club):
    meet = begun(club, 2, "olympics")
    ann, bob = meet.members
    path = f"tables/{meet.heat_of(ann)}"
    assert ann.get(f"{meet.path}/menu").json() == ann.get(f"{path}/menu").json()
    ann.send(f"{path}/ready", contribution="a", choice=["tholian"])
    for onlooker in (bob, meet.organiser):
        assert "tholian" not in (onlooker.get(path).text + onlooker.get(meet.path).text).lower()
    for player in (ann, meet.organiser):
        assert player.post(f"{path}/cancel").status_code == 403
        assert player.post(f"{path}/bots", seat="Blue", bot="random").status_code == 403
    assert bob.post(f"{path}/leave").status_code == 409
    view = bob.send(f"{path}/ready", contribution="b")
    assert (view["meet"], view["ranked"], view["can_hint"]) == (meet.id, True, False)
    assert meet.organiser.read(path) == club.get(f"/api/{path}").json()
    assert meet.organiser.get(f"{path}/record").status_code == 403
    bob.send(f"{path}/resign")
    assert meet.standings() == [("Ann", 6, None), ("Bob", 0, None)]  # so early, another table is called off
    assert "meet" not in ann.read(f"tables/{ann.send(f'{path}/rematch')['id']}")


def test_those_who_are_ready_play_on_without_the_silent_who_can_come_back(club, time):
    meet = begun(club, 4, "olympics", rounds=3)
    ann, bob, cy, _ = meet.members
    table = meet.heat_of(ann)
    meet.say_ready(ann, bob)
    time.lapse(10 * READY_SECONDS)  # a server that is down costs nobody their seat
    assert states(meet) == ["waiting"]
    time.serve(READY_SECONDS)
    assert states(meet) == ["playing"]
    assert [entrant["state"] for entrant in meet.view()["entrants"]] == ["entered"] * 2 + ["withdrawn"] * 2
    assert len(meet.services.store.get(table).still_playing) == 2
    bob.send(f"tables/{table}/resign")
    assert meet.standings() == [("Ann", 6, None), ("Bob", 4, None), ("Cy", 0, None), ("Di", 0, None)]
    cy.send(f"{meet.path}/join")
    assert [meet.play_round(meet.members) for _ in range(2)] == [[[ann, bob]], [[ann, bob, cy]]]
    assert meet.view()["status"] == "closed"


@sqlite_only
def test_whoever_comes_back_while_their_heat_goes_on_is_drawn_in_the_next(club, time):
    meet = begun(club, 3, "olympics", rounds=2)
    ann, bob, cy = meet.members
    table = meet.heat_of(ann)
    meet.say_ready(ann, bob)
    time.serve(READY_SECONDS + 1)
    assert states(meet) == ["playing"]
    assert cy.send(f"{meet.path}/join")["me"]["state"] == "entered"
    bob.send(f"tables/{table}/resign")
    assert meet.play_round(meet.members) == [[ann, bob, cy]]


def test_whoever_is_out_of_a_heat_that_goes_on_has_nothing_to_play(club):
    meet = begun(club, 3, "olympics", rounds=1)
    ann, bob, cy = meet.members
    path = f"tables/{meet.heat_of(ann)}"
    meet.say_ready(ann, bob, cy)
    assert not cy.send(f"{path}/resign")["can_undo"]
    view = meet.view()
    assert ([entrant["to_play"] for entrant in view["entrants"]], meet.heat_of(cy)) == ([1, 1, 0], None)
    assert [seat["score"] for seat in view["games"]["rows"][0]["seats"]] == [None] * 3
    bob.send(f"{path}/resign")
    assert meet.standings() == [("Ann", 6, "gold"), ("Bob", 1.5, "silver"), ("Cy", 1.5, "silver")]


@sqlite_only
@pytest.mark.parametrize(("ready", "medals"), [(0, [None, None]), (1, ["gold", None])])
def test_a_heat_that_fewer_than_two_come_to_is_a_walkover(club, time, ready, medals):
    meet = begun(club, 2, final=True)
    meet.say_ready(*meet.members[:ready])
    time.serve(READY_SECONDS + 1)
    assert (states(meet), meet.view()["status"]) == (["walkover"], "closed")
    assert [medal for _, _, medal in meet.standings()] == medals


@sqlite_only
def test_a_player_who_says_ready_and_never_moves_loses_on_time(club, time):
    meet = begun(club, 2)
    table = meet.heat_of(meet.members[0])
    meet.say_ready(*meet.members)
    game = meet.services.store.get(table).game
    if len(game.waiting) > 1:
        meet.services.store.order(table, "Red", 1, game.view("Red")["question"]["default"])
    time.serve(LIVE["seconds"] + 10)
    assert [(score, medal) for _, score, medal in meet.standings()] == [(1, "gold"), (0, None)]
    assert sorted(entrant["state"] for entrant in meet.view()["entrants"]) == ["entered", "withdrawn"]


@sqlite_only
@pytest.mark.parametrize("in_play", [False, True])
@pytest.mark.parametrize("way", ["withdraws", "is removed"])
def test_whoever_goes_forfeits_at_once_and_the_rest_finish(club, way, in_play):
    meet = begun(club, 4)
    ann, *others = meet.members
    table = meet.heat_of(ann)
    if in_play:
        meet.say_ready(*meet.members)
        under_way(meet.services.store, meet.services.store.get(table))
    if way == "withdraws":
        ann.send(f"{meet.path}/withdraw")
    else:
        meet.order("entrants/1/remove")
    assert club.get(f"/api/tables/{table}").json()["status"] == ("over" if in_play else "cancelled")
    for _ in range(3):
        meet.play_round(others)
    assert meet.standings()[:3] == [("Bob", 3, "gold"), ("Cy", 2, "silver"), ("Di", 1, "bronze")]


@sqlite_only
@pytest.mark.parametrize("way", ["void", "operator"])
def test_a_game_that_is_voided_or_removed_holds_up_no_round(club, engine, way):
    meet = begun(club, 2, "olympics", rounds=2)
    first = meet.heat_of(meet.members[0])
    if way == "void":
        meet.order("games/1/void")
        assert club.get(f"/api/tables/{first}").json()["status"] == "cancelled"
    else:
        moderation.remove_table(engine, first)
    assert states(meet) == ["void", "waiting"]
    second = meet.heat_of(meet.members[0])
    assert meet.order("close")["standings"]["all-around"] == []
    assert club.get(f"/api/tables/{second}").json()["status"] == "cancelled"


def damage(engine, table_id):
    """Spoils the table's settings and lines, and has a fresh worker find that out. Gives what mends it."""

    def rewrite(changed):
        with engine.begin() as connection:
            for key, text in ((tables.c.id, tables.c.heading), (entries.c.table_id, entries.c.lines)):
                connection.execute(key.table.update().where(key == table_id).values({text: changed(text)}))
        Store(engine).get(table_id)

    with pytest.raises(Damaged):
        rewrite(lambda text: "dance\n" + text)
    return lambda: rewrite(lambda text: sa.func.replace(text, "dance\n", ""))


@pytest.mark.parametrize("fate", ["damaged while waiting", "damaged in play", "removed in play"])
def test_a_round_goes_on_without_a_heat_that_cannot_be_played(club, engine, time, fate):
    meet = begun(club, 2, "olympics", rounds=2)
    table = meet.heat_of(meet.members[0])
    if fate.endswith("in play"):
        meet.say_ready(*meet.members)
    meet.view()
    if fate.startswith("removed"):
        moderation.remove_table(engine, table)
    else:
        damage(engine, table)
        time.lapse(10 * READY_SECONDS)  # an operator may stop the server to mend it
        assert (states(meet), meet.view()["ready_by"]) == (["playing"], None)
        time.serve(READY_SECONDS)
    assert states(meet) == ["void", "waiting"]
    assert [entrant["state"] for entrant in meet.view()["entrants"]] == ["entered"] * 2


@sqlite_only
def test_a_damaged_heat_that_is_mended_in_time_goes_on(club, engine, time):
    meet = begun(club, 2)
    mend = damage(engine, meet.heat_of(meet.members[0]))
    time.serve(READY_SECONDS - 10)
    assert states(meet) == ["playing"]
    mend()
    meet.say_ready(meet.members[0])
    time.serve(11)
    assert states(meet) == ["walkover"]
    assert meet.standings()[0] == ("Ann", 1, "gold")


def test_racing_workers_start_a_round_once_and_give_each_medal_once(open_club, engine, time, monkeypatch):
    opens, deadline = (time.now + timedelta(hours=hours) for hours in (1, 2))
    meet = Held(open_club(), 2, rounds=2, opens=opens.isoformat(), deadline=deadline.isoformat())
    workers = [marshal.Marshal(engine, open_club().app.state.services.store) for _ in range(2)]
    together, write = Barrier(2, timeout=20), marshal.Marshal._write

    def race():
        """Both work out their first step before either stores it."""
        waiting = set(workers)

        def write_together(worker, *arguments):
            if worker in waiting:
                waiting.remove(worker)
                together.wait()
            return write(worker, *arguments)

        time.lapse(3600)
        with monkeypatch.context() as patch, ThreadPoolExecutor() as pool:
            patch.setattr(marshal.Marshal, "_write", write_together)
            list(pool.map(lambda worker: worker.look_at(meet.id), workers))

    race()
    assert (count(engine, tables), count(engine, meet_games)) == (1, 1)
    meet.play_round(meet.members)
    race()
    assert (count(engine, tables), count(engine, meet_medals)) == (1, 2)


def test_racing_requests_take_no_more_attempts_than_there_are(club):
    meet = Held(club, 1, attempts=2)
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda _: meet.members[0].post(f"{meet.path}/attempts", ship="orion"), range(5))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 409, 409, 409]


def test_a_worker_that_dies_in_a_draw_or_a_close_leaves_nothing_and_another_does_it(
    open_club, engine, monkeypatch
):
    def die(*_):
        raise KeyboardInterrupt

    def dies_at_the_last_write():
        with monkeypatch.context() as patch:
            patch.setattr(notices, "schedule", die)
            with pytest.raises(KeyboardInterrupt):
                marshal.Marshal(engine, meet.services.store).look_at(meet.id)

    meet, other = Held(open_club(), 2, "squadrons"), open_club()
    meet.services.meets.start(meet.id, meet.services.players.identify(meet.organiser.token))
    dies_at_the_last_write()
    assert count(engine, tables) == 0
    other.portal.call(other.app.state.services.timers.go_round)
    assert count(engine, tables) == 1
    meet.play_round(meet.members)
    dies_at_the_last_write()
    assert count(engine, meet_medals) == 0
    other.portal.call(other.app.state.services.timers.go_round)
    assert count(engine, meet_medals) == 2


@sqlite_only
def test_standings_replay_no_game(open_club, monkeypatch):
    meet = begun(open_club(), 2)
    meet.play_round(meet.members)
    before, fresh_worker = meet.view(), open_club()
    monkeypatch.setattr("wardroom.games.resume", None)
    assert fresh_worker.get(f"/api/{meet.path}").json() == before
