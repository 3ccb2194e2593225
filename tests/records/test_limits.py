"""Each limit of docs/build/records.md: the most is taken, and one more is refused."""

import pytest

import wardroom
from records.samples import HEADING, SKATING
from wardroom.olympics.text.orders import MAX_ROUTE_ITEMS


def padded(size):
    return SKATING + "#" * (size - len(SKATING))


LIMITS = {
    "record": (2_000_000, lambda size: padded(size).encode(), "2,000,000 bytes"),
    "record as text": (2_000_000, padded, "2,000,000 bytes"),
    "lines": (
        200_000,
        lambda count: HEADING + "1.0\n" * (count - len(HEADING.splitlines())),
        "200,000 lines",
    ),
    "line": (2_100, lambda size: SKATING + "1.02 Red route ahead".ljust(size, ","), "line is too long"),
    "turns": (200, lambda turns: f"{HEADING}turns: {turns}", "from 1 to 200"),
    "name": (32, lambda size: HEADING.replace("Red", "é" * size), "32 characters"),
    "seed": (2**256 - 1, lambda seed: f"{HEADING}seed: {seed}", "2^256 - 1"),
    "storm seed": (2**256 - 1, lambda seed: f"{HEADING}storm-seed: {seed}", "2^256 - 1"),
    "glide": (320, lambda glide: f"{HEADING}glide: {glide}", "from 0 to 320"),
    "lying snow": (200, lambda count: HEADING + "snow: 2020\n" * count, "200 snowballs"),
    "route": (MAX_ROUTE_ITEMS, lambda steps: f"{SKATING}1.02 Red route {'ahead,' * steps}", "steps"),
}


@pytest.mark.parametrize(("most", "record", "words"), LIMITS.values(), ids=LIMITS)
def test_a_limit(most, record, words):
    game = wardroom.load(record(most))
    assert wardroom.load(game.record()).record() == game.record()
    with pytest.raises(wardroom.RecordError) as refusal:
        wardroom.load(record(most + 1))
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "place", ["seed: {}", "turns: {}", "{}.01", "1.01 roll ice Red {}", "1.00 Red energy speed {}"]
)
def test_a_huge_number_is_refused(place):
    with pytest.raises(wardroom.RecordError, match=r"^line 5: "):
        wardroom.load(HEADING + place.format("9" * 2000))


@pytest.mark.parametrize(
    "route", ["ahead 20, ahead 20", "ahead, " + "decelerate," * (MAX_ROUTE_ITEMS - 1)], ids=len
)
def test_a_route_that_grows_when_it_is_written_still_loads(route):
    game = wardroom.load(SKATING)
    game.apply("Red", f"route {route}")
    assert wardroom.load(game.record()).record() == game.record()


def test_the_longest_game_plays_and_loads():
    game = wardroom.load("game: olympics\nship: Red federation 0113 B\nturns: 200\n200.32")
    assert (game.over, game.view()["turn"]) == (True, 200)
    assert wardroom.load(game.record()).view() == game.view()
