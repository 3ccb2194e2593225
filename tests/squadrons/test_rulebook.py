"""docs/rules/squadrons.md and the Squadrons part of docs/build/records.md are true and whole."""

import re
from pathlib import Path

import wardroom
import wardroom.squadrons
from wardroom.squadrons import cards, fleet, muster, orders, setup, tabular

DOCS = Path(__file__).parents[2] / "docs"
RULEBOOK = (DOCS / "rules/squadrons.md").read_text("utf-8")
MANUAL = (DOCS / "build/records.md").read_text("utf-8").partition("\n## Squadrons\n")[2]


def test_the_rules_that_the_engine_cites_are_the_headings():
    source = "".join(
        path.read_text("utf-8") for path in Path(wardroom.squadrons.__file__).parent.glob("*.py")
    )
    cited = re.findall(r'(?:"|[Rr]ules? )([1-9]\.[0-9])\b', source)
    assert set(cited) == set(re.findall(r"^### ([0-9.]+) ", RULEBOOK, re.MULTILINE))


def test_the_example_files_make_a_game():
    ships, deck = re.findall(r"```csv\n(.*?)```", RULEBOOK, re.DOTALL)
    squadrons = wardroom.new("squadrons", ships_csv=ships, deck_csv=deck).view()["squadrons"]
    assert squadrons == {
        "Red": {"line": ["Alpha"], "reserve": ["Beta"]},
        "Blue": {"line": ["Gamma"], "reserve": []},
    }


def test_the_example_record_ends_as_it_says():
    [example] = re.findall(r"```game\n(.*?)```", MANUAL, re.DOTALL)
    ships = wardroom.load(example).view()["ships"]
    assert (ships["Yamato"]["hits"], ships["Kongo"]["sunk"]) == (0, True)


def test_no_setting_order_column_or_card_is_left_out():
    words = [f"`{name}: " for name in setup._READERS if not name.endswith("-csv")]
    assert [word for word in (*words, *(f"`{verb}" for verb in orders._USAGE)) if word not in MANUAL] == []
    names = {*fleet._HEADINGS.values(), *cards._HEADINGS.values(), *cards.NAMED}
    assert [name for name in names if f"`{name}`" not in RULEBOOK] == []


def test_the_limits_are_the_programs():
    stated = re.findall(r"\| ([0-9,]+)", RULEBOOK.partition("### Limits")[2])
    limits = [tabular.MAX_FILE_CHARS, fleet.MAX_SHIPS, muster.MAX_SQUADRON, fleet.MAX_NAME_CHARS]
    assert stated == [f"{limit:,}" for limit in (*limits, cards.MAX_CARDS, cards.MAX_KINDS)]
