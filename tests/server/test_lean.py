"""The lean view: it lacks what the page never reads, and its constant part comes only when the caller needs it."""

from copy import deepcopy

import pytest

from support.described import document
from support.sitting import CALM, ENERGY, bearer, idle, sit, sit_all

pytestmark = pytest.mark.sqlite_only

TWO_SHIPS = {"ships": ["Red federation 0113 B", "Blue klingon 4213 E"], "storms": False, "practice": True}


class Follower:
    """Follows one seat by lean views, as the page does."""

    def __init__(self, seat):
        self.seat, self.name, self.constant, self.times_sent = seat, "new", None, 0

    def check(self):
        lean = self.seat.get(lean=self.name).json()
        self.name = lean.pop("lean")
        if "constant" in lean:
            self.constant = lean.pop("constant")
            self.times_sent += 1
        whole = self.seat.get().json()
        assert whole.pop("books")
        assert not lean.keys() & self.constant.keys()
        lean["log"] = [{"text": "", "rule": None, "dice": []} | entry for entry in lean["log"]]
        assert lean | self.constant == as_the_page_reads(whole)
        return whole


def as_the_page_reads(whole):
    view = deepcopy(whole)
    if view["game"] != "olympics":
        return view
    for sheet in view["sheets"].values():
        sheet["mounts"].clear()
    if view["question"] and view["question"]["name"] == "energy":
        del view["legal"][1:]
    if not view["crowded"]:
        for secrets in view["own"].values():
            secrets["guns"].clear()
    return view


@pytest.mark.parametrize(
    "wanted", [{"game": "olympics", **CALM, "turns": 2}, {"game": "squadrons", "bots": {"Blue": "greedy"}}]
)
def test_a_whole_game_needs_the_constant_part_once(client, wanted):
    (red,) = sit_all(client, **wanted)
    follower = Follower(red)
    while not red.after_bots()["over"]:
        red.order(idle(follower.check()))
    follower.check()
    assert follower.times_sent == 1


def test_a_launched_craft_brings_its_sheet_and_an_undo_takes_it_away(client):
    red, blue = sit_all(client, game="olympics", **TWO_SHIPS)
    follower = Follower(red)
    for seat in (red, blue):
        seat.order("energy speed 0")
    assert list(follower.check()["sheets"]) == ["federation", "klingon"]
    red.order("launch shuttle")
    if blue.get().json()["legal"]:
        blue.order("pass")
    assert list(follower.check()["sheets"]) == ["federation", "klingon", "shuttle"]
    red.post("/undo", decision=red.get().json()["decision"]).raise_for_status()
    assert list(follower.check()["sheets"]) == ["federation", "klingon"]
    assert follower.times_sent == 3


def test_a_log_entry_leaves_out_its_empty_fields(client):
    red = sit(client, CALM)
    red.order(ENERGY)
    red.order("route ahead 2")
    move = next(entry for entry in red.get(lean="new").json()["log"] if entry["kind"] == "move")
    assert move.keys() == {"id", "turn", "impulse", "kind", "unit", "hex", "facing"}


def test_an_order_answers_in_the_form_that_was_asked_for(client):
    red = sit(client, CALM)
    first = red.get(lean="new").json()
    order = {"decision": first["decision"], "order": ENERGY}

    def send(**query):
        return client.post(f"{red.path}/orders", json=order, params=query, headers=bearer(red.token)).json()

    assert not send(lean=first["lean"]).keys() & {"constant", "rink", "sheets", "options", "books"}
    assert send().keys() >= {"rink", "sheets", "options", "books"}
    assert not send().keys() & {"lean", "constant"}


def test_every_route_that_answers_with_a_tables_view_offers_the_lean_one():
    operations = [operation for methods in document()["paths"].values() for operation in methods.values()]
    with_views = [operation for operation in operations if "OlympicsTable" in str(operation["responses"])]
    assert {"view_table", "give_order", "undo", "resign", "join"} < {
        found["operationId"] for found in with_views
    }
    for operation in with_views:
        assert "lean" in [parameter["name"] for parameter in operation["parameters"]]


@pytest.mark.parametrize("ships", [["orion"], ["Red orion", "Blue klingon"]])
def test_a_ship_that_is_being_placed_gets_one_legal_order_for_each_hex(client, ships):
    seats = sit_all(client, game="olympics", ships=ships)
    asked = next(seat for seat in seats if seat.get().json()["legal"])
    whole, lean = asked.get().json()["legal"], asked.get(lean="new").json()["legal"]
    assert set(lean) < set(whole)
    assert sorted(order.split()[1] for order in lean) == sorted({order.split()[1] for order in whole})


def test_a_view_is_compressed_only_for_a_caller_that_accepts_gzip(client):
    red = sit(client, CALM)
    packed, plain = (
        client.get(red.path, headers={**bearer(red.token), "Accept-Encoding": accepted})
        for accepted in ("gzip, br", "identity")
    )
    assert (packed.headers["content-encoding"], packed.headers["vary"]) == ("gzip", "Accept-Encoding")
    assert "content-encoding" not in plain.headers
    assert packed.content == plain.content
    assert int(packed.headers["content-length"]) == packed.num_bytes_downloaded < len(plain.content) / 2
