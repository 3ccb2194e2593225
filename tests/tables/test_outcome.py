"""Every way to go before the end, and the one outcome that follows."""

import json

import pytest
from typer.testing import CliRunner

import wardroom
from support.online_tables import Time, by_default, do, started, under_way
from support.sitting import give
from wardroom import bots
from wardroom.cli.main import app
from wardroom.tables.model import clocks, leaving, outcome, outcome_words, takebacks
from wardroom.tables.model.game_view import record_for, shown_to
from wardroom.tables.model.ranking import is_ranked
from wardroom.tables.store import Store

pytestmark = pytest.mark.sqlite_only

LIVE = {"seconds": 60, "increment": 0}
SHIPS = ["Red orion 0113 B", "Blue gorn 4218 E", "Green isc 2101 D"]


@pytest.fixture
def time(monkeypatch, engine):
    return Time(monkeypatch, engine)


def ended(engine, table):
    """The outcome, once the stored table, its view, its log and its record have been found to agree on it."""
    table = Store(engine).get(table.terms.id)
    found, view = outcome.of_table(table), shown_to(table, None)
    assert view["winners"] == found.winners
    assert outcome_words.verdict(found, {}) in view["log"][-1]["text"]
    record = record_for(table, None)
    game = wardroom.load(record)
    from_record = outcome.decide(game, outcome_words.exits_in(game, record))
    assert (from_record.places, from_record.exits.called_off) == (found.places, found.exits.called_off)
    return found


def told(table):
    return [entry["text"] for entry in shown_to(table, None)["log"] if entry["kind"] in ("resign", "end")]


def all_deciding(store, seats, **terms):
    """An Olympics table at the second turn's energy, which every seat decides at once."""
    table = started(store, "olympics", seats, {"ships": SHIPS[:seats], "storms": False}, **terms)
    while (view := table.game.view(table.game.waiting[0]))["turn"] < 2 or view["question"][
        "name"
    ] != "energy":
        table = by_default(store, table)
    assert len(table.game.waiting) == seats
    return table


@pytest.mark.parametrize("game", ["squadrons", "olympics"])
@pytest.mark.parametrize("way_out", [leaving.leave, leaving.resign])
def test_the_last_to_stay_beats_one_who_left(engine, store, game, way_out):
    table = under_way(store, started(store, game, absent="bot"))
    assert leaving.fate(table, ["Red"]) == "bot"
    table = do(store, table, leaving.leave, "Red")
    assert leaving.fate(table, ["Blue"]) == "win"
    table = do(store, table, way_out, "Blue")
    assert ended(engine, table).places == {"Blue": 1, "Red": 2}


def test_stand_ins_do_not_play_on_once_the_last_person_has_gone(engine, store):
    table = under_way(store, started(store, seats=3, absent="bot"))
    for seat in ("Green", "Red"):
        table = do(store, table, leaving.leave, seat)
    table = give(store, table, "resign", "Blue")
    assert ended(engine, table).places == {"Blue": 1, "Red": 2, "Green": 2}
    assert told(table)[:2] == ["Blue resigns.", ""]


def test_a_stand_in_that_wins_by_the_rules_wins_nothing_for_its_player(engine, store):
    options = {"ships": SHIPS[:2], "puck": "0113", "setup": "free", "turns": 1, "storms": False}
    table = started(store, "olympics", options=options, absent="bot")
    table = under_way(store, give(store, table, "energy speed 20, tractor 1", "Red"))
    table = do(store, table, leaving.leave, "Red")
    goal = ["tractor puck", "route ahead 11"]
    while not table.game.over:
        if (
            goal
            and goal[0].split()[0] in ("route", *(order.verb for order in table.game.legal("Red")))
            and table.waiting_bots
        ):
            table = store.answer(table, "Red", goal.pop(0))
        elif table.waiting_bots:
            table = store.answer(table, "Red", table.game.view("Red")["question"]["default"])
        else:
            table = by_default(store, table)
    assert table.game.winners == ["Red"]
    assert ended(engine, table).places == {"Blue": 1, "Red": 2}
    assert told(table) == ["Red left, and a bot played on. Blue wins."]


@pytest.mark.parametrize("absent", ["resign", "bot"])
@pytest.mark.parametrize("way_out", ["leave", "resign", "order", "time", "silence"])
def test_going_before_everyone_has_moved_calls_the_game_off(engine, store, time, absent, way_out):
    table = by_default(
        store, started(store, seats=3, absent=absent, clock=LIVE if way_out == "time" else None)
    )
    late = table.game.waiting[0]
    assert (is_ranked(table), leaving.fate(table, [late])) == (True, "called_off")
    time.serve(clocks.SILENCE_DAYS * clocks.DAY)
    now = store.uptime.now()
    table = {
        "leave": lambda: do(store, table, leaving.leave, late),
        "resign": lambda: do(store, table, leaving.resign, late),
        "order": lambda: give(store, table, "Resign", late),
        "time": lambda: do(store, table, leaving.time_out, now),
        "silence": lambda: do(store, table, leaving.claim, "Green", late, now),
    }[way_out]()
    found = ended(engine, table)
    assert (found.places, found.winners, list(found.exits.causes), is_ranked(table)) == (
        {},
        [],
        [late],
        False,
    )


def test_a_loss_on_time_is_told_as_one(engine, store, time):
    table = under_way(store, started(store, clock=LIVE))
    late, names = table.game.waiting[0], {"Red": "Ann", "Blue": "Bob"}
    assert late == "Red"
    time.serve(60)
    table = do(store, table, leaving.time_out, store.uptime.now())
    assert told(table) == ["Red runs out of time.", "Red ran out of time. Blue wins."]
    shown = outcome_words.shown(ended(engine, table), names)
    assert (shown["verdict"], shown["reasons"]) == ("Bob (Blue) wins", ["Ann (Red) ran out of time."])


@pytest.mark.parametrize("absent", ["resign", "bot"])
def test_a_game_in_which_every_clock_runs_out_at_once_is_void(engine, store, time, absent):
    table = all_deciding(store, 2, clock=LIVE, absent=absent)
    time.serve(60)
    table = do(store, table, leaving.time_out, store.uptime.now())
    found = ended(engine, table)
    assert (found.places, found.exits.causes) == ({}, {"Red": "time", "Blue": "time"})
    assert "The clocks ran out together" in told(table)[-1]


@pytest.mark.parametrize("absent", ["resign", "bot"])
def test_the_last_two_share_the_win_if_their_clocks_run_out_at_once(engine, store, time, absent):
    table = do(store, all_deciding(store, 3, clock=LIVE, absent=absent), leaving.leave, "Blue")
    time.serve(60)
    table = do(store, table, leaving.time_out, store.uptime.now())
    assert ended(engine, table).places == {"Red": 1, "Green": 1, "Blue": 3}


def test_clocks_that_run_out_at_once_share_the_last_place_behind_one_who_moved(engine, store, time):
    table = by_default(store, all_deciding(store, 3, clock=LIVE), "Blue")
    time.serve(60)
    table = do(store, table, leaving.time_out, store.uptime.now())
    assert ended(engine, table).places == {"Blue": 1, "Red": 2, "Green": 2}


def test_a_stored_game_that_everyone_left_keeps_the_places_that_were_rated(engine, store):
    """Such entries do not say who stayed longest."""
    table = do(store, under_way(store, started(store, absent="bot")), leaving.leave, "Red")
    table = store.change(table.terms.id, lambda current: current.ordered("Blue", "resign"))
    found = ended(engine, table)
    assert (found.places, found.winners) == ({"Red": 2, "Blue": 2}, [])


@pytest.mark.parametrize(
    ("game", "options"),
    [("olympics", {"ships": [*SHIPS, "Gold klingon 2130 A"], "turns": 200}), ("squadrons", {"players": 4})],
)
def test_bots_stop_when_the_only_person_resigns_and_their_scores_stand(engine, store, game, options):
    table = store.create(game, options, bots=dict.fromkeys(["Blue", "Green", "Gold"], "greedy"))[0]
    table = do(store, table, leaving.resign, "Red")
    assert (table.game.over, table.waiting_bots) == (True, [])
    assert ended(engine, table).places == {"Blue": 1, "Green": 1, "Gold": 1, "Red": 4}
    assert told(table)[:3] == ["Red resigns.", "", ""]
    assert "No person was left to play" in told(table)[-1]


def test_the_bot_that_leads_then_wins(engine, store):
    table = store.create("squadrons", {"players": 3}, bots={"Blue": "greedy", "Green": "greedy"})[0]
    while table.game.scores["Blue"] <= table.game.scores["Green"]:
        game, seat = table.game, table.game.waiting[0]
        order = bots.make("squadrons", "greedy" if seat == "Blue" else "dummy").choose(
            game.view(seat), game.legal(seat)
        )
        table = (
            store.answer(table, seat, order) if seat in table.bots else give(store, table, order, seat=seat)
        )
    table = do(store, table, leaving.resign, "Red")
    assert table.game.winners == ["Blue"]
    assert ended(engine, table).places == {"Blue": 1, "Green": 2, "Red": 3}


def takeovers(log):
    return [entry["text"] for entry in log if entry["kind"] == "stand-in"]


@pytest.mark.parametrize("seat", ["Green", None])
def test_the_log_tells_each_takeover_in_its_place_and_only_grows(engine, store, time, seat):
    table = under_way(store, started(store, seats=3, absent="bot"))
    logs = [shown_to(table, seat)["log"]]
    for step in ("Red", "play", "play", "play", "Blue", "play", "play", "Green"):
        if step != "play":
            table = do(store, table, leaving.leave, step)
        elif table.waiting_bots:
            bot = table.waiting_bots[0]
            table = store.answer(table, bot, table.game.view(bot)["question"]["default"])
        else:
            table = by_default(store, table)
        logs.append(shown_to(table, seat)["log"])
    whole = shown_to(Store(engine).get(table.terms.id), seat)["log"]
    assert takeovers(whole) == [f"{gone} leaves, and a bot takes over." for gone in ("Red", "Blue")]
    assert takeovers(logs[1][-1:]) + takeovers(logs[5][-1:]) == takeovers(whole)
    assert [entry["id"] for entry in whole] == list(range(len(whole)))
    assert all(log == whole[: len(log)] for log in logs)
    for since in range(len(whole) + 2):
        assert shown_to(table, seat, since)["log"] == whole[since:]


@pytest.mark.parametrize("way_back", ["undo", "take-back"])
def test_going_back_past_a_takeover_keeps_it_in_the_log(store, way_back):
    table = all_deciding(store, 3, absent="bot")
    for seat, speed in (("Red", 10), ("Blue", 0), ("Green", 0)):
        table = give(store, table, f"energy speed {speed}", seat)
    while "ahead" not in table.game.legal("Red"):
        table = by_default(store, table)
    earlier = shown_to(table, None)["log"]
    table = do(store, give(store, table, "ahead", "Red"), leaving.leave, "Green")
    assert len(shown_to(table, None)["log"]) > len(earlier) + 1
    if way_back == "undo":
        table = store.undo(table.terms.id, "Red", table.history.decision("Red"))
    else:
        table = do(store, table, takebacks.ask, "Red", table.history.decision("Red"), ["Red", "Blue"])
    log = shown_to(give(store, table, "ahead", "Red"), None)["log"]
    assert log[: len(earlier)] == earlier
    assert takeovers([log[len(earlier)]]) == ["Green leaves, and a bot takes over."]


def test_one_who_was_outstayed_after_an_undo_is_not_told_as_the_last(engine, store):
    options = {"ships": SHIPS, "turns": 1, "tiebreak": "shared", "storms": False}
    table = store.create("olympics", options, practice=True, bots={"Green": "dummy"})[0]
    table = give(store, give(store, table, "resign", "Red"), "resign", "Blue")
    table = store.undo(table.terms.id, "Red", table.history.decision("Red"))
    table = give(store, table, "resign", "Blue")
    assert not outcome.exits_from(table).last


@pytest.mark.parametrize("flag", ["--json", "--trace"])
def test_the_command_line_names_the_same_winner(store, tmp_path, flag):
    table = do(store, under_way(store, started(store, absent="bot")), leaving.leave, "Red")
    table = do(store, table, leaving.leave, "Blue")
    (file := tmp_path / "left.game").write_text(record_for(table, None))
    printed = CliRunner().invoke(app, ["replay", str(file), flag]).output
    assert json.loads(printed.splitlines()[-1])["winners"] == ["Blue"]
