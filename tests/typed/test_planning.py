"""The turn's planner by typed lines."""

import pytest

import wardroom
from wardroom.typed.replies import reply_to


def start(ship="orion 4216 E", **options):
    return wardroom.new(
        "olympics", ships=[ship], **{"puck": "0101", "storms": False, "setup": "free"} | options
    )


def said(line, game):
    return "\n".join(reply_to(line, game, "Red").lines)


def give(line, game):
    game.apply("Red", reply_to(line, game, "Red").order)


def events_won(game):
    return [point["event"] for point in game.view()["points"]]


def test_a_speed_and_a_route_can_be_tried_before_the_energy_is_given():
    game = start()
    assert "gate 3 out of reach and gate 4 on impulse 20" in said("reach 8", game)
    assert "It wins slalom on impulse 30." in said("plan speed 31, 3718, 3122, 2018, 1622", game)
    with pytest.raises(wardroom.WardroomError, match="after the turn's energy"):
        give("go 3718", game)


@pytest.mark.parametrize(
    "line", ["go 3718 3122 2018 1622", "GO 3718, 3122;2018, to 1622, coast", "go earn slalom"]
)
def test_go_gives_the_route(line):
    game = start()
    give("31", game)
    give(line, game)
    assert "slalom" in events_won(game)


def test_a_shot_in_mid_route():
    game = start("orion 0113 B", puck="0113")
    give("31", game)
    assert "`release puck B 31` (wins hockey on impulse 12)" in said("plan grab, 0511", game)
    give("go grab, 0511, shoot B 31, 1515", game)
    assert (events_won(game)[0], game.view()["units"]["Red"]["hex"]) == ("hockey", "1515")


def test_the_words_tell_the_price_the_next_turn_and_the_reason():
    game = start("orion 2008 A")
    give("energy speed 10", game)
    assert said("plan ahead 8", game).startswith("Hits the wall: `route ahead 8`.")
    assert "On impulse 4 it takes an ice roll." in said("plan risk 2108", game)
    assert "next turn, with `go 3510 C, earn slalom`" in said("plan 2406, 3510 c, slalom", game)
    with pytest.raises(wardroom.WardroomError, match="Stop 2: Ski jumping: no snow"):
        give("go ahead, earn ski jumping", game)


@pytest.mark.parametrize(
    ("ship", "stops", "price", "end"),
    [
        ("orion 0115 F", "0110", "hits the wall for 5", "0110"),
        ("orion 2008 A", "2004, coast", "hits the wall for 5", None),
        ("orion 2022 A", "grab, 2016", "loses the puck", "2016"),
    ],
)
def test_go_tells_a_price_before_it_is_paid(ship, stops, price, end):
    game = start(ship, puck="2025", snow=["2016"])
    give("energy speed 16, tractor 3", game)
    with pytest.raises(wardroom.WardroomError, match=f"that way {price}.*`go anyway {stops}` takes it"):
        give(f"go {stops}", game)
    give(f"Go Anyway, {stops}", game)
    assert game.view()["units"]["Red"]["hex"] == end if end else game.view()["turn"] == 2


def test_a_sideslip_is_a_slip():
    game = start("orion 2015 A", ice=False)
    give("20", game)
    give("sideslip left", game)
    give("ahead, Sideslip right", game)
    assert "slip left" in game.record()
    assert game.view()["units"]["Red"]["hex"] == "2013"
