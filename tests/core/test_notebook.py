"""A game draws itself."""

import random
from math import dist
from xml.etree import ElementTree

import pytest

import wardroom
from wardroom.olympics.board.hexes import neighbour
from wardroom.olympics.drawing.layout import HALF, centre, corners


def words_in(game):
    return [each.text for each in ElementTree.fromstring(game._repr_svg_()).findall(".//{*}text")]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("squadrons", {"players": 3}),
        ("olympics", {"ships": ["orion"], "turns": 1}),
        (
            "olympics",
            {"ships": ["Ægir hydran", "kzinti", "gorn"], "biathlon": True, "turns": 1, "tiebreak": "shared"},
        ),
    ],
)
def test_it_draws_from_set_up_to_the_end(name, options):
    game, dice, pictures = wardroom.new(name, seed=1, **options), random.Random(1), set()
    while not game.over:
        assert set(game.seats) <= set(words_in(game))
        pictures.add(game._repr_svg_())
        for _ in range(25):
            if not game.over:
                game.apply(game.waiting[0], dice.choice(game.legal(game.waiting[0])))
    assert game._repr_svg_() not in pictures
    assert any(each.startswith(("Won by", "The game is over")) for each in words_in(game) if each)


def test_no_secret_shows():
    one, other = (wardroom.new("squadrons", seed=seed) for seed in (1, 2))
    assert one.view("Red")["hand"] != other.view("Red")["hand"]
    assert one._repr_svg_() == other._repr_svg_()
    game = wardroom.new("olympics", ships=["orion 0113 B", "gorn 4213 E"], seed=1)
    before = game._repr_svg_()
    game.apply("Red", "energy speed 31, het 1")
    assert game._repr_svg_() == before


def test_a_name_stays_text():
    ships = "name,navy,calibre,hits\nA&amp,North,12,5\nBora,South,12,5"
    assert "A&amp" in words_in(
        wardroom.new("squadrons", ships_csv=ships, squadrons=["Red North", "Blue South"])
    )


@pytest.mark.parametrize("at", [1010, 1110])
def test_hexes_lie_as_the_engine_has_them(at):
    assert centre(neighbour(at, 0))[1] < centre(at)[1]
    for side in range(6):
        assert dist(centre(at), centre(neighbour(at, side))) == pytest.approx(2 * HALF)
        assert corners(at)[side] == pytest.approx(corners(neighbour(at, side))[(side + 4) % 6])
