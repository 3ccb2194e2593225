"""A game has one version of the rules from start to end, and each version has its own figures."""

from dataclasses import astuple

import pytest

import wardroom
from support.skating import both_versions, record
from wardroom import games
from wardroom.olympics.fleet import sheets
from wardroom.olympics.fleet.ship_files.designs import Design, _sheet_of
from wardroom.olympics.rink_files import is_rink, read_rink, setup_for, write_rink
from wardroom.olympics.versions import overlays
from wardroom.olympics.versions.rulings import rulings_of
from wardroom.olympics.weapons.catalog import weapon


def test_a_new_game_takes_the_newest_rules():
    assert wardroom.new("olympics", ships=["orion"]).rules == 2
    assert wardroom.new("squadrons").rules == 1


def test_a_record_that_names_no_version_has_the_first():
    assert "\nrules: 1\n" in wardroom.load(record("1.32", rules=None)).record()


@both_versions
def test_the_version_reaches_the_view_the_record_and_an_imagined_game(rules):
    game = wardroom.new("olympics", ships=["orion 0113 B"], rules=rules)
    imagined, rink = games.definition("olympics").imagine(game.view("Red"), 1)
    assert game.view()["rules"] == wardroom.load(game.record()).rules == imagined.version == rules
    assert rink.setup.rulings == rink.ships["Red"].sheet.rulings == rulings_of(rules)
    assert game.standard


def test_the_catalog_has_the_newest_figures_unless_it_is_asked_for_others():
    catalog = games.definition("olympics").catalog
    assert (catalog({})["rules"], catalog({"rules": 1})["rules"]) == (2, 1)


def test_the_second_version_makes_every_ruling_and_the_first_none():
    assert all(astuple(rulings_of(2)))
    assert not any(astuple(rulings_of(1)))


@pytest.mark.parametrize("version", [0, 3, "new", True])
def test_a_version_that_does_not_exist_is_refused(version):
    with pytest.raises(wardroom.WardroomError, match=r"no version .* Choose 1 or 2"):
        wardroom.new("olympics", ships=["orion"], rules=version)


def test_squadrons_has_only_the_first():
    with pytest.raises(wardroom.WardroomError, match=r"Choose 1\."):
        wardroom.new("squadrons", rules=2)
    with pytest.raises(wardroom.RecordError, match="reads up to 1"):
        wardroom.load("game: squadrons\nrules: 2\n")


@pytest.mark.parametrize(("line", "version"), [("", 2), ("rules: 1\n", 1)])
def test_a_rink_file_takes_the_newest_rules_unless_it_states_a_version(line, version):
    text = f"game: olympics\n{line}turns: 3\n"
    options = read_rink(text)
    assert is_rink(text)
    assert write_rink(options) == text
    assert setup_for(options).version == wardroom.new("olympics", ships=["orion"], **options).rules == version


def test_a_rink_file_with_a_fit_that_only_version_1_allows_opens_under_version_1():
    rink = "game: olympics\nship: Red orion with esg phaser-1 phaser-1 phaser-1 {}\n"
    assert read_rink(rink.format("phaser-1"))["rules"] == 1
    with pytest.raises(wardroom.RecordError):
        read_rink(rink.format("photon"))


@pytest.fixture
def supersede(tmp_path, monkeypatch):
    """Writes overlays for version 1. The caches are stood aside, so that no other test sees their figures."""
    monkeypatch.setattr(overlays, "SUPERSEDED", tmp_path)
    monkeypatch.setattr(sheets, "_sheet", sheets._sheet.__wrapped__)
    monkeypatch.setattr(sheets, "weapon", weapon.__wrapped__)

    def write(name, text):
        path = tmp_path / "1" / name
        path.parent.mkdir(parents=True)
        path.write_text(text)

    return write


def test_an_overlay_changes_and_removes_figures_in_its_own_version_alone(supersede):
    supersede("fleet/ships/gorn.toml", 'without = ["boxes.lab"]\ncrew = 7\nboxes.battery = 1')
    old, new = sheets.sheet("gorn", 1), sheets.sheet("gorn", 2)
    assert (old.crew, old.boxes["battery"], old.boxes["lab"]) == (7, 1, 0)
    assert new.crew > 7
    assert list(old.systems) == [system for system in new.systems if system != "lab"]


def test_a_weapons_overlay_reaches_those_that_are_like_it_and_a_players_own_ship(supersede):
    supersede("weapons/data/plasma-r.toml", "hits_on = [1, 1, 1, 1]")
    own = Design("mine", tuple(sheets.built_in_text("gorn").splitlines()))

    def odds(version):
        ship = _sheet_of.__wrapped__(own, version)
        return next(ship.weapon_of(gun) for gun in ship.guns if "plasma" in gun.system).data["hits_on"]

    assert (odds(1), odds(2)) == ([1, 1, 1, 1], [4, 3, 2, 1])
