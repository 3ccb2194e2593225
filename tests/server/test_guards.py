import pytest

from wardroom.core.record import MAX_RECORD_BYTES
from wardroom.server.limits import MAX_BODY_BYTES, MAX_FILES_BYTES

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("host", ["localhost", "LocalHost:8198", "127.0.0.1:8198", "[::1]", "[::1]:8198"])
def test_loopback_names_are_answered(client, host):
    assert client.get("/openapi.json", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:8198", "[", ""])
def test_other_host_names_are_refused(client, host):
    refusal = client.get("/openapi.json", headers={"Host": host})
    assert refusal.status_code == 400
    assert "--host" in refusal.json()["detail"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://localhost:8198", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://localhost:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_only_scripts_and_our_own_page_may_write(client, headers, status):
    assert client.post("/api/players", headers=headers).status_code == status


def test_a_shared_server_takes_any_name_but_no_cross_site_write(club):
    assert club.post("/api/players", headers={"Origin": "https://club.test"}).status_code == 200
    assert club.post("/api/players", headers={"Origin": "https://other.test"}).status_code == 403


def test_a_link_from_another_site_works_but_that_site_cannot_read_the_answer(client):
    answer = client.get(
        "/openapi.json", headers={"Origin": "http://other.test", "Sec-Fetch-Site": "cross-site"}
    )
    assert answer.status_code == 200
    assert "access-control-allow-origin" not in answer.headers


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/api/tables/{id}/orders", MAX_BODY_BYTES),
        ("/api/tables", MAX_FILES_BYTES),
        ("/api/games/squadrons", MAX_FILES_BYTES),
        ("/api/replays", MAX_RECORD_BYTES),
    ],
)
def test_a_body_over_its_limit_is_refused(client, red, path, limit, chunked):
    path = path.replace("/api/tables/{id}", red.path)

    def send(size):
        return client.post(path, content=iter([b"x" * size]) if chunked else b"x" * size)

    assert send(limit).status_code == 422
    refusal = send(limit + 1)
    assert refusal.status_code == 413
    assert f"{limit:,} bytes" in refusal.json()["detail"]


@pytest.mark.parametrize(("path", "caching"), [("/", "no-cache"), ("/api/tables", "no-store")])
def test_answers_carry_a_strict_policy(client, path, caching):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", caching)
