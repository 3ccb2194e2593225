"""Files in the encodings that people's programs save them in."""

import subprocess
import sys
from codecs import BOM_UTF8

import pytest
from typer.testing import CliRunner

import wardroom
from wardroom.cli.main import app
from wardroom.decoding import decode
from wardroom.squadrons.tabular import built_in

RECORD = "game: olympics\nship: {0} orion 0113 B\n1.00 {0} energy speed 4\n"
TABLE = "name,navy,calibre,hits\n{0},North,12,9\nBeta,South,14,9\n"
WESTERN = [
    "Zoë",
    "José",
    "Émile",
    "Lützow",
    "König",
    "Åsa",
    "Søren",
    "Ærø",
    "François",
    "Iñigo",
    "Þór",
    "Straße",
    "Škoda",
    "O’Neil",
    "Väinö",
]
ADVICE = "If any letters look wrong, save it as UTF-8."


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
)
@pytest.mark.parametrize(
    "text",
    [RECORD.format("太郎"), TABLE.format("Błyskawica"), built_in("ships.csv"), "#" * 300_000 + "Zoë\n"],
    ids=["record", "table", "many figures", "a late accent"],
)
def test_unicode_is_read_without_a_word(text, encoding):
    assert decode(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize("form", [RECORD, TABLE])
@pytest.mark.parametrize(
    ("encoding", "names", "title"),
    [
        ("cp1252", WESTERN, "Western European (Windows-1252)"),
        ("cp1251", ["Иван", "Аврора", "Севастополь"], "Cyrillic (Windows-1251)"),
    ],
)
def test_a_code_page_is_read_and_named(form, encoding, names, title):
    for text in map(form.format, names):
        said = f"The file is not Unicode, and was read as {title}. {ADVICE}"
        assert decode(text.encode(encoding)) == (text, [said])


def test_a_marked_file_that_an_old_editor_added_to_is_read_as_that_editor_wrote():
    assert decode(BOM_UTF8 + RECORD.format("Zoë").encode("cp1252")).text == RECORD.format("Zoë")


def test_a_short_file_may_end_as_under_dos():
    assert wardroom.load(b"game: olympics\nship: Red orion\n\x1a").seats == ("Red",)


@pytest.mark.parametrize(
    "text", [RECORD.format("Zoë") + "\x1a", "navy,calibre,hits,name\nSouth,12,9,Liberté"]
)
def test_a_western_file_may_end_as_under_dos_or_with_its_only_accent(text):
    assert decode(text.encode("cp1252")).text == text


def test_a_script_is_warned():
    with pytest.warns(UserWarning, match="read as Cyrillic"):
        assert wardroom.load(RECORD.format("Иван").encode("cp1251")).seats == ("Иван",)


def test_a_command_says_once_what_it_doubts(tmp_path):
    ships = tmp_path / "ships.csv"
    ships.write_bytes(TABLE.format("Błyskawica").replace("hits", "hits,victory pts").encode("cp1250"))
    run = CliRunner().invoke(app, ["play", "squadrons", "--ships-file", str(ships)], input="quit\n")
    assert run.stderr.splitlines() == [
        f"{ships}: The file is not Unicode, and was read as Western European (Windows-1252). {ADVICE}",
        f'{ships}: The ships file\'s column "victory pts" was skipped. If it means `points`, head it so.',
    ]


def test_a_game_that_is_given_text_loads_no_library():
    script = (
        f"import sys, wardroom; wardroom.load({RECORD.format('Red')!r}); sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
