"""Events as lines: the kinds that only players' and our events use, and rink files."""

import json
import random

import pytest

import wardroom
from support.skating import CRUISE, FLAT_OUT, play
from wardroom import bots
from wardroom.decoding import decode
from wardroom.games import definition
from wardroom.olympics.board.hexes import run_from
from wardroom.olympics.events.course import biathlon, extra_events, standard_course
from wardroom.olympics.events.lines import RUNS, read_event
from wardroom.olympics.rink_files import describe_rink, read_rink, write_rink
from wardroom.olympics.setup.options import STANDARD_EVENTS

STANDARD_LINES = [each.line for each in standard_course().events]


def own(line, *lines, **settings):
    return play(*lines, events="none", event=f"x {line}", **settings)


@pytest.mark.parametrize(
    ("line", "passed"),
    [
        ("gates 1023-1026 1221-1225 1420-1423 in order", [True, True, True]),
        ("gates 1023-1026 1420-1423 1221-1225 in order", [True, True, False]),
        ("gates 1420-1423 1221-1225 1023-1026 in order", [True, False, False]),
        ("gates 1420-1423 1221-1225 1023-1026", [True, True, True]),
    ],
)
def test_a_gate_out_of_its_order_counts_for_nothing(line, passed):
    run = own(line, FLAT_OUT, "1.08", ship="orion 0825 B")
    assert (run.progress("x")["passed"]["Red"], run.game.scores["Red"]) == (passed, all(passed))


@pytest.mark.parametrize(
    ("line", "count", "score"),
    [
        ("16", 16, 1),
        ("17", 16, 0),
        ("5 within 2625-2629", 5, 1),
        ("5 within 2726-2530", 4, 0),
        ("1 within 2701-3030", 0, 0),
    ],
)
def test_hexes_moved_are_those_entered(line, count, score):
    run = own(f"most hexes-moved {line}", CRUISE, "1.32")
    assert (run.progress("x", "1.32")["counts"]["Red"], run.game.scores["Red"]) == (count, score)


def test_neither_a_lost_move_nor_a_square_hit_on_the_wall_is_a_hex_moved():
    assert own("most hexes-moved 1", CRUISE, "1.31", snow="2626").progress("x")["counts"]["Red"] == 15 - 6
    assert own("most hexes-moved 1", CRUISE, "1.31", ship="orion 2604 A").progress("x")["counts"]["Red"] == 3


@pytest.mark.parametrize(("area", "die", "count"), [("", 1, 2), ("", 4, 1), ("within 2601-2630", 1, 1)])
def test_a_sideslip_counts_where_it_starts_and_a_slide_does_not(area, die, count):
    lines = ("1.02 Red slip left", f"1.02 roll ice Red {die}", "1.06 Red slip left", "1.08")
    assert own(f"most sideslips 2 {area}", CRUISE, *lines).progress("x")["counts"]["Red"] == count


@pytest.mark.parametrize("run", RUNS)
def test_a_target_of_ones_own_has_its_run(run):
    (target,) = own(f"targets 3 run {run}", "1.01").log("target")
    assert run <= len(run_from(int(target["hex"]), "ABCDEF".index(target["facing"]))) <= 32


@pytest.mark.parametrize("seed", range(3))
def test_the_built_in_events_written_out_play_the_same(seed):
    common = {"ships": ["orion 1007 C"], "puck": "1107", "setup": "free", "snow": "1812 2420", "seed": seed}
    built_in = wardroom.new("olympics", biathlon=True, turns=2, **common)
    written = wardroom.new(
        "olympics", events=[], own_events=[*STANDARD_LINES, biathlon().line], turns=2, **common
    )
    bot = bots.make("olympics", "greedy")
    for game in (built_in, written):
        while not game.over:
            game.apply("Red", bot.choose(game.view("Red"), game.legal("Red")))
    assert written.log() == built_in.log()
    assert written.view()["points"] == built_in.view()["points"]
    assert written.scores["Red"] >= 2
    assert not written.standard


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("A Gates 1026-1023, 1420 \u2013 1423 In Order", "a gates 1023-1026 1420-1423 in order"),
        ("a gates 1023-1026 in-order", "a gates 1023-1026 in order"),
        ("a most hexes moved 9 WITHIN 2005-110", "a most hexes-moved 9 within 0105-2010"),
        ("a targets 8", "a targets 8 run 24"),
    ],
)
def test_a_line_has_one_spelling(typed, kept):
    assert read_event(typed).line == read_event(kept).line == kept


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a nets 0101-0103 in order", "Leave out `in order`"),
        ("a gates in order 0101-0103", "end the line with"),
        ("a gates in order", "An event is"),
        ("a targets 0", "from 1 to 100"),
        ("a targets 8 run 33", "from 2 to 32"),
        ("a targets 8 24", "An event is"),
        ("a targets 8", "one event with targets, and biathlon is one"),
        ("biathlon gates 0101-0103", "taken by a built-in event that is on"),
        ("all gates 0101-0103", "taken"),
    ],
)
def test_a_wrong_line_is_refused(line, words):
    with pytest.raises(wardroom.RecordError, match=words) as refusal:
        read_rink(f"game: olympics\nevent: {line}\nbiathlon: on")
    assert refusal.value.line == 2


def test_our_events_are_held_only_when_named():
    ours = [each.id for each in extra_events()]
    assert read_rink("game: olympics\nevents: all") == {}
    assert read_rink(f"game: olympics\nevents: {ours[1]}, all") == {"events": [*STANDARD_EVENTS, ours[1]]}
    game = wardroom.new("olympics", ships=["orion"], events=ours)
    assert list(wardroom.load(game.record()).view()["progress"]) == ours


@pytest.mark.parametrize("seed", range(4))
def test_a_previewed_route_wins_what_it_says(seed):
    lines = [
        "a gates 2314-2317 2111-2119 in order",
        "b gates 2111-2119 2314-2317 in order",
        "c most hexes-moved 6 within 2012-2616",
        "d most sideslips 2 within 2110-2520",
    ]
    options = {"events": [], "own_events": lines, "setup": "free", "storms": False, "turns": 1, "ice": False}
    game = wardroom.new("olympics", ships=["orion 1917 B"], puck="4230", snow="2412" * (seed % 2), **options)
    game.apply("Red", "energy speed 12")
    answer = definition("olympics").previews["routes"](game.view("Red"), {})
    ends, seen = [node for facings in answer["ends"].values() for node in facings.values()], set()
    for node in random.Random(seed).sample(ends, 40):
        rows = []
        while node:
            rows.insert(0, answer["nodes"][node])
            node = rows[0][0]
        done = game.copy()
        done.apply("Red", "route " + ", ".join(row[1] for row in rows))
        progress = done.view()["progress"]
        won = {name for name in "ab" if progress[name]["taken_by"]}
        won |= {name for name, least in (("c", 6), ("d", 2)) if progress[name]["counts"]["Red"] >= least}
        assert won == {event for row in rows if row[5] for event in row[5].get("points", ())}
        seen |= won
    assert seen >= set("bcd")


def test_a_rink_file_is_read_and_written():
    text = "game: olympics\npuck: 2101\nstorms: off\nevents: hockey\nevent: luge gates 1023-1026\nsnow: 0612 1808\n"
    options = read_rink(decode(text.upper().replace("\n", "  # a remark\r\n").encode("utf-16")).text)
    assert write_rink(options) == text
    shown = json.loads(json.dumps(describe_rink(options)))
    assert (shown["options"], shown["text"]) == (options, text)
    assert [each["line"] for each in shown["rink"]["events"]] == [STANDARD_LINES[2], "luge gates 1023-1026"]


def test_any_record_gives_its_rink():
    design = definition("olympics").catalog({})["files"]["ship_file"]
    game = wardroom.new("olympics", ships=["my-orion 0113 B"], ship_files=[design], storm_seed=0, seed=1)
    again = wardroom.new("olympics", seed=1, **read_rink(game.record()))
    assert again.record() == game.record()


@pytest.mark.parametrize("setting", ["empires: gorn", "fighters-only: on", "budget: 130"])
def test_a_rink_needs_no_ship_whatever_it_allows(setting):
    assert "ships" not in read_rink(f"game: olympics\n{setting}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "begins with `game: olympics`"),
        ("game: squadrons", 'not "squadrons"'),
        ("game: olympics\nsnow: 9999", "line 2"),
    ],
)
def test_a_wrong_rink_file_is_refused(text, words):
    with pytest.raises(wardroom.RecordError, match=words):
        read_rink(text)
