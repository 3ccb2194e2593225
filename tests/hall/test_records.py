import csv
import io
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support import toy
from support.club_members import GOAL, Member, contest, in_play
from support.online_tables import by_default, started
from wardroom.tables.admin import moderation
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.hall import boards, entering, exports, uploads
from wardroom.tables.queries import bests

FIXTURES = Path(__file__).parents[1] / "fixtures"
FINISHED = (FIXTURES / "records" / "format-1-finished.game").read_text("utf-8")


def board(member, game="olympics", **query):
    entries = member.read(f"hall/{game}", **query)["entries"]
    return [(each["seats"][each["position"]]["name"], each["score"]) for each in entries]


def test_scores_stand_by_event_and_ship_with_their_points_and_replay(club):
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    bob.skate("gorn", orders=())
    first, second = ann.play(start(ann), GOAL, end=None), bob.skate()
    replay = club.get(f"/api/tables/{first}/replay").json()["view"]
    total = replay["scores"]["Red"]
    assert board(ann) == [("Ann", total), ("Bob", 1), ("Bob", 0)]
    assert board(ann, event="hockey") == [("Ann", 1), ("Bob", 1)]  # a tie goes to the earlier
    assert board(ann, ship="gorn") == [("Bob", 0)]
    assert board(ann, mode="contact") == board(ann, source="uploaded") == board(ann, event="slalom") == []
    top = ann.read("hall/olympics", limit=1)
    (entry,) = top["entries"]
    assert (entry["id"], entry["seats"][0]["mine"], top["more"]) == (first, True, True)
    assert [(each["turn"], each["event"], each["seat"]) for each in entry["points"]] == [
        (each["turn"], each["event"], each["seat"]) for each in replay["points"]
    ]
    assert [
        (each["id"], each["rank"]) for each in ann.read("hall/olympics", offset=1, limit=1)["entries"]
    ] == [(second, 2)]
    overview = ann.read("hall/olympics/bests")
    bests = {(each["event"], each["ship"]): (each["name"], each["score"]) for each in overview["bests"]}
    assert (bests["hockey", "orion"], bests["all-around", "gorn"]) == (("Ann", 1), ("Bob", 0))
    assert list(overview["records_1998"]["scores"].values()) == [11, 3, 4, 5, 5, 5]


def start(member):
    return member.send("tables", game="olympics", ships=["orion 0113 B"], puck="0113")["id"]


@pytest.mark.sqlite_only
def test_only_finished_standard_games_with_no_help_are_ranked(club):
    ann = Member(club, "Ann")
    for options in ({"seed": 1}, {"practice": True}, {"turns": 4}, {"storm_seed": 7}):
        ann.skate(orders=(), **options)
    start(ann)
    ann.services.store.mark_hinted(hinted := start(ann), "Red", 1)
    ann.play(hinted)
    for rivals in ({}, {"bots": {"Blue": "greedy"}}):
        ann.play(ann.send("tables", game="squadrons", players=2, **rivals)["id"])
    assert [ann.read(f"hall/{game}/export.json")["games"] for game in ("olympics", "squadrons")] == [[], []]


@pytest.mark.sqlite_only
def test_contact_games_stand_apart_and_whoever_leaves_is_last(club):
    ann, bob, cy = (Member(club, name) for name in ("Ann", "Bob", "Cy"))
    played = contest(ann, bob, game="olympics")
    ann.send(f"tables/{played}/chat", text="Between us")
    assert [len(each.read(f"tables/{played}/chat")["messages"]) for each in (bob, cy)] == [1, 0]
    assert (board(ann), board(ann, mode="contact")) == ([], [("Ann", 0), ("Bob", 0)])
    assert ann.read("hall/olympics/bests", mode="contact")["records_1998"] is None
    table_id = in_play([ann, bob, cy], absent="bot")
    club.portal.call(ann.services.bots.close)
    ann.send(f"tables/{table_id}/leave")
    bob.send(f"tables/{table_id}/resign")
    store = ann.services.store
    owners = store.answer(store.get(table_id), "Red", "resign").roster.owners.values()  # the stand-in's order
    (game,) = cy.read("hall/squadrons/export.json")["games"]
    assert [(seat["name"], seat["place"]) for seat in game["seats"]] == [("Ann", 2), ("Bob", 2), ("Cy", 1)]
    assert [name for name, _ in board(cy, "squadrons")] == ["Cy", "Bob"]  # a bot's score is nobody's record
    assert [bool(bests.bests_of(store._engine, owner, "squadrons")) for owner in owners] == [
        False,
        True,
        True,
    ]


@pytest.mark.sqlite_only
def test_a_game_that_everybody_left_is_won_by_the_last_to_go(club):
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    table_id = in_play([ann, bob], absent="bot")
    club.portal.call(ann.services.bots.close)
    for player in (ann, bob):
        player.send(f"tables/{table_id}/leave")
    ladder = ann.read("hall/squadrons/ratings")["ratings"]
    assert [(row["name"], row["games"], row["wins"]) for row in ladder] == [("Bob", 1, 1), ("Ann", 1, 0)]


@pytest.mark.sqlite_only
def test_a_bots_answer_from_before_a_resignation_is_dropped(club):
    ann, bob, cy = (Member(club, name) for name in ("Ann", "Bob", "Cy"))
    table_id, store = in_play([ann, bob, cy], absent="bot"), ann.services.store
    club.portal.call(ann.services.bots.close)
    ann.send(f"tables/{table_id}/leave")
    asked = store.get(table_id)
    bob.send(f"tables/{table_id}/resign")
    assert store.answer(asked, "Red", "pass").waiting_bots == ["Red"]


@pytest.mark.sqlite_only
def test_a_removed_name_or_table_goes_everywhere(club, engine):
    rude, bob = Member(club, "Rude"), Member(club, "Bob")
    solo = rude.skate()
    contest(rude, bob, game="olympics")
    rude.upload(FINISHED).raise_for_status()
    rude.play(rude.send("daily/today/try")["id"])
    hall = ("", "/bests", "/ratings", "/games.csv", "/ratings.csv", "/export.json")
    paths = [f"hall/olympics{each}" for each in hall] + ["daily/today"]

    def showing(text):
        found = [path for path in paths if text in bob.get(path).raise_for_status().text]
        return found + ["uploads"] * (text in bob.get("hall/olympics", source="uploaded").text)

    assert showing("Rude") == [*paths, "uploads"]
    moderation.remove_name(engine, "Rude")
    assert (showing("Rude"), len(showing(solo))) == ([], 4)
    moderation.remove_table(engine, solo)
    assert showing(solo) == []


def test_a_removed_name_is_hidden_as_a_seats_too_and_cannot_be_taken_again(club, engine):
    rude, store = Member(club, "Rüde"), club.app.state.services.store

    def skate():
        return rude.send("tables", game="olympics", ships=["RÜDE orion 0113 B"], puck="0113")["id"]

    def finish(table_id):
        for decision, order in enumerate([*GOAL, "resign"], 1):
            store.order(table_id, "RÜDE", decision, order)

    before, during = skate(), skate()
    finish(before)
    assert moderation.remove_name(engine, "Rüde") == (1, sorted([before, during]))
    finish(during)
    games = rude.read("hall/olympics/export.json")["games"]
    assert [game["seats"][0]["seat"] for game in games] == ["Seat 1", "Seat 1"]
    assert {point["seat"] for game in games for point in game["points"]} == {"Seat 1"}
    assert [rude.post("me", name=name).status_code for name in ("Rüde", " rÜde", "Polite")] == [422, 422, 200]
    assert club.post("/api/players", json={"name": "Rüde"}).status_code == 422


def test_exports_hold_every_game_and_keep_names_as_text(club, monkeypatch):
    monkeypatch.setattr(boards, "EXPORT_BATCH", 2)
    formula, zoe = Member(club, "=1+1"), Member(club, 'Zoë "Z", jr')
    ids = [
        formula.skate(),
        zoe.skate(orders=()),
        contest(formula, zoe, game="olympics"),
        zoe.skate(orders=()),
    ]
    assert [game["id"] for game in zoe.read("hall/olympics/export.json")["games"]] == ids

    def rows(file):
        return list(csv.DictReader(io.StringIO(zoe.get(f"hall/olympics/{file}").content.decode("utf-8-sig"))))

    games = rows("games.csv")
    assert [row["name"] for row in games] == ["'=1+1", 'Zoë "Z", jr', "'=1+1", 'Zoë "Z", jr', 'Zoë "Z", jr']
    assert [games[0][name] for name in ("hockey", "points", "replay")] == [
        "1",
        "turn 1 hockey",
        f"/#/table/{ids[0]}",
    ]
    assert [row["name"] for row in rows("ratings.csv")] == ["'=1+1", 'Zoë "Z", jr']


@pytest.mark.parametrize("name", ["+1", "-1", "@a", "\t=1", "＝1", "007", "1e5", "Mar 1", "TRUE", "'a"])
def test_what_a_spreadsheet_would_change_gets_an_apostrophe(name):
    assert exports.as_text(name).startswith("'")
    assert exports.as_text(name).replace("'", "") == name.replace("'", "")


def test_no_formula_begins_after_a_semicolon():
    assert exports.as_text("a;=b()") == "a;'=b()"


def test_an_upload_is_replayed_listed_apart_and_entered_once(club, engine):
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    entered = ann.upload(FINISHED).raise_for_status().json()
    score = club.get(f"/api/uploads/{entered['id']}/replay").json()["view"]["scores"]["Zoë"]
    assert (board(ann), board(ann, source="uploaded")) == ([], [("Ann", score)])
    kept = [line for line in FINISHED.splitlines() if "planned" not in line]
    retyped = "\r\n".join(["# mine", *kept]).replace("seed: 1", "seed: 2").replace("energy", "ENERGY")
    dealt = ann.get(f"tables/{ann.play(start(ann), GOAL, end=None)}/record").text
    battle = ann.get(f"tables/{contest(ann, bob)}/record").text
    assert [bob.upload(each).status_code for each in (retyped.encode("utf-16"), dealt, battle)] == [409] * 3
    assert bob.upload(battle.replace("Blue resign", "Red resign")).json()["mode"] == "contact"
    assert [each["games"] for each in bob.read("hall/squadrons/ratings")["ratings"]] == [1, 1]
    moderation.remove_table(engine, entered["id"])
    assert club.get(f"/api/uploads/{entered['id']}/replay").status_code == 404
    assert board(ann, source="uploaded") == []


@pytest.mark.sqlite_only
def test_a_bad_upload_is_refused_with_its_cause(club, calendar, monkeypatch):
    ann = Member(club, "Ann")
    assert ann.upload(FINISHED.replace("1.18 Zoë right", "1.18 Zoë fly")).json()["line"] == 12
    assert "only finished" in ann.upload(FINISHED.partition("1.18")[0]).json()["detail"]
    assert "standard rules" in ann.upload("game: olympics\nship: orion\nturns: 1\n1.32").json()["detail"]
    assert ann.upload(b"\0\xff").status_code == 422
    assert ann.upload("#" * (uploads.MAX_UPLOAD_BYTES + 1)).status_code == 413
    assert club.post("/api/uploads", content=FINISHED).status_code == 401
    assert board(ann, source="uploaded") == []
    monkeypatch.setattr(uploads, "UPLOADS_A_DAY", 1)
    other = FINISHED.replace("Zoë", "Red")
    assert [ann.upload(each).status_code for each in (FINISHED, other)] == [200, 429]
    for _ in range(2):
        calendar.pass_midnight()
    assert ann.upload(other).status_code == 200


def test_ranked_games_of_an_older_database_enter_once(tmp_path):
    with closing(sqlite3.connect(url_in(tmp_path).database)) as connection:
        connection.executescript((FIXTURES / "database-1.sql").read_text("utf-8"))
        ((table_id, ended),) = connection.execute("SELECT id, updated FROM tables WHERE over AND ranked")
    engine = open_database(url_in(tmp_path))
    assert [len(list(entering.catch_up(engine))) for _ in range(2)] == [1, 0]
    ((game,),) = boards.every_game(engine, "olympics")
    engine.dispose()
    assert (game["id"], game["seats"][0]["score"], len(game["points"])) == (table_id, 1, 1)
    assert game["finished"][:19] == ended[:19].replace(" ", "T")


@pytest.mark.sqlite_only
def test_a_new_game_enters_the_hall_with_no_code_of_its_own(club):
    with toy.installed():
        store = club.app.state.services.store
        table = started(store, "toy", options={"turns": 1})
        while not table.game.over:
            table = by_default(store, table)
        assert sorted(board(Member(club, "Ann"), "toy")) == [("Player 0", 0), ("Player 1", 0)]
