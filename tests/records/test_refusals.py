"""A wrong record gets its line number and plain words."""

import pytest

import wardroom
from records.samples import HEADING, SKATING

WRONG = [
    ("", 1, "begins by naming its game"),
    ("# notes\n\nship: Red orion", 3, "begins by naming its game"),
    ("game: chess", 1, 'no game called "chess". Choose olympics'),
    ("game: olympics", 1, "needs a ship"),
    ("Dear Ann,\n" + HEADING, 1, "Put # before a remark"),
    (HEADING + "format: 2", 5, "Update Wardroom"),
    (HEADING + "rules: 99", 5, "Update Wardroom"),
    (HEADING + "rules: new", 5, "whole number"),
    (HEADING + "seed: -1", 5, "A seed is a whole number"),
    (HEADING + "colour: red", 5, 'no setting "colour". This game has ship, puck'),
    (HEADING + "storms: on", 5, "given twice"),
    (HEADING + "ice: thin", 5, "`on` or `off`"),
    (HEADING + "snow: 0612 4331", 5, '"4331" is not a hex'),
    ("game: olympics\nship: Red galleon", 2, "must be andromedan"),
    ("game: olympics\nship: Red orion 2015 B", 2, "starts against the wall"),
    ("game: olympics\nship: Red orion 0113 G", 2, "not a direction"),
    ("game: olympics\nship: Red Five orion 0113 B", 2, "a name of one word"),
    ("game: olympics\nship: <b> orion", 2, "cannot be a name"),
    *(
        (f"game: olympics\nship: {word} orion", 2, "word of the record format")
        for word in ("Roll", "snow", "puck")
    ),
    (SKATING + "turns: 3", 6, "Move this one above line 5"),
    (SKATING + "Red left", 6, "begins with a moment"),
    (SKATING + "1,04 Red left", 6, "Write TURN.IMPULSE"),
    (SKATING + "1.33", 6, "from impulse 00 to 32"),
    (SKATING + "6.01", 6, "This game has 5 turns"),
    (SKATING + "1.04 Blue left", 6, "this game has Red"),
    (SKATING + "1.04 Red", 6, "The order is missing"),
    (SKATING + "1.04 Red slip", 6, "`slip left` or `slip right`"),
    (SKATING + "1.04 Red left\n1.07 Red left", 7, "needs 5 hexes between turns"),
    (SKATING + "1.04 Red left\n1.07 Red left", 7, "can now order `ahead`, `slip left`, `slip right`"),
    (SKATING + "1.04 Red left\n1.04 Red right", 7, "no maneuver left"),
    (SKATING + "1.01 Red left", 6, "1.01"),
    (SKATING + "1.04 Red release puck B 5", 6, "does not hold the puck"),
    (SKATING + "1.00 Red energy speed 3", 6, "once a turn"),
    (HEADING + "1.00 Red energy speed 32", 5, "from 0 to 31"),
    (HEADING + "1.00 Red energy speed 31, het 4", 5, "warp energy"),
    (SKATING + "1.00 snow 0612", 6, "Storms are off"),
    (SKATING + "1.04 roll ice Red 4", 6, "Nothing on 1.04 calls for `roll ice Red 4`"),
    (SKATING + "1.02 Red right\n1.02 roll ice Red 7", 7, "from 1 to 6"),
    (SKATING + "1.04 roll luck Red 4", 6, "The kind of roll must be ice"),
    (SKATING + "1.04 roll ice Red", 6, "roll KIND UNIT N"),
    (SKATING + "1.04 waiting", 6, "waiting STEP SEAT"),
    (SKATING + "1.04 waiting bump Red", 6, "does not wait for Red at the step `bump`"),
    (SKATING + "1.04 waiting move Red\n1.05", 7, "Delete that line to play on"),
    (SKATING + "1.05\n1.04 waiting move Red", 7, "the last moment"),
    (SKATING + "1.02 Red route ahead 2, left, left", 6, "cannot turn on 1.05"),
]


@pytest.mark.parametrize(("record", "line", "words"), WRONG, ids=[words for *_, words in WRONG])
def test_a_wrong_record(record, line, words):
    with pytest.raises(wardroom.RecordError) as refusal:
        wardroom.load(record + "\n1.09" * ("route" in record))
    assert refusal.value.line == line
    assert str(refusal.value).startswith(f"line {line}: ")
    assert words in str(refusal.value)


def test_a_refusal_names_its_rule():
    with pytest.raises(wardroom.RecordError) as refusal:
        wardroom.load("game: olympics\nship: Red orion 2015 B")
    assert refusal.value.rule == "1.2"


@pytest.mark.parametrize(
    "start", ["", "1.04 ", "1.04 Red ", "1.04 Red het ", "1.04 Red energy ", "1.04 roll ice "]
)
def test_a_refusal_repeats_no_control_character_and_little_text(start):
    with pytest.raises(wardroom.RecordError) as refusal:
        wardroom.load(SKATING + start + "\x1b[2J\x07\u202e\ud800" + "x" * 1500)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 500


@pytest.mark.parametrize(
    "other", [None, 7, ["game: olympics"], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\xff"]
)
def test_something_else_is_not_a_record(other):
    with pytest.raises(wardroom.RecordError):
        wardroom.load(other)
