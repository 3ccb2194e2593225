"""What a ship has prepared shows in nothing that a rival or a spectator is given."""

import pytest

import wardroom
from support.skating import record

SHIPS = ("ship: klingon 2620 A", "ship: romulan-kr 2610 D")


def seen_by_others(orders, impulses):
    """All that they see at each decision. `orders` are given by seat and impulse, and the rest is declined."""
    game, orders, seen = wardroom.load(record(*SHIPS, ship=None, ice="off")), dict(orders), []
    while (view := game.view())["impulse"] <= impulses:
        seat = game.waiting[0]
        question = game.view(seat)["question"]
        is_own_step = question["name"] in ("energy", "activity")
        order = orders.pop((seat, view["impulse"]), None) if is_own_step else None
        game.apply(seat, order or question["default"])
        seen.append([game.view(), game.log(), game.waiting])
        seen[-1] += [{each: (game.view(each), game.log(each), game.record(each)) for each in game.seats}]
    assert not orders
    return seen


def to(seat, seen):
    return [(*shared, own[seat]) for *shared, own in seen]


def red(energy="", launch=None):
    return {("Red", 0): f"energy speed 0{energy}"} | (
        {("Red", 1): f"launch {launch} at Blue"} if launch else {}
    )


@pytest.mark.parametrize(
    ("plain", "secret"),
    [
        (red(), red(", weasel 3")),
        (red(), red(", suicide 3, transporters 2, guard bridge left-warp")),
        (red(launch="shuttle"), red(", suicide 3", "suicide")),
        (red(launch="shuttle"), red(", weasel 3", "scatter-pack")),
    ],
)
def test_shuttles_and_guards(plain, secret):
    one, other = seen_by_others(plain, 3), seen_by_others(secret, 3)
    assert to("Blue", one) == to("Blue", other)
    assert to("Red", one) != to("Red", other)


def test_a_powered_cloak():
    one, other = (seen_by_others({("Blue", 0): f"energy speed 0{each}"}, 2) for each in ("", ", cloak"))
    assert to("Red", one) == to("Red", other)
    assert to("Blue", one) != to("Blue", other)
