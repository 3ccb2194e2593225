"""A player's own ship file: its checks, its spellings, and its way through a record."""

import pickle
import random
import re
from dataclasses import fields

import pytest

import wardroom
from wardroom.olympics.fleet.sheets import built_in, sheet
from wardroom.olympics.fleet.ship_files.designs import starting_point
from wardroom.olympics.fleet.ship_files.reading import read_files

ORION = starting_point("orion")


def read(text):
    return read_files([text])[0]


def figures(ship):
    return {
        each.name: getattr(ship, each.name) for each in fields(ship) if each.name not in ("id", "tournament")
    }


@pytest.mark.parametrize("ship", built_in())
def test_a_built_in_file_passes_the_checks_unchanged(ship):
    own = read(starting_point(ship)).sheet
    assert figures(own) == figures(sheet(ship))
    assert list(own.systems) == list(sheet(ship).systems)


def test_it_travels_in_the_record_and_is_not_standard():
    text = ORION.replace("Orion raider", '№ #1  <b>“Zoë 👩\u200d🚀”</b> \\\\ \\"').replace(
        "impulse = 3", "impulse = 9"
    )
    game = wardroom.new("olympics", ships=["MY-orion 0113 B"], ship_files=[text], seed=1)
    assert "design: my-orion boxes.impulse = 9\n" in game.record("Red")
    for again in wardroom.load(game.record()), pickle.loads(pickle.dumps(game)):
        view = again.view()
        assert view["sheets"]["my-orion"]["name"] == '№ #1 <b>“Zoë 👩\u200d🚀”</b> \\ "'
        assert (view["units"]["Red"]["boxes"]["impulse"], again.standard) == (9, False)
        assert again.record() == game.record()


def test_a_file_that_no_ship_uses_changes_nothing():
    game = wardroom.new("olympics", ships=["gorn"], ship_files=[ORION])
    assert (game.standard, "design:" in game.record()) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + ORION.replace("\n", "\r\n"),
        ORION.replace("\n", "\r"),
        ORION.replace(" = ", "\u00a0=\t"),
        re.sub('"([^"]*)"', "“\\1”", ORION),
        ORION.replace('"FA"', '"fa"').replace('"phaser-3"', '"Phaser-3"').replace('"A"', '"a"'),
        ORION.replace('"2/3"', '"4/6"'),
        f"```toml\n{ORION}```\n",
    ],
    ids=["windows", "old-mac", "spaces", "curly-quotes", "case", "fraction", "fenced"],
)
def test_spellings_that_make_no_difference(text):
    assert read(text) == read(ORION)


@pytest.mark.parametrize("cost", ["1.5", '"1 1/2"', '"3/2"'])
def test_a_move_cost_may_be_a_number(cost):
    assert read(ORION.replace('"2/3"', cost)).sheet.move_cost == 90


MISTAKES = [
    ("orion", "crew = 26", "crew 26", "Cannot read"),
    ("orion", "crew = 26", "crwe = 26", "Did you mean crew?"),
    ("orion", "crew = 26", 'crew = "26"', 'not the text "26"'),
    ("orion", "crew = 26", "crew = true", "not true"),
    ("orion", "crew = 26", "crew = 0", "from 1 to 200"),
    ("orion", "crew = 26", "crew = " + "9" * 5000, "too long"),
    ("orion", "parties = 16", "crew = 16", "Cannot read"),
    ("orion", '"my-orion"', '"gorn"', "taken"),
    ("orion", '"my-orion"', '"my ship"', "one word"),
    ("orion", '"Orion raider"', '"\\u001b[2J"', "cannot be printed"),
    ("orion", '"Orion raider"', '" "', "empty"),
    ("federation", 'blurb = "', 'blurb = "' + "#" * 400, "too many #"),
    ("orion", "[30, 30, 24, 24, 24, 30]", "[30, 24]", "list of 6"),
    ("orion", '"2/3"', '"0"', "from 1/10 to 4"),
    ("orion", '"2/3"', '"1/0"', "from 1/10 to 4"),
    ("orion", '"2/3"', '"2/7"', "sixtieths"),
    ("orion", '"A"', '"shuttle"', "AA, A, B"),
    ("orion", 'hull = "orion"', 'hull = "shuttle"', "cannot be"),
    ("orion", "cloak = 15", "uim = true", "aims disruptors"),
    ("orion", "cloak = 15", "scatter_packs = 1", "drone rack"),
    ("orion", "cloak = 15", 'fighter = "gorn"', "stinger-1 or stinger-2"),
    ("orion", "lab = 2", "labs = 2", "Did you mean lab?"),
    ("orion", "lab = 2", "forward-panel = 2", "two banks"),
    ("orion", "shuttle = 4", "shuttle = 13", "from 0 to 12"),
    ("orion", "excess = 5", "excess = 0", "at least one `excess`"),
    ("orion", "[boxes]\nleft-warp = 12\nright-warp = 12", "[boxes]", "warp engine"),
    ("orion", "[tracks]\nsensor = [6, 6, 5, 3, 1, 0]", "[tracks]", "`tracks.sensor` is missing"),
    ("orion", "[6, 6, 5, 3, 1, 0]", "[]", "1 to 12 ratings"),
    ("orion", '"phaser-3", count = 4', '"phasor-3", count = 4', "Did you mean phaser-3?"),
    ("orion", 'arc = "RA"', 'arc = "RA+UP"', 'no arc "UP"'),
    ("orion", ', arc = "RA"', "", "`weapons.rear-phaser.arc` is missing"),
    ("orion", "rear-phaser =", "battery =", "taken"),
    ("orion", "rear-phaser =", "photon =", "another kind"),
    ("orion", "rear-phaser =", "ph3 =", "as phaser-3"),
    ("orion", '["left-mount"]', '["nose-mount"]', "cannot be"),
    ("orion", '["left-mount"]', '["rear-phaser"]', "under RA"),
    ("orion", '"plasma-f", "plasma-g"', '"plasma-g", "photon"', "twice"),
    ("andromedan", "[0, 0, 0, 0, 0, 0]", "[9, 0, 0, 0, 0, 0]", "no shields"),
    ("shuttle", "crippled_at = 4", "crippled_at = 7", "from 1 to 6"),
    ("shuttle", "doubles = false", "doubles = true", "cannot have `doubles`"),
    ("shuttle", "[boxes]", "[boxes]\nbattery = 1", "only `centre-hull`"),
    ("shuttle", 'kind = "phaser-3"', 'kind = "photon"', "cannot be"),
]


@pytest.mark.parametrize(("ship", "old", "new", "words"), MISTAKES, ids=[words for *_, words in MISTAKES])
def test_a_mistake_is_named_by_its_line(ship, old, new, words):
    text = starting_point(ship)
    with pytest.raises(wardroom.RecordError, match=re.escape(words)) as refusal:
        read(text.replace(old, new, 1))
    assert refusal.value.line == text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ([""], "is empty"),
        ([ORION.replace('id = "my-orion"', "")], "needs an id"),
        (["a = " + "[\n" * 5000], "nested too deeply"),
        (["#\n" * 10_001], "limit is 20,000"),
        ([ORION, ORION], "^Ship file 2: Two ships"),
        ([ORION, "\n\ncrew"], "^Ship file 2, line 3: "),
        ([ORION.replace("my-orion", f"ship-{n}") for n in range(9)], "limit is 8"),
        (ORION, "is a list"),
        ([5], "is a list"),
    ],
    ids=range(9),
)
def test_wrong_files(files, words):
    with pytest.raises(wardroom.WardroomError, match=words):
        read_files(files)


def test_a_mistake_in_a_record_is_named_by_the_records_line():
    record = wardroom.new("olympics", ships=["my-orion"], ship_files=[ORION]).record()
    with pytest.raises(wardroom.RecordError, match="`crew` must be") as refusal:
        wardroom.load(record.replace("crew = 26", "crew = 0"))
    assert record.splitlines()[refusal.value.line - 1] == "design: my-orion crew = 26"


def test_any_value_in_any_place_is_taken_or_refused_in_words():
    rng, refused = random.Random(5), 0
    values = [
        "0",
        "-1",
        "1.5",
        "nan",
        "true",
        '""',
        '"x"',
        "[]",
        "[[]]",
        "{}",
        "{ a = 1 }",
        "[{}]",
        "1979-05-27",
    ]
    for _ in range(200):
        text = starting_point(rng.choice(("orion", "hydran", "stinger-2")))
        start, end = rng.choice([each.span(1) for each in re.finditer(r'= (\d+|"[^"]*"|\[.*\]|{.*})', text)])
        try:
            assert read(text[:start] + rng.choice(values) + text[end:]).sheet.crew
        except wardroom.RecordError as error:
            refused += bool(error.line)
    assert 150 < refused < 200


@pytest.mark.parametrize("table", ["boxes", "tracks", "weapons"])
def test_a_key_of_the_ship_under_a_heading_is_sent_to_the_top(table):
    text = starting_point("gorn").replace(f"[{table}]", f"[{table}]\ncloak = 15")
    line = text.splitlines().index("cloak = 15") + 1
    with pytest.raises(wardroom.WardroomError, match=rf"line {line}: `cloak` does not belong in .{table}"):
        read(text)
