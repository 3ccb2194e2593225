"""Tables and routes know nothing of any one game, so they carry one with rivals, secrets and sealed orders."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from support import toy
from support.sitting import bearer, everything, sit_all
from wardroom.tables.model import seeds
from wardroom.tables.model.undo import can_undo
from wardroom.tables.store import Store


@pytest.fixture(autouse=True)
def _toy():
    with toy.installed():
        yield


def sit_down(client, **options):
    return sit_all(client, game="toy", **options)


def all_that_can_be_got(*seats):
    """Every byte, but for the table's id, from the routes that tell these seats or a spectator anything."""
    client, path = seats[0].client, seats[0].path
    answers = [client.get(path + route) for route in ("", "/record", "/replay")]
    for seat in seats:
        answers += [seat.get(route) for route in ("", "/record", "/replay")]
        answers += [seat.post("/orders", decision=number, order="bid 99") for number in range(6)]
    return [answer.text.replace(path.rpartition("/")[2], "") for answer in answers]


def test_changing_only_a_rivals_secrets_changes_nothing_that_a_seat_or_spectator_can_get(client, monkeypatch):
    monkeypatch.setattr(seeds, "draw", lambda: 7)
    heard = []
    monkeypatch.setattr(client.app.state.services.streams, "changed", heard.append)

    def told(vault, hidden, bid, plans):
        heard.clear()
        red, blue = sit_down(client, vault=vault)
        got = []
        for seat, order in [(blue, f"hide {hidden}"), (red, "hide 1"), (red, "hide 0"), (blue, f"bid {bid}")]:
            seat.order(order)
            got.append(all_that_can_be_got(red))
        red.order("bid 1")
        for plan in plans:
            blue.order(plan)
        if plans:
            blue.post("/undo", decision=blue.get().json()["decision"]).raise_for_status()
        return got, all_that_can_be_got(red), len(heard)

    assert told(vault=0, hidden=0, bid=0, plans=[]) == told(
        vault=5, hidden=2, bid=9, plans=["auto 3", "auto 5"]
    )


def test_a_bot_plays_a_seat_of_two_units_with_sealed_orders_and_no_pause(client, clock):
    [blue] = sit_down(client, bots={"Red": "random"})
    assert blue.after_bots()["waiting"] == ["Blue"]
    blue.order("hide 1")
    blue.order("auto 3")
    assert blue.finish()["over"]
    assert clock.now == 0


def test_a_seat_cannot_act_for_another(client):
    red, blue = sit_down(client)
    assert red.get(seat="Blue").status_code == 403
    assert red.post("/orders", decision=1, order="Blue hide 1").status_code == 422
    assert blue.get().json()["decision"] == 1


def test_a_player_token_acts_for_the_first_of_its_seats_that_is_waited_for(client):
    red, _ = sit_down(client)
    token = client.post("/api/players").json()["token"]
    player = replace(red, token=token)
    assert [player.order("hide 0")["seat"] for _ in range(3)] == ["Red", "Red", "Blue"]
    assert player.get(seat="Blue").json()["seat"] == "Blue"
    assert len(client.get("/api/tables", headers=bearer(token)).json()["tables"]) == 1


@pytest.mark.parametrize("practice", [False, True])
def test_only_practice_undoes_past_a_rivals_order(client, practice):
    red, blue = sit_down(client, practice=practice)
    blue.order("hide 1")
    red.order("hide 1")
    assert blue.post("/undo", decision=2).status_code == (200 if practice else 422)
    assert red.get().json()["question"]["unit"] == ("Red" if practice else "Rook")


def test_a_sealed_order_can_be_undone_until_it_is_opened(client):
    red, blue = sit_down(client)
    assert [seat.order("hide 1")["can_undo"] for seat in (red, red, blue)] == [True, True, False]


def test_rivals_who_order_at_the_same_instant_are_both_taken(engine, store):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            table_id = store.create("toy", {})[0].terms.id
            orders = [pool.submit(store.order, table_id, seat, 1, "hide 1") for seat in ("Red", "Blue")]
            assert sorted(order.result().history.length for order in orders) == [2, 3]
            assert everything(store.get(table_id)) == everything(Store(engine).get(table_id))


@pytest.mark.parametrize("seed", range(5))
def test_a_rebuild_matches_after_any_mix_of_orders_plans_and_undos(engine, store, seed):
    chooser = random.Random(seed)
    table, _ = store.create("toy", {"vault": 2}, practice=seed % 2 == 1)
    follower = Store(engine)
    while not table.game.over:
        seat = chooser.choice(table.game.seats)
        place = table.terms.id, seat, table.history.decision(seat)
        if chooser.random() < 0.1 and can_undo(table, seat):
            table = store.undo(*place)
        else:
            table = store.order(*place, chooser.choice(table.game.legal(seat) or ["auto 2"]), "stir")
        assert (
            everything(table) == everything(Store(engine).get(place[0])) == everything(follower.get(place[0]))
        )
