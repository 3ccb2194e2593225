import random
import re
import textwrap

import pytest
from typer.testing import CliRunner

from support.online_tables import started
from support.sitting import STORMY, give
from wardroom import games
from wardroom.cli.main import app
from wardroom.core import provenance
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.model import seeds
from wardroom.tables.model.game_view import record_for
from wardroom.tables.store import Store

ODD = "Zoë's #1\n  noise"


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    engine = open_database(url_in(tmp_path_factory.mktemp("verify")))
    store, chooser, found = Store(engine), random.Random(1), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seeds, "draw", lambda: chooser.getrandbits(256))
        tables = {game: started(store, game) for game in games.NAMES}
        solo = store.mark_hinted(store.create("olympics", STORMY)[0].terms.id, "Red", 1)
    tables["solo"] = give(store, solo, "energy speed 12", contribution=ODD)
    for name, table in tables.items():
        for count in range(25):
            if not table.game.over:
                seat = table.game.waiting[0]
                table = give(
                    store, table, "resign" if count == 24 else chooser.choice(table.game.legal(seat)), seat
                )
        found[name] = record_for(table, None)
    engine.dispose()
    return found


def verify(record, *flags):
    result = CliRunner().invoke(app, ["verify", "-", *flags], input=record)
    return result.exit_code, result.output


def setting(record, name):
    return re.search(f"^{name}: (.*)$", record, re.MULTILINE)[1]


@pytest.mark.parametrize("game", games.NAMES)
def test_a_served_game_passes_however_it_was_saved_or_mailed(records, game):
    record = records[game]
    status, said = verify(record, "--hash", setting(record, "seed-hash").upper(), "--contribution", "blue")
    assert (status, "added by Red and Blue, and yours is there" in said, "No hints" in said) == (
        0,
        True,
        True,
    )
    heading, _, moments = record.partition("\n\n")
    wrapped = [
        part for line in heading.splitlines() for part in textwrap.wrap(line, 72, break_long_words=False)
    ]
    mailed = "".join(f"> {line} \r\n" for line in [*wrapped, *moments.splitlines()])
    shouted = mailed.upper().replace("RED", "Red").replace("BLUE", "Blue")  # a name's spelling is in its dice
    assert verify(shouted.encode("utf-16"))[1].splitlines()[:2] == said.splitlines()[:2]


def test_hints_and_any_contribution_are_kept(records):
    status, said = verify(records["solo"], "--contribution", ODD)
    assert (status, "Hints were taken by Red" in said) == (0, True)


@pytest.mark.parametrize(
    ("game", "pattern", "forged"),
    [
        ("squadrons", r"(?<=draw Blue )(\S+)", lambda card: "evade" if card[1] == "smoke" else "smoke"),
        ("olympics", r"(?<=roll order Red )(\d)", lambda roll: str(int(roll[1]) % 6 + 1)),
        ("olympics", r"(?<=00 snow )(.*)", lambda storm: "0604" if storm[1] == "none" else "none"),
    ],
)
def test_the_first_outcome_that_differs_is_named(records, game, pattern, forged):
    line = records[game][: re.search(pattern, records[game]).start()].count("\n") + 1
    status, said = verify(re.sub(pattern, forged, records[game]))
    assert (status, f"line {line}, at" in said, "the seed gives" in said) == (1, True, True)


def test_a_seed_that_was_not_promised_or_not_mixed_fails(records):
    record = records["squadrons"]
    for (status, said), cause in [
        (verify(record.replace(setting(record, "server-seed"), "7")), "does not have the hash"),
        (verify(record.replace("contribution: Blue blue\n", "")), "not the server's seed mixed"),
        (verify(record, "--hash", "0" * 64), "not the one that you saw"),
        (verify(record, "--contribution", "green"), "your contribution is not"),
    ]:
        assert (status, cause in said) == (1, True)


def test_what_cannot_be_checked_is_not_called_a_forgery(records):
    for (status, said), cause in [
        (verify(games.load(records["squadrons"]).record()), "no `seed-hash:` line"),
        (verify(records["squadrons"].partition("\n2 ")[0]), "before the end"),
        (verify(records["solo"].replace("base32:", "base32:!")), "A contribution is"),
        (verify(records["solo"], "--hash", "12"), "64 hexadecimal digits"),
    ]:
        assert (status, cause in said) == (2, True)


@pytest.mark.parametrize("givers", ["Red Blue Red", "Red Blue Green", "Blue Red"])
def test_a_server_cannot_steer_by_adding_or_reordering_contributions(givers):
    stirs = [(seat, seat.lower()) for seat in givers.split()]
    game = games.new("squadrons", seeds.mixed(7, [text for _, text in stirs]))
    game.apply("Red", "resign")
    record = (
        provenance.write(provenance.Provenance(seeds.promise(7), 7, False, stirs, [], [])) + game.record()
    )
    for flags, expected in ((["--contribution", "red"], 1), ([], 0)):
        status, said = verify(record, *flags)
        assert (status, "could have steered" in said) == (expected, True)
