"""The view spells out what is left of a route, so that the page need not read the notation."""

import wardroom


def test_the_owner_sees_each_step_and_which_of_them_steer():
    game = wardroom.new(
        "olympics", ships=["Red orion 0113 B", "Blue klingon 4213 E"], puck="1812", storms=False
    )
    assert "route" not in game.view("Red")["own"]["Red"]
    game.apply("Red", "energy speed 12")
    game.apply("Blue", "energy speed 12")
    seat = game.view()["waiting"][0]
    game.apply(seat, "route ahead 2, tractor puck, slip left, tac left, coast")
    assert game.view(seat)["own"][seat]["route"] == {
        "steps": ["ahead", "ahead", "tractor puck", "slip left", "tac left", "coast"],
        "steering": ["ahead", "ahead", "slip left", "coast"],
    }
