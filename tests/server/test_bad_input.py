"""Whatever is sent, the answer is a success or a refusal in words. The test client raises on any 500."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.sitting import ENERGY, STORMY, bearer

pytestmark = pytest.mark.sqlite_only

ROUTES = ["/api/tables", "{}/orders", "{}/undo", "{}/previews/energy", "{}/previews/routes", "/api/replays"]
FIELDS = (
    "game seed practice ships puck turns snow glide decision order contribution speed form via risky self"
)
NAMES = st.sampled_from(FIELDS.split())
ODD = st.sampled_from(
    ["", "\0", "\ud800", "²", "9" * 5000, "a\nseed: 1", "orion", "left", 10**400, -1, 2**31]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | ODD,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(NAMES | st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)
GOOD = {"/api/tables": {"game": "olympics", **STORMY}, "{}/orders": {"decision": 2, "order": "pass"}}


def post(seat, route, body, content_type="application/json"):
    headers = {"Content-Type": content_type, **(bearer(seat.token) if "{}" in route else {})}
    return seat.client.post(route.format(seat.path), content=body, headers=headers)


def assert_refused(answer):
    assert 400 <= answer.status_code < 500
    assert 0 < len(answer.json()["detail"].strip()) < 1000


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\x00",
        b"[" * 30_000,
        b'{"via":' + b"[" * 600 + b"]" * 600 + b"}",
        b"9" * 9000,
    ],
    ids=["empty", "cut short", "a list", "not text", "very deep", "deep", "a huge number"],
)
def test_a_body_that_is_no_json_object(red, route, body):
    assert_refused(post(red, route, body))


@pytest.mark.parametrize("route", ROUTES[:-1])
def test_fields_of_any_kind(red, route):
    if "energy" not in route:
        red.order(ENERGY)

    @settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.dictionaries(NAMES, VALUES, min_size=1, max_size=2))
    def check(fields):
        answer = post(red, route, json.dumps({**GOOD.get(route, {}), **fields}))
        if not answer.is_success:
            assert_refused(answer)

    check()


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("/api/tables", {}, "'game' in the body: Field required"),
        ("/api/tables", {"game": "chess"}, "no game called"),
        ("/api/tables", {"game": "olympics", "sheep": 1}, "sheep"),
        ("/api/tables", {"game": "olympics", **STORMY, "seed": 2**256}, "A seed is"),
        ("/api/tables", {"game": "olympics", "seed": True}, "'seed'"),
        ("/api/tables", {"game": "olympics", "ships": ["\ud800 orion"]}, "name"),
        (
            "/api/tables",
            {"game": "olympics", "ships": json.loads("[" * 300 + "]" * 300)},
            "nested too deeply",
        ),
        ("{}/orders", {"decision": "1", "order": ENERGY}, "'decision'"),
        ("{}/orders", {"decision": 1, "order": "x" * 3000}, "at most 2000 characters"),
        ("{}/orders", {"decision": 1, "order": ENERGY + " # \0"}, "null character"),
        ("{}/orders", {"decision": 1, "order": ENERGY, "contribution": "\ud800"}, "'contribution'"),
    ],
)
def test_a_refusal_names_the_cause(red, route, body, cause):
    answer = post(red, route, json.dumps(body))
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_a_missing_content_type_is_named(red):
    answer = post(red, "/api/tables", '{"game": "olympics"}', "application/x-www-form-urlencoded")
    assert "Content-Type: application/json" in answer.json()["detail"]


@pytest.mark.parametrize(
    "path",
    [
        "/api/tables/%00",
        "/api/tables/0123456789abcdef/stream",
        "/api/nothing",
        "/api/players",
        "/%00",
        "/%2e%2e/app.py",
        "/" + "x" * 5000,
        "{}?since=-1",
        "{}?since=" + "9" * 5000,
        "{}?seat=%00",
    ],
    ids=lambda path: path[:40],
)
def test_a_bad_address(red, path):
    assert_refused(red.client.get(path.format(red.path)))


def test_a_lost_database_is_a_503_in_words(engine, red):
    with engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE entries")
    answer = red.get()
    assert answer.status_code == 503
    assert answer.json() == {
        "detail": "The database failed, and nothing was changed: no such table: entries."
    }
