"""The Olympics with rivals at a stored table: secrets, simultaneous orders, undo and bots."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

import wardroom
from support.sitting import ScriptedBot, bearer, everything, sit_all
from wardroom import bots
from wardroom.server.live import bot_play
from wardroom.tables.model import game_view, seeds
from wardroom.tables.store import Store

pytestmark = pytest.mark.sqlite_only

CALM = {"game": "olympics", "setup": "free", "ice": False, "storms": False, "puck": "0101", "turns": 1}
DUEL = {**CALM, "ships": ["federation 2620 A", "kzinti 2619 D"], "tiebreak": "shared"}
FOUR = ["orion", "klingon", "kzinti", "federation"]


def stored(client, seat):
    return client.app.state.services.store.get(seat.path[-16:])


def all_that_red_can_get(client, red, player):
    view = red.get().json()
    answers = [get(route) for route in ("", "/record", "/replay") for get in (red.get, watcher(client, red))]
    answers += [red.post(f"/previews/{name}") for name in ("energy", "routes", "shots")]
    for order in ("bid 99", "Blue pass", "fire photon 9 at Blue", "energy speed 31, tractor 99"):
        answers.append(red.post("/orders", decision=view["decision"], order=order))
    answers.append(red.post("/orders", decision=view["decision"] + 1, order="pass"))
    if not view["can_undo"]:
        answers.append(red.post("/undo", decision=view["decision"]))
    [row] = [
        each
        for each in client.get("/api/tables", headers=player).json()["tables"]
        if each["id"] == view["id"]
    ]
    texts = [f"{each.status_code} {each.text}" for each in answers] + [
        str(row | {"created": 0, "updated": 0})
    ]
    return [re.sub(view["id"], "ID", text) for text in texts]


def watcher(client, seat):
    return lambda route: client.get(seat.path + route)


def test_changing_only_a_rivals_energy_plans_bids_and_sealed_fire_changes_no_byte(client, monkeypatch):
    monkeypatch.setattr(seeds, "draw", lambda: 7)
    heard, player = [], bearer(client.post("/api/players").json()["token"])
    monkeypatch.setattr(client.app.state.services.streams, "changed", heard.append)

    def told(energy, plans, bid, fire):
        heard.clear()
        red, blue = sit_all(client, **DUEL)
        standing, got = [(blue, each) for each in plans if each.startswith("orders")], []
        script = [
            [*standing, (blue, f"energy speed 0, {energy}")],
            [(red, "energy speed 0, tractor 2")],
            [(red, "tractor Blue"), *standing],
            [(blue, "pass")],
            [*standing, (blue, bid)],
            [(red, "bid 2")],
            [(red, "pass"), (blue, "pass")],
            [(blue, fire), *((blue, each) for each in plans)],
        ]
        for step in script:
            for seat, order in step:
                seat.order(order)
            got.append((all_that_red_can_get(client, red, player), len(heard)))
        assert red.get().json()["question"]["name"] == "fire"
        return got

    quiet = told("tractor 2", [], "bid 2", "pass")
    plans = ["orders wake hit, fire photon within 1", "route tac left, coast"]
    assert quiet == told(
        "speed 9 from 20, tractor 5, het 1, arm disruptor 4", plans, "bid 5", "fire all at Red"
    )
    assert all(one != later for one, later in pairwise(quiet))


def test_orders_sent_at_one_instant_are_all_kept(client, engine):
    ships = [f"{kind} {10 + 2 * place}15 A" for place, kind in enumerate(FOUR * 2)]
    seats, together = sit_all(client, **CALM, ships=ships), threading.Barrier(len(ships))

    def send(speed):
        for decision, order in enumerate([f"orders bid {speed}", f"energy speed {speed}"], 1):
            together.wait()
            seats[speed].post("/orders", decision=decision, order=order).raise_for_status()

    with ThreadPoolExecutor(len(seats)) as pool:
        list(pool.map(send, range(len(seats))))
    for speed, seat in enumerate(seats):
        view = seat.get().json()
        assert (view["units"][view["seat"]]["speed"], view["own"][view["seat"]]["standing"]["bid"]) == (
            speed,
            speed,
        )
    table = stored(client, seats[0])
    assert everything(table) == everything(Store(engine).get(table.terms.id))


def undo(seat):
    return seat.post("/undo", decision=seat.get().json()["decision"])


def test_an_undo_keeps_the_plans_that_a_rival_has_laid_since(client, engine):
    red, blue = sit_all(client, **DUEL)
    red.order("orders none")
    red.order("energy speed 8")
    blue.order("orders wake hit")
    for _ in range(2):
        undo(red).raise_for_status()
        view = blue.get().json()
        assert (view["plans"], view["waiting"]) == ({"Blue": {"orders": "orders wake hit"}}, ["Red", "Blue"])
    assert blue.get("/record").text.count("planned orders wake hit") == 1
    table = stored(client, red)
    assert everything(table) == everything(Store(engine).get(table.terms.id))


def test_an_order_that_met_a_rivals_plan_cannot_be_undone(client):
    red, blue = sit_all(client, **{**DUEL, "ships": ["federation 2620 A", "kzinti 0505 D"]})
    for seat, order in [(blue, "energy speed 8"), (blue, "route coast"), (red, "energy speed 0")]:
        seat.order(order)
    red.order("pass")
    assert "roll or a reveal" in undo(red).text


def play_on(seat, until=lambda view: view["over"]):
    while not until(view := seat.after_bots()):
        question = view["question"]
        coasts = question["name"] in ("move", "activity", "fire")
        seat.order("route coast" if coasts else question["default"])
    return view


@pytest.mark.parametrize("bot", bots.names("olympics")[:3])  # the coach's levels differ only in effort
@pytest.mark.usefixtures("compiled")
def test_four_ships_play_to_the_end_through_an_undo_and_a_restart(client, engine, caplog, bot):
    rivals = dict.fromkeys(["Blue", "Green", "Gold"], bot)
    [red] = sit_all(client, game="olympics", ships=FOUR, bots=rivals, turns=1, tiebreak="die", practice=True)
    before = play_on(red, lambda view: view["impulse"] > 0)
    red.order("route coast")
    red.after_bots()
    assert undo(red).json()["units"] == before["units"]
    red.after_bots()
    store = client.app.state.services.store
    warm, store._cache = everything(stored(client, red)), Store(engine)._cache
    assert everything(stored(client, red)) == warm
    view = play_on(red)
    assert wardroom.load(red.get("/record").text).winners == view["winners"] != []
    assert caplog.records == []


def test_bots_that_answer_one_another_do_not_flood_the_streams(client, clock, monkeypatch):
    heard = []
    store, streams = client.app.state.services.store, client.app.state.services.streams
    answer = store.answer
    monkeypatch.setattr(store, "answer", lambda *given: clock.sleep(0.01) or answer(*given))
    monkeypatch.setattr(bots, "make", ScriptedBot(lambda view, _: view["question"]["default"]))
    [red] = sit_all(client, **DUEL, bots={"Blue": "random"})
    for order in ("orders none", "energy speed 0"):
        red.after_bots()
        red.order(order)
    red.after_bots()
    monkeypatch.setattr(streams, "changed", lambda _: heard.append(stored(client, red).history.length))
    started, first = clock.now, stored(client, red).history.length
    red.order("route coast")
    red.after_bots()
    assert heard[-1] == stored(client, red).history.length > first + 25
    assert 2 < len(heard) <= 2 + (clock.now - started) / bot_play.QUIET_SECONDS


@pytest.mark.parametrize("game", [{"game": "olympics", "ships": FOUR}, {"game": "squadrons"}])
def test_a_player_who_holds_every_seat_is_not_ranked(client, game):
    view = sit_all(client, **game)[0].get().json()
    assert (view["standard"], view["ranked"]) == (True, False)


@pytest.mark.parametrize(("bot_seats", "answer"), [({"Blue": "greedy"}, "bid allocated"), ({}, None)])
def test_an_auction_with_nothing_to_bid_has_an_only_answer_against_bots_alone(store, bot_seats, answer):
    options = {name: value for name, value in DUEL.items() if name != "game"}
    table, _ = store.create("olympics", options, seed=1, bots=bot_seats)
    game = table.game
    game.apply("Red", "energy speed 0")
    game.apply("Blue", "energy speed 0, tractor 6")
    game._state.ships["Red"].battery = 0
    while "tractor Red" not in game.legal("Blue"):
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    game.apply("Blue", "tractor Red")
    while (game.view("Red")["question"] or {}).get("name") != "auction":
        assert game_view.shown_to(table, "Red")["only_answer"] is None
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    assert game_view.shown_to(table, "Red")["only_answer"] == answer
    assert game_view.shown_to(table, None)["only_answer"] is None
