import random

import pytest

import wardroom
from wardroom.games import definition


def preview(game, **arguments):
    return definition("olympics").previews["energy"](game.view("Red"), arguments)


def fresh(ship="orion"):
    return wardroom.new("olympics", ships=[f"{ship} 0113 B"], puck="0113", storms=False, seed=0)


def test_a_speed_fills_the_form_and_says_what_is_left():
    answer = preview(fresh(), speed=20)
    assert answer["order"] == "energy speed 20, het 1, tractor 1, reinforce 1=10 2=5 6=5"
    assert answer["words"][0] == "20 moves, with 4 hexes between turns."
    assert answer["words"][-1] == "5 1/3 of 27 energy is left."


def test_the_filled_form_drains_batteries_for_speed_alone():
    answer = preview(fresh("federation"), speed=31)
    assert answer["form"]["tractor"] == 0
    assert answer["words"][-1] == "That takes all 38 energy, and 1 from the batteries."


@pytest.mark.parametrize("seed", range(30))
def test_every_offered_speed_gives_an_order_that_applies(seed):
    game, pick = (
        wardroom.new("olympics", ships=[("orion", "federation")[seed % 2]], seed=seed),
        random.Random(seed),
    )
    while not game.over:
        if game.view("Red")["question"]["name"] == "energy":
            top = preview(game)["limits"]["top_speed"]
            for speed in {0, top // 2, top}:
                answer = preview(game, speed=speed)
                assert preview(game, form=answer["form"]) == answer
                game.copy().apply("Red", answer["order"])
            assert top == 31 or not preview(game, speed=top + 1)["legal"]
        game.apply("Red", pick.choice(game.legal("Red")))


@pytest.mark.parametrize(
    ("form", "complaint"),
    [({"speed": 31, "hets": 2}, "add `double`"), ({"speed": 40}, "0 to 31"), ({"tractor": -1}, "0 to 999")],
)
def test_an_illegal_form_is_answered_with_the_reason(form, complaint):
    answer = preview(fresh(), form=form)
    assert not answer["legal"]
    assert complaint in answer["error"]


@pytest.mark.parametrize(
    "form", [None, {"speed": "9"}, {"warp": 1}, {"changes": [1]}, {"reinforce": [[]]}, {"hets": True}]
)
def test_a_form_of_the_wrong_shape_is_refused(form):
    with pytest.raises(wardroom.MalformedOrder, match="energy form"):
        preview(fresh(), form=form)
