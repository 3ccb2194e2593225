"""The ships and deck files, as people and spreadsheets save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wardroom
from wardroom.games import definition
from wardroom.squadrons.cards import read_deck
from wardroom.squadrons.fleet import hit_points, read_fleet, victory_points
from wardroom.squadrons.orders import read_order

pytestmark = pytest.mark.filterwarnings("ignore::wardroom.core.errors.FileWarning")
quick = settings(max_examples=150, derandomize=True, database=None, deadline=None)
SHIPS = """\
name,navy,era,type,calibre,tons,belt
König,Germany,WWI,BB,305,25796,350
Kaiser,Germany,WWI,BB,305,24724,350
"""
DECK = "card,count,hits\n14in-3,20,\ntorpedo-2,4,\ndamage-control,7,3\n"


def test_figures_that_are_left_out_are_worked_out():
    ship, hits = read_fleet(SHIPS)[0], hit_points(25796, 350)
    assert ship == ("König", "Germany", "WWI", "BB", 8, 12, hits, victory_points(hits, 12), "line")
    assert read_fleet("name,navy,calibre,tons,Hit Points,VP\nA,B,6,9000,77,0")[0][6:8] == (77, 0)
    assert [card.row() for card in read_deck(DECK)] == ["14in-3, 20", "torpedo-2, 4", "damage-control, 7, 3"]


@pytest.mark.parametrize(
    "change",
    [
        *(lambda text, mark=mark: text.replace(",", mark) for mark in (";", "\t", " | ", ", ")),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", ",,\r").strip(),
        lambda text: f"```csv\n{text}```",
        lambda text: "sep=,\nMy own cards\n\n" + text.replace("\n", "\n,,\n# a remark\n"),
        lambda text: "\n".join('"' + line.replace(",", '","') + '"' for line in text.splitlines()),
        lambda text: text.replace("\n", ",notes\n", 1).rstrip() + ',"two\nlines, and ""quotes"""',
        lambda text: text.replace("\n", "\n---,---\n", 1) + text.splitlines()[0].upper(),
    ],
)
def test_ways_of_saving_make_no_difference(change):
    assert (read_fleet(change(SHIPS)), read_deck(change(DECK))) == (read_fleet(SHIPS), read_deck(DECK))


@pytest.mark.parametrize(
    "text",
    [
        SHIPS.replace("25796", '"25,796"').replace("24724", "24 724.00"),
        SHIPS.replace("25796", "25.796").replace("BB", "Battleship"),
        SHIPS.replace("Kaiser,Germany,WWI", "Kaiser,GERMANY,wwi."),
        SHIPS.replace("name,navy", "Ship,Country").replace("tons,belt", "Displacement (t),Belt mm"),
        SHIPS.replace("calibre", "Caliber (cm)").replace("305", "30.5"),
        SHIPS.replace("belt", "Belt [in]").replace("350", "13.78"),
        SHIPS.replace("350", "35 cm").replace("305", '12"'),
    ],
)
def test_ways_of_writing_ships_make_no_difference(text):
    assert read_fleet(text) == read_fleet(SHIPS)


@pytest.mark.parametrize(
    ("written", "inches"),
    [
        ("13.5", 14),
        ("13,4", 13),
        ("343", 14),
        ("342.9", 14),
        ("342", 13),
        ("368.3mm", 15),
        ("280", 11),
        ("28 cm", 11),
        ("25in", 25),
    ],
)
def test_calibre_is_to_the_nearest_inch_halves_up(written, inches):
    assert read_fleet(f"name;navy;calibre;hits\nA;B;{written};1")[0].calibre == inches


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("konig,Germany,WWI,BB,305,1,0", "two ships called"),
        ("Emden,,WWI,CL,105,3600,0", "`navy` is empty"),
        ("Emden,Germany,WWI,CL,105,,", "needs `hits`, or `tons`"),
        ("Emden,Germany,WWI,CL,105,3,600,80", "more cells"),
        ("Emden,Germany,WWI,CL,105,3.6,80", "`tons` must be a whole number"),
        ("Emden,Germany,WWI,CV,105,3600,80", "`type` must be"),
        ("Emden,Germany,WWI,CL,big,3600,80", "inches or millimetres"),
        ("Emden,Germany,WWI,CL,28,3600,80", "needs its unit"),
        ("Emden,Germany,WWI,CL,105,3600,12", "needs its unit"),
        ('Emden,Germany,WWI,CL,105,3600,"80\nKöln,Germany,WWI,CL,105,3600,80', "never closed"),
        *(
            (f"{name},Germany,WWI,CL,105,3600,80", "cannot be a name")
            for name in ("#REF!", "=A1", "Man at Arms", "A#1", "<b>")
        ),
        ("x" * 41 + ",Germany,WWI,CL,105,3600,80", "limit is 40"),
    ],
)
def test_a_wrong_ship_is_named_by_its_line(row, reason):
    with pytest.raises(wardroom.WardroomError, match=f"^In the ships file, line 6: .*{reason}"):
        wardroom.new("squadrons", ships_csv=f"Title\n{SHIPS}\n{row}\n")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("14 inch 3,1", "listed twice"),
        ("joker,1", "is not a card"),
        ("smoke", "`count` is empty"),
        ("smoke,-1", "whole number"),
        ("smoke,1.000", "whole number"),
        ("smoke,1,2", "is for evade and damage-control"),
        ("smoke,970", "limit is 1,000 cards"),
        ("31in-1,1", "from 1 to 30"),
    ],
)
def test_a_wrong_card_is_named_by_its_line(row, reason):
    with pytest.raises(wardroom.WardroomError, match=f"^In the deck file, line 5: .*{reason}"):
        wardroom.new("squadrons", deck_csv=DECK + row)


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (read_deck, "", "line 1: It needs a heading row"),
        (read_deck, "\ncard,count\n", "line 2: No rows"),
        (read_deck, "card,count,qty\n", "Two columns"),
        (read_deck, DECK + " " * 100_000, "limit is 100,000 characters"),
        (
            read_deck,
            "card,count\n" + "\n".join(f"{n // 9 + 1}in-{n % 9 + 1},0" for n in range(201)),
            "line 202.*limit is 200",
        ),
        (
            read_fleet,
            "name,navy,calibre,hits\n" + "\n".join(f"S{n},N,6,1" for n in range(501)),
            "line 502.*limit is 500",
        ),
    ],
    ids=["empty", "heading alone", "same column", "size", "kinds", "ships"],
)
def test_headings_and_limits(read, text, reason):
    with pytest.raises(wardroom.WardroomError, match=reason):
        read(text)


PIECES = [
    *',;"|\t\n\r#\0 -',
    "\r\n",
    "smoke",
    "14in-3",
    "16",
    "1.000",
    "²",
    "mm",
    "A",
    "(1)",
    "card",
    "count",
]
noise = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join)


@quick
@given(st.sampled_from([(read_fleet, SHIPS), (read_deck, DECK)]), st.integers(0, 120), noise)
def test_any_file_is_read_or_refused_with_a_line(sample, place, text):
    read, good = sample
    try:
        outcome = "read" if read(good[:place] + text + good[place:]) else "empty"
    except wardroom.WardroomError as error:
        outcome = str(error)
    assert outcome == "read" or " file, line " in outcome


NAME_PARTS = [
    "roll",
    "pass",
    "then",
    "Damage Control",
    "salvo",
    "confusion",
    "wıth",
    "İ",
    "ß",
    "大和",
    "(2)",
    "O’H",
    "7",
    "&",
    ".",
]
names = st.lists(st.sampled_from(NAME_PARTS), max_size=2).map(" ".join)


@settings(quick, max_examples=60)
@given(names, names, names, st.sampled_from(["then", "at", "from", "hand", "off", "plunge", "Nav", "fire"]))
def test_a_players_files_travel_in_the_record_and_every_order_reads_back(ship, navy, era, seat):
    era = era and f"E {era}"
    rows = (
        f"S {ship},Nav {navy},{era},25 in,9,line\nS {ship} II,nav {navy},{era},14,9,line\nNav,Mu,,14,9,line"
    )
    game = wardroom.new(
        "squadrons",
        seed=1,
        squadrons=[f"{seat} Mu"],
        hands=["Red confusion", f"{seat} 14in-3"],
        ships_csv=f"name,navy,era,calibre,hits,role\n{rows}",
        deck_csv=DECK + "confusion,1",
    )
    for _ in range(6):
        [asked] = game.waiting
        orders = [order for order in game.legal(asked) if order.verb not in ("discard", "move")]
        assert [game._read(asked, str(order))[1] for order in orders] == orders
        game.apply(asked, str(orders[-1]))
    loaded = wardroom.load(game.record())
    assert (loaded.record(), loaded.view(seat)) == (game.record(), game.view(seat))


WORDS = "salvo torpedo 2 14in-3 from at with fire react confusion move long repair discard damage control break off"
phrases = st.lists(
    st.sampled_from([*WORDS.split(), "Iowa", "König (1)", ","]) | st.text(max_size=2), max_size=4
).map(" ".join)
STARTS = [
    "",
    "salvo 14in-3 from Iowa at",
    "salvo 6in-1 from Iowa at Iowa with",
    "react",
    "move long with",
    "discard",
    "repair",
]


@settings(quick, max_examples=400)
@given(st.sampled_from(STARTS), phrases)
def test_any_text_is_malformed_or_an_order_that_reads_back(start, rest):
    ships = ["Iowa", "König"]
    try:
        order = read_order(f"{start} {rest}", ships)
    except wardroom.MalformedOrder:
        return
    again = read_order(str(order), ships)
    assert (again, again.args) == (order, order.args)


@pytest.mark.parametrize(
    ("option", "text", "said"),
    [
        ("ships_csv", SHIPS, []),
        ("ships_csv", SHIPS.replace("belt", "armor belt"), [("armor belt", "belt")]),
        (
            "ships_csv",
            SHIPS.replace("belt", "belt,victory pts,Gnus,launched,,belt notes"),
            [("victory pts", "points"), ("Gnus", "guns"), ("launched", None), ("belt notes", None)],
        ),
        ("deck_csv", DECK.replace("hits", "hit"), [("hit", "hits")]),
    ],
)
def test_a_skipped_column_is_named_with_what_it_may_have_meant(option, text, said, recwarn):
    what = {"ships_csv": "ships file", "deck_csv": "deck file"}[option]
    expected = [
        f'The {what}\'s column "{title}" was skipped.'
        + (f" If it means `{meant}`, head it so." if meant else "")
        for title, meant in said
    ]
    assert definition("squadrons").catalog({option: text})["warnings"] == expected
    assert [str(warning.message) for warning in recwarn] == expected


def test_a_script_is_warned_of_a_skipped_column():
    with pytest.warns(UserWarning, match="victory pts"):
        wardroom.new("squadrons", ships_csv="name,navy,calibre,hits,victory pts\nA,N,15,9,3\nB,S,14,9,4")


def test_a_dash_in_a_ships_name_is_a_hyphen():
    assert read_fleet(SHIPS.replace("Kaiser", "U\u201347"))[1].name == "U-47"
