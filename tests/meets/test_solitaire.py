"""Solitaire meets over HTTP."""

import csv
import io
import re
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from support.club_members import GOAL, Member
from support.described import document
from support.meets import CALM_RINK, Held
from support.sitting import bearer
from wardroom.cli.main import app
from wardroom.server import limits
from wardroom.tables.admin import backups, moderation
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.meets import lists
from wardroom.tables.meets.desk import Desk
from wardroom.tables.meets.model import formats
from wardroom.tables.store import Store

sqlite_only = pytest.mark.sqlite_only


def storms(record):
    return re.findall(r"^\d+\.00 snow .*", record, re.MULTILINE)


def test_a_meet_runs_from_its_link_to_its_medals(club, engine):
    meet = Held(club, 3, attempts=2, options=CALM_RINK)
    ann, bob, cy = meet.members
    meet.skate(ann, ())
    meet.skate(ann)
    meet.skate(bob, ())
    unfinished = meet.begin(cy)
    assert ann.post(f"{meet.path}/attempts", ship="orion").status_code == 409
    view = meet.view()
    assert (view["status"], list(view["standings"])) == ("open", ["all-around"])
    assert meet.standings() == [("Ann", 1, None), ("Bob", 0, None)]
    assert view["format"]["usual_choice"] == ["orion"]
    assert [entrant["to_play"] for entrant in view["entrants"]] == [0, 1, 2]
    assert cy.read(meet.path)["me"]["tables"] == [unfinished]

    assert ann.post(f"{meet.path}/close").status_code == 403
    assert meet.order("close")["status"] == meet.order("close")["status"] == "closed"
    assert bob.post(f"{meet.path}/attempts", ship="orion").status_code == 409
    cy.play(unfinished, GOAL)
    assert meet.standings() == [("Ann", 1, "gold"), ("Bob", 0, "silver")]
    assert meet.standings("hockey") == [("Ann", 1, "gold"), ("Bob", 0, None)]
    assert meet.view()["games"]["rows"][0]["state"] == "unfinished"
    medals = lists.medals_of(engine, meet.services.players.identify(ann.token))
    assert [(won["meet_name"], won["event_name"], won["medal"]) for won in medals] == [
        ("Winter Cup", "All-around", "gold"),
        ("Winter Cup", "Hockey", "gold"),
    ]
    assert [(row["name"], row["entrants"]) for row in cy.read("meets")["meets"]] == [("Winter Cup", 3)]


@sqlite_only
def test_everyones_nth_attempt_meets_the_same_storms_with_dice_of_its_own(club):
    meet = Held(club, attempts=2, options={"turns": 2})
    ann, bob = meet.members
    ships = [(ann, "orion 0113 B"), (bob, "gorn 4210 E"), (ann, "isc 0113 B")]
    tables = [member.play(meet.begin(member, ship), end=None) for member, ship in ships]
    meet.order("close")
    first, rivals_first, second = records = [club.get(f"/api/tables/{table}/record").text for table in tables]
    assert len(storms(first)) == 2
    assert storms(first) == storms(rivals_first) != storms(second)
    assert len({re.search("^seed: .*", record, re.MULTILINE)[0] for record in records}) == 3


def test_nothing_of_an_attempt_is_shown_until_the_close_and_then_by_every_worker(club, open_club):
    meet, other_worker = Held(club, options={"turns": 1}), open_club()
    ann, bob = meet.members
    table = meet.begin(ann)
    path = f"tables/{table}"
    storm_seed = re.search(r"storm-seed: (\d+)", meet.services.store.get(table).terms.heading)[1]
    assert ann.post(f"{path}/hint", decision=1).status_code == 403
    own = [ann.get(path), ann.get(f"{path}/record"), ann.post(f"{path}/typed", line="help")]
    ann.play(table, end=None)
    own += [ann.get(path), ann.get(meet.path), ann.get("tables"), ann.get("hall/olympics/export.json")]
    assert [storm_seed in answer.text for answer in own] == [False] * len(own)
    assert [ann.read(path)[name] for name in ("meet", "sealed", "seed")] == [meet.id, True, None]
    for route in ("record", "replay"):
        assert ann.get(f"{path}/{route}").status_code == 403
    for route, body in (("review", {}), ("coach-game", {}), ("branches", {"moment": 0})):
        assert ann.post(f"{path}/{route}", **body).status_code == 403
    for onlooker in (bob, meet.organiser):
        routes = ("", "/record", "/replay", "/stream", "/chat")
        assert {onlooker.get(path + route).status_code for route in routes} == {403}
    assert other_worker.get(f"/api/{path}").status_code == 403
    assert all(ann.read("hall/olympics", source=source)["entries"] == [] for source in ("ranked", "daily"))

    meet.order("close")
    assert meet.view()["games"]["rows"][0]["table"] == table
    for worker in (club, other_worker):
        assert f"storm-seed: {storm_seed}" in worker.get(f"/api/{path}/record").text
        assert worker.get(f"/api/{path}/replay").status_code == 200


@sqlite_only
def test_no_route_of_a_table_lets_a_rival_or_the_organiser_at_an_open_attempt(club):
    meet = Held(club)
    table = meet.begin(meet.members[0])
    statuses = {
        f"{method} {path}": club.request(
            method, path.format(table_id=table, name="routes"), json={}, headers=bearer(onlooker.token)
        ).status_code
        for path, methods in document()["paths"].items()
        if "{table_id}" in path and not path.endswith("/orders")  # which checks its body first
        for method in methods
        for onlooker in (meet.members[1], meet.organiser)
    }
    assert len(statuses) > 20
    assert {route: status for route, status in statuses.items() if status != 403} == {}
    assert meet.organiser.post(f"tables/{table}/orders", decision=1, order="resign").status_code == 403


@sqlite_only
def test_an_entrants_page_tells_nothing_of_an_open_meet(club):
    meet = Held(club, options=CALM_RINK)
    ann, bob = meet.members
    page = f"players/{meet.view()['entrants'][0]['player']}"

    def pages():
        readers = ((ann, "players/me"), (ann, page), (bob, page), (meet.organiser, page))
        return [reader.read(path + part) for reader, path in readers for part in ("", "/games/olympics")]

    before = pages()
    meet.skate(ann)
    meet.begin(ann)
    assert pages() == before

    meet.order("close")
    golds = [read["careers"]["olympics"]["medals"][0] for read in pages() if "careers" in read]
    assert [gold["meet"] for gold in golds] == [meet.id, meet.id, None, None]


@sqlite_only
def test_other_storms_ships_and_events_change_no_byte_of_what_rivals_and_the_organiser_read(club):
    def read_by_others(ship, events):
        meet = Held(club, options={"turns": 1})
        ann, bob = meet.members
        ann.play(meet.begin(ann, ship), end=None)
        with meet.services.engine.begin() as connection:  # the same total, from another event
            result = f'{{"place": 1, "score": 1, "events": {{"{events}": 1}}, "ship": "{ship}"}}'
            connection.exec_driver_sql(
                "UPDATE meet_seats SET result = ? WHERE meet_id = ?", (result, meet.id)
            )
        paths = (meet.path, f"{meet.path}/standings.csv", "meets", "tables", "lobby")
        read = "".join(reader.get(path).text for reader in (bob, meet.organiser) for path in paths)
        return re.sub(r'"[0-9a-f]{16}"', "ID", read).replace(meet.invitation, "INVITATION")

    assert read_by_others("orion 0113 B", "hockey") == read_by_others("gorn 4210 E", "slalom")


def test_the_dates_open_and_close_it_and_the_organiser_can_move_them(club, time):
    hours = [(time.now + timedelta(hours=count)).isoformat() for count in range(4)]
    meet = Held(club, opens=hours[1], deadline="2030-01-01T04:00:00+02:00", options=CALM_RINK)
    ann, bob = meet.members
    assert [meet.view()[name] for name in ("stage", "deadline")] == ["entries", hours[2]]
    assert ann.post(f"{meet.path}/attempts", ship="orion").status_code == 409
    time.lapse(3600)
    finished, late = meet.skate(ann), meet.begin(bob)
    assert meet.organiser.post(f"{meet.path}/deadline", deadline=hours[0]).status_code == 422
    meet.order("deadline", deadline=hours[3])
    time.lapse(3600)
    assert meet.view()["status"] == "open"
    assert club.get(f"/api/tables/{finished}").status_code == 403
    time.lapse(3601)
    bob.play(late, GOAL)  # before any worker has closed the meet
    assert meet.organiser.post(f"{meet.path}/deadline", deadline=None).status_code == 409
    assert meet.standings() == [("Ann", 1, "gold")]
    assert meet.view()["closed"] == hours[3]


@sqlite_only
def test_only_the_organiser_removes_an_entrant_or_voids_a_game(club):
    meet = Held(club, 3, attempts=1, options=CALM_RINK)
    ann, bob, cy = meet.members
    for member in meet.members:
        meet.skate(member)
    powers = {"entrants/2/remove": {}, "games/1/void": {}, "deadline": {"deadline": None}, "start": {}}
    for action, body in powers.items():
        assert cy.post(f"{meet.path}/{action}", **body).status_code == 403
        assert club.post(f"/api/{meet.path}/{action}", json=body).status_code == 401
        meet.order(action, **body)
    assert meet.standings() == [("Cy", 1, None)]
    assert ann.post(f"{meet.path}/attempts", ship="orion").status_code == 409  # she has seen its storms
    bob.send(f"{meet.path}/withdraw")
    assert bob.post(f"{meet.path}/join", invitation=meet.invitation).status_code == 403
    assert meet.organiser.post(f"{meet.path}/games/9/void").status_code == 404
    assert (cy.read(meet.path)["invitation"], meet.order("close")["invitation"]) == (None, meet.invitation)
    assert meet.organiser.post(f"{meet.path}/games/3/void").status_code == 409


@sqlite_only
def test_entering_takes_the_invitation_and_a_name_and_can_be_repeated(club):
    meet = Held(club, 1, bots=False)
    (ann,), join = meet.members, f"{meet.path}/join"
    for stranger, invitation, status in (
        (Member(club, "Bob"), "é", 403),
        (Member(club, None), meet.invitation, 422),
        (Member(club, "Deep", bot=True), meet.invitation, 403),
    ):
        assert stranger.post(join, invitation=invitation).status_code == status
        assert stranger.post(f"{meet.path}/attempts", ship="orion").status_code == 403
    ann.send(join, invitation=meet.invitation)
    assert [entrant["name"] for entrant in meet.organiser.send(join)["entrants"]] == ["Ann", "Olga"]
    assert ann.post(f"{meet.path}/attempts", ship="submarine").status_code == 422
    assert ann.post(f"{meet.path}/attempts", ship="orion", number=2).status_code == 409
    first, again = (ann.send(f"{meet.path}/attempts", ship="orion", number=1) for _ in range(2))
    assert (first, ann.read(meet.path)["me"]["attempts_left"]) == (again, 1)
    open_to_bots = Held(club, 0)
    assert Member(club, "Deep", bot=True).send(
        f"{open_to_bots.path}/join", invitation=open_to_bots.invitation
    )["me"]


@sqlite_only
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"options": {"storm_seed": 7}}, "cannot set"),
        ({"options": {"storm-seed": "7"}}, "cannot set"),
        ({"options": {"seed": 7}}, "cannot set"),
        ({"options": {"ships": ["orion"]}}, "cannot set"),
        ({"options": {"turns": 0}}, "urns"),
        ({"game": "squadrons", "options": {"hands": ["Red smoke"]}}, "cannot set"),
        ({"game": "squadrons", "attempts": 1}, "Hold heats"),
        ({"game": "chess"}, "no game called"),
        ({"attempts": 11}, "10"),
        ({"attempts": 1, "final": True}, "`final` is for heats"),
        ({"name": " "}, "blank"),
        ({"deadline": "2031-01-01T00:00:00"}, "timezone"),
        ({"deadline": "9999-12-31T23:59:59-12:00"}, "730 days"),
        ({"opens": "2030-02-02T00:00:00Z", "deadline": "2030-02-01T00:00:00Z"}, "after the start"),
    ],
)
def test_a_meet_that_cannot_be_held_is_refused_with_the_cause(club, body, cause):
    refused = Member(club, "Olga").post("meets", **{"name": "Cup", "game": "olympics", **body})
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)


@sqlite_only
def test_an_attempt_is_flown_in_a_ship_of_the_menu_and_leaving_it_withdraws_nobody(club):
    meet = Held(club, 1)
    (ann,) = meet.members
    refused = ann.post(f"{meet.path}/attempts", ship="stinger-2")
    assert (refused.status_code, "small craft" in refused.text) == (422, True)
    ann.send(f"tables/{meet.begin(ann)}/leave")
    own = ann.read(meet.path)["me"]
    assert (own["state"], own["attempts_left"]) == ("entered", 1)


@sqlite_only
def test_limits_are_refused_by_name(open_club, monkeypatch):
    monkeypatch.setattr(formats, "MAX_ENTRANTS", 2)
    monkeypatch.setattr(formats, "MAX_OPEN_MEETS", 1)
    monkeypatch.setitem(limits.RATES, "meets", limits.RATES["meets"]._replace(amount=2))
    meet = Held(open_club())
    full = Member(meet.club, "Cy").post(f"{meet.path}/join", invitation=meet.invitation)
    more = [meet.organiser.post("meets", name="More", game="olympics") for _ in range(2)]
    assert [(answer.status_code, "limit" in answer.text) for answer in (full, *more)] == [
        (409, True),
        (409, True),
        (429, True),
    ]


@sqlite_only
def test_a_designed_rink_has_medals_for_its_own_events_and_the_csv_keeps_names_as_text(club):
    rink = {**CALM_RINK, "events": ["slalom"], "own_events": ["goals nets 1205-1208 3405-3408"]}
    meet = Held(club, 0, options=rink)
    meet.skate(meet.enter('=HYPERLINK("x"), Zoë'))
    assert list(meet.order("close")["standings"]) == ["all-around", "slalom", "goals"]
    sheet = club.get(f"/api/{meet.path}/standings.csv").content.decode("utf-8-sig")
    assert [row[:5] for row in csv.reader(io.StringIO(sheet))] == [
        ["event", "rank", "name", "score", "medal"],
        ["All-around", "1", '\'=HYPERLINK("x"), Zoë', "1", "gold"],
        ["Slalom", "1", '\'=HYPERLINK("x"), Zoë', "0", ""],
        ["Goals", "1", '\'=HYPERLINK("x"), Zoë', "1", "gold"],
    ]


def test_the_operator_can_remove_a_name_an_attempt_and_the_meet(club, engine):
    meet = Held(club, attempts=1, options=CALM_RINK)
    ann, bob = meet.members
    moderation.remove_table(engine, meet.skate(ann))
    kept = meet.skate(bob)
    moderation.remove_name(engine, "Bob")
    assert ann.post(f"{meet.path}/attempts", ship="orion").status_code == 409
    meet.order("close")
    assert meet.standings() == [(None, 1, "gold")]
    database = "--database", engine.url.render_as_string(hide_password=False)
    assert meet.id in CliRunner().invoke(app, ["list", "meets", "--find", "winter", *database]).stdout
    assert [CliRunner().invoke(app, ["remove", "meet", meet.id, *database]).exit_code for _ in range(2)] == [
        0,
        1,
    ]
    assert [club.get(f"/api/{path}").status_code for path in (meet.path, f"tables/{kept}")] == [404, 200]


def test_a_backup_keeps_a_meet_whole_and_its_attempts_sealed(club, engine, tmp_path):
    meet = Held(club, options=CALM_RINK)
    table = meet.skate(meet.members[0])
    backups.back_up(engine.url, tmp_path / "club.backup")
    backups.restore(url_in(tmp_path / "moved"), tmp_path / "club.backup")
    moved = open_database(url_in(tmp_path / "moved"))
    store = Store(moved)
    assert Desk(moved, store).get(meet.id) == meet.services.meets.get(meet.id)
    assert store.get(table).sealed
    moved.dispose()
