import random

import pytest

import wardroom
from support.sitting import ENERGY, OTHER_ENERGY, STORMY, Seat, sit, sit_all


def test_a_script_plays_a_whole_game_from_legal_and_decision(client):
    made = client.post(
        "/api/tables", json={"game": "olympics", "ships": ["orion"], "turns": 1, "seed": 1}
    ).json()
    [token] = made["seats"].values()
    seat, chooser = Seat(client, f"/api/tables/{made['id']}", token), random.Random(1)
    view = seat.get().json()
    while not view["over"]:
        view = seat.order(chooser.choice(view["legal"]))
        assert view == seat.get().json()
    assert (view["legal"], view["seed"]) == ([], "1")
    assert seat.post("/orders", decision=view["decision"], order="pass").status_code == 422


def test_a_repeat_succeeds_another_order_conflicts_and_an_illegal_one_is_refused(red):
    first = red.post("/orders", decision=1, order=ENERGY)
    again = red.post("/orders", decision=1, order=ENERGY)
    assert (first.status_code, again.status_code, again.json()) == (200, 200, first.json())
    assert red.post("/orders", decision=1, order=OTHER_ENERGY).status_code == 409
    assert red.post("/orders", decision=2, order=OTHER_ENERGY).status_code == 422
    assert red.get().json() == first.json()


def test_a_refusal_names_its_rule(red):
    refusal = red.post("/orders", decision=1, order="energy speed 31, het 1, reinforce general=30").json()
    assert set(refusal) == {"detail", "rule"}


def test_a_spectator_sees_no_secrets_and_cannot_play(client, red):
    red.order(ENERGY)
    view = client.get(red.path).json()
    assert [view[name] for name in ("seat", "legal", "decision", "own", "seed")] == [None, [], None, {}, None]
    refused = client.post(f"{red.path}/orders", json={"decision": 2, "order": "pass"})
    assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")


def test_since_gives_the_rest_of_the_log(red):
    log = red.finish()["log"]
    assert red.get(since=3).json()["log"] == log[3:] != []
    assert red.get(since=len(log)).json()["log"] == []


@pytest.mark.parametrize("seed", [2**256 - 1, str(2**256 - 1)])
def test_a_seed_may_be_a_number_or_digits(client, seed):
    assert sit(client, {**STORMY, "turns": 1, "seed": seed}).finish()["seed"] == str(seed)


def test_openapi_describes_the_stable_routes_and_every_field_of_a_table(client, red):
    spec = client.get("/openapi.json").json()
    operations = [(method, path, it) for path, item in spec["paths"].items() for method, it in item.items()]
    assert {(method, path) for method, path, it in operations if "stable" in it["tags"]} == {
        ("get", "/api/health"),
        ("post", "/api/tables"),
        ("get", "/api/tables/{table_id}"),
        ("post", "/api/tables/{table_id}/orders"),
        ("post", "/api/meets"),
        ("get", "/api/meets/{meet_id}"),
        ("post", "/api/meets/{meet_id}/join"),
        ("post", "/api/meets/{meet_id}/attempts"),
        ("post", "/api/meets/{meet_id}/close"),
    }
    assert all(it["description"] and "4XX" in it["responses"] for _, _, it in operations)
    view = red.get().json()
    assert set(spec["components"]["schemas"]["OlympicsTable"]["required"]) == {*view}


@pytest.mark.sqlite_only
@pytest.mark.parametrize("wanted", [{"game": "squadrons"}, {"game": "olympics", "ships": ["orion", "gorn"]}])
def test_a_view_that_came_over_http_can_be_imagined_and_played_on(client, wanted):
    seats = dict(zip(("Red", "Blue"), sit_all(client, **wanted), strict=True))
    for _ in range(8):
        name = seats["Red"].get().json()["waiting"][0]
        view = seats[name].get().json()
        imagined = wardroom.imagine(view, seed=1)
        assert imagined.legal(name) == view["legal"]
        assert imagined.view(name).items() <= view.items()
        imagined.apply(name, view["legal"][0])
        seats[name].order(view["legal"][0])
