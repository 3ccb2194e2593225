"""A record reads the same however people type, mail and save it."""

import codecs
import re
import unicodedata

import pytest

import wardroom
from records.samples import HEADING, SKATING, TYPED


def each_line(change):
    return "".join(change(line) + "\n" for line in TYPED.splitlines())


def with_lines_reversed():
    settings, _, moments = TYPED.partition("\n\n")
    return "\n".join([*settings.split("\n")[::-1], *moments.split("\n")[::-1]])


SPELLINGS = {
    "upper case": TYPED.upper().replace("SHIP: ZOË", "SHIP: Zoë"),
    "lower case": TYPED.lower().replace("ship: zoë", "ship: Zoë"),
    "spaces and tabs": each_line(lambda line: " \t" + line.replace(" ", " \t ") + "  "),
    "no-break spaces": TYPED.replace(" ", "\u00a0"),
    "narrow and wide spaces": TYPED.replace(": ", "\u202f:\u3000"),
    "no space after a colon or comma": TYPED.replace(": ", ":").replace(", ", ","),
    "spaces round signs": TYPED.replace("=", " = ").replace(",", " ,"),
    "semicolons": TYPED.replace(",", ";"),
    "blank lines": "\n\n" + TYPED.replace("\n", "\n \n"),
    "comments": "# run: 1\n" + each_line(lambda line: line + " # 1.01 Zoë tumble"),
    "no last newline": TYPED.rstrip(),
    "CRLF": TYPED.replace("\n", "\r\n"),
    "CR": TYPED.replace("\n", "\r"),
    "CRLF converted twice": TYPED.replace("\n", "\r\r\n"),
    "DOS end of file": TYPED + "\x1a",
    "short moments": re.sub(r"(?m)^1\.0", "1.", TYPED),
    "short hexes": TYPED.replace("0115", "115").replace("0214", "214").replace("0612", "612"),
    "quoted mail": each_line(lambda line: "> " + line),
    "mail quoted twice": each_line(lambda line: ">> > " + line),
    "any order": with_lines_reversed(),
    "byte order mark": "\ufeff" + TYPED,
    "zero-width spaces": TYPED.replace("puck", "\u200bpuck"),
    "combining accents": unicodedata.normalize("NFD", TYPED),
    "UTF-8": TYPED.encode(),
    "UTF-8 with a mark": TYPED.encode("utf-8-sig"),
    "UTF-16": TYPED.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
    "UTF-16 with no mark": TYPED.encode("utf-16-le"),
    "UTF-16, big-endian, with no mark": TYPED.encode("utf-16-be"),
    "UTF-32": TYPED.encode("utf-32"),
    "Windows-1252": ("# “a run” – €5\n" + TYPED.replace(" ", "\u00a0")).encode("cp1252"),
}


@pytest.mark.filterwarnings("ignore:The file is not Unicode")
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_it_reads_the_same(spelling):
    saved = wardroom.load(SPELLINGS[spelling]).record()
    assert saved == wardroom.load(TYPED).record()
    assert "1.05 Zoë left\n1.05 roll ice Zoë 4\n" in saved


@pytest.mark.parametrize(
    "name", ["Zoë", "Åsa-Britt", "O'Neil", "O’Neil", "Straße", "İpek", "Иван", "太郎", "प्रिया"]
)
def test_a_name_in_any_script_survives_saving(name):
    game = wardroom.load((SKATING + "1.03 Red right").replace("Red", name).encode())
    assert wardroom.load(game.record()).seats == (name,)


def test_an_apostrophe_that_a_mail_program_curled_is_the_same_name():
    record = SKATING.replace("Red", "O'Neil") + "1.03 O’Neil right"
    assert "1.03 O'Neil right" in wardroom.load(record).record()


def test_a_seat_may_have_another_name_than_its_ship():
    game = wardroom.load(HEADING.replace("0113 B", "0113 B seat Ann"))
    assert game.record().endswith("1.00 waiting energy Ann\n")
    assert wardroom.load(game.record()).waiting == ["Ann"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_line_numbers_are_an_editors(newline):
    record = ("\n# a\u2028remark\x0c\n" + SKATING + "1.02 Red dance").replace("\n", newline)
    with pytest.raises(wardroom.RecordError, match=r"^line 8: "):
        wardroom.load(record.encode("utf-16"))


def test_lines_of_one_moment_take_effect_at_their_own_step():
    lines = ["1.03 Red tractor puck", "1.03 Red right"]
    one, other = (wardroom.load(SKATING + "\n".join(each)).record() for each in (lines, lines[::-1]))
    assert one == other
    assert "1.03 Red right\n1.03 Red tractor puck\n" in one


def test_a_record_with_no_seed_has_seed_0():
    assert "\nseed: 0\n" in wardroom.load(HEADING).record()


def test_a_solitaire_players_own_record_loads_without_the_seed():
    game = wardroom.load(TYPED)
    own = game.record("Zoë")
    assert "seed" not in own
    assert wardroom.load(own).view("Zoë") == game.view("Zoë")
