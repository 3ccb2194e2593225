"""What the catalog says of who may enter is what a new game says."""

import itertools

import pytest

import wardroom
from wardroom.games import definition

CATALOG = definition("olympics").catalog({})
SHEETS = [*CATALOG["ships"], *CATALOG["extra_ships"], *CATALOG["craft"]]


def enters(ship, **options):
    try:
        return wardroom.new("olympics", ships=[ship], **options).view()["options"]
    except wardroom.WardroomError:
        return None


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet["id"])
def test_a_ship_enters_under_the_options_that_the_catalog_names(sheet):
    admission = sheet["admission"]
    for fighters_only, budget, empires in itertools.product(
        (False, True), (0, 999), ([], ["gorn"], ["hydran"])
    ):
        options = enters(sheet["id"], fighters_only=fighters_only, budget=budget, empires=empires)
        assert bool(options) == (
            (admission["fighters_only"] or not fighters_only)
            and (budget > 0 or not admission["needs_budget"])
            and (not empires or empires[0] in admission["empires"])
        )
        assert not options or options["fighters_only"] == admission["fighters_only"]


def test_the_usual_ships_are_numbered():
    usual = {
        sheet["id"]: sheet["admission"]["usual"]
        for sheet in SHEETS
        if sheet["admission"]["usual"] is not None
    }
    assert usual == {"orion": 0, "klingon": 1, "federation": 2, "kzinti": 3, "stinger-2": 0}
