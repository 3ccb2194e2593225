import pytest

from wardroom import paper

pytestmark = pytest.mark.sqlite_only


def test_the_server_gives_each_page(client):
    kits = {each["id"]: each["pages"] for each in client.get("/api/sheets").json()}
    last = client.get(f"/api/sheets/cards/{kits['cards']}")
    assert (last.headers["content-type"], last.text) == ("image/svg+xml", paper.pages("cards")[-1])
    assert client.get(f"/api/sheets/cards/{kits['cards'] + 1}").status_code == 404
