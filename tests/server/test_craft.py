"""A launched fighter at a stored table: its orders and plans, undo, and a restart."""

import pytest

from support.sitting import everything, sit
from wardroom.tables.store import Store

pytestmark = pytest.mark.sqlite_only

CARRIER = {"ships": ["hydran 2625 A"], "setup": "free", "ice": False, "storms": False, "puck": "0101"}


def test_a_fighters_orders_and_plans_are_stored_and_can_be_taken_back(client, engine):
    red = sit(client, {**CARRIER, "craft_points": "half"})
    for order in ("energy speed 0", "launch fighter", "Red.s1 orders defend", "Red route coast"):
        red.order(order)
    before = red.get().json()
    assert before["question"]["unit"] == "Red.s1"

    red.order("Red.s1 route ahead 2, left")
    planned = red.get().json()
    assert planned["units"]["Red.s1"]["facing"] == "F"
    store, table = client.app.state.services.store, red.path[-16:]
    assert everything(Store(engine).get(table)) == everything(store.get(table))

    red.post("/undo", decision=planned["decision"]).raise_for_status()
    undone = red.get().json()
    assert [undone[each] for each in ("units", "plans", "question")] == [
        before[each] for each in ("units", "plans", "question")
    ]
    assert undone["plans"]["Red.s1"] == {"orders": "orders defend"}
    assert everything(Store(engine).get(table)) == everything(store.get(table))

    refused = red.post("/orders", decision=undone["decision"], order="Red.s2 route ahead")
    assert (refused.status_code, "takes no orders" in refused.text) == (422, True)
