"""Option mounts, where version 2 of the rules differs from version 1."""

import pytest

import wardroom
from support.skating import both_versions, play, struck
from wardroom.olympics.fleet.ship_files.designs import starting_point


def nose_of(fit, ship="wyn-shark", **options):
    game = wardroom.new("olympics", ships=[f"{ship} with {fit}"], **options)
    rows = wardroom.load(game.record())._state.ships["Red"].sheet.systems.values()
    return {row.id: (row.boxes, row.arc) for row in rows if row.id.startswith("nose-")}


@both_versions
@pytest.mark.parametrize(("kind", "arc"), [("plasma-g", "FP"), ("esg", "ALL")])
def test_a_large_weapon_fills_two_mounts(rules, kind, arc):
    assert nose_of(f"{kind} {kind}", rules=rules) == {f"nose-{kind}": ({1: 2, 2: 1}[rules], arc)}


@pytest.mark.parametrize("fit", ["esg phaser-1 phaser-1", "plasma-g esg fusion", "esg esg esg"])
def test_half_of_a_large_weapon_is_refused(fit):
    assert nose_of(f"{fit} phaser-1 phaser-1", "orion", rules=1)
    with pytest.raises(wardroom.WardroomError, match="fills two mounts, so name it twice"):
        nose_of(f"{fit} phaser-1 phaser-1", "orion")


def test_a_refusal_tells_how_to_choose_version_1_only_if_that_allows_the_fit():
    with pytest.raises(wardroom.WardroomError, match=r"Version 1 .* allows this fit.*`rules=1`.*`--rules 1`"):
        nose_of("esg phaser-1 phaser-1 phaser-1 phaser-1", "orion")
    for never_allowed in ("esg phaser-1", "esg phaser-1 phaser-1 phaser-1 banana"):
        with pytest.raises(wardroom.WardroomError) as refusal:
            nose_of(never_allowed, "orion")
        assert "Version 1" not in str(refusal.value)


def test_a_nose_plasma_d_covers_the_side_that_its_owner_chooses():
    both = {"nose-left-plasma-d": (1, "LS"), "nose-right-plasma-d": (1, "RS")}
    assert nose_of("plasma-d-left Plasma-D-Right") == nose_of("plasma-d plasma-d-right") == both
    assert nose_of("plasma-d plasma-d", rules=1) == {"nose-plasma-d": (2, "FP")}


@both_versions
def test_a_plasma_d_rack_takes_torpedo_hits(rules):
    ship, worn = "wyn-aux 2620 A with plasma-d phaser-1 phaser-1 phaser-1", struck(1, 1, shields=(0,) * 6)
    run = play("1.01 roll damage Red 11", ship=ship, worn=worn, rules=rules)
    assert ("Plasma-D" in run.log("internal")[0]["text"].title()) == (rules == 2)


def test_a_ship_file_says_for_itself_what_fills_two_mounts():
    text = starting_point("wyn-shark")
    assert nose_of("esg esg", "my-wyn-shark", ship_files=[text]) == {"nose-esg": (1, "ALL")}
    silent = text.replace('takes_two = ["plasma-g", "esg"]', "")
    assert nose_of("esg esg", "my-wyn-shark", ship_files=[silent]) == {"nose-esg": (2, "ALL")}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('takes_two = ["plasma-g"', 'takes_two = ["ppd"', "ppd"),
        ('takes_two = ["plasma-g"', 'takes_two = ["phaser-1"', "a box to a mount"),
        ("choices.RS", "choices.RP", "listed twice"),
    ],
)
def test_a_ship_file_with_wrong_mounts_is_refused(old, new, words):
    with pytest.raises(wardroom.WardroomError, match=words):
        nose_of("esg esg", "my-wyn-shark", ship_files=[starting_point("wyn-shark").replace(old, new)])
