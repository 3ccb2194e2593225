"""A player's own ships, from the set-up page to a stored table."""

import pytest

from wardroom.olympics.fleet.ship_files.designs import MAX_DESIGNS, MAX_FILE_CHARS

pytestmark = pytest.mark.sqlite_only

CATALOG = "/api/games/olympics"


def test_the_largest_files_are_checked_and_reach_a_table(client):
    catalog = client.get(CATALOG).json()
    start = catalog["files"]["ship_file"]
    filler = ("# " + "é" * 97 + "\n") * (MAX_FILE_CHARS // 100)
    files = [(start.replace("my-orion", f"s{n}") + filler)[:MAX_FILE_CHARS] for n in range(MAX_DESIGNS)]
    own = client.post(CATALOG, json={"ship_files": files}).json()["own_ships"]
    assert [(each["id"], each["hull"], each["tournament"]) for each in own][-1] == ("s7", "orion", False)

    body = {"game": "olympics", "ships": ["s7"], "ship_files": files, **catalog["options"]}
    made = client.post("/api/tables", json=body).json()
    view = client.get(f"/api/tables/{made['id']}").json()
    del own[-1]["admission"]  # only the catalog says which options admit a ship
    assert (view["sheets"], view["ranked"]) == ({"s7": own[-1]}, False)


def test_a_mistake_comes_with_its_line(client):
    files = {"ship_files": ['id = "mine"\n\nname = 3']}
    for path, body in (CATALOG, files), ("/api/tables", {"game": "olympics", "ships": ["mine"], **files}):
        answer = client.post(path, json=body)
        assert (answer.status_code, answer.json()["line"]) == (422, 3)


@pytest.mark.parametrize("ship", ["gorn", "my-orion"])
def test_a_file_that_no_ship_uses_is_accepted_with_a_warning(client, ship):
    files = [client.get(CATALOG).json()["files"]["ship_file"]]
    made = client.post("/api/tables", json={"game": "olympics", "ships": [ship], "ship_files": files}).json()
    warning = "No ship is a my-orion, so its file was left out. Name it in `ships` to enter it."
    assert made.get("warnings") == ([warning] if ship == "gorn" else None)
    assert list(client.get(f"/api/tables/{made['id']}").json()["sheets"]) == [ship]
