"""The route for typed lines."""

import pytest

from support.sitting import BATTLE, sit_all


def test_a_short_form_comes_back_as_an_order_and_nothing_changes(red):
    before = red.get().json()
    order = red.post("/typed", line="20").json()["order"]
    assert order.startswith("energy speed 20")
    assert red.get().json() == before
    assert red.order(order)["units"]["Red"]["speed"] == 20


def test_each_caller_hears_only_their_own_hand(client):
    seats = sit_all(client, game="squadrons", **BATTLE)
    for seat in seats:
        lines = seat.post("/typed", line="hand").json()["lines"]
        assert [line.split("`")[1] for line in lines] == [held["card"] for held in seat.get().json()["hand"]]
    watched = client.post(f"{seats[0].path}/typed", json={"line": "hand"})
    assert watched.json()["lines"] == ["You hold no cards."]


@pytest.mark.parametrize("line", ["999", "x" * 2001, "\0", None])
def test_a_bad_line_is_refused(red, line):
    assert red.post("/typed", line=line).status_code == 422
