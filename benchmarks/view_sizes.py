"""The bytes of a table's view over HTTP, whole and lean, through games that `greedy` plays."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

from benchmarks.interruptions import SHIPS
from wardroom import bots
from wardroom.core.rules import Json
from wardroom.server.app import make_app
from wardroom.server.limits import MAX_NUMBER
from wardroom.tables.db.engine import open_database, url_in

TABLES: dict[str, Json] = {
    "one ship": {"game": "olympics", "ships": ["orion"]},
    "two ships": {"game": "olympics", "ships": list(SHIPS[:2])},
    "four ships": {"game": "olympics", "ships": list(SHIPS)},
    "Squadrons": {"game": "squadrons", "players": 2},
}


def sizes(client: TestClient, wanted: Json) -> Iterator[tuple[int, int, int]]:
    """At each decision: the whole view, the lean view, and the new log entries that come with either."""
    made = client.post("/api/tables", json={**wanted, "seed": 1}).raise_for_status().json()
    path, bot = f"/api/tables/{made['id']}", bots.make(wanted["game"], "greedy", 1)
    store = client.app.state.services.store
    known, read = "new", dict.fromkeys(made["seats"], 0)
    while not (game := store.get(made["id"]).game).over:
        seat = game.waiting[0]
        token = {"Authorization": f"Bearer {made['seats'][seat]}"}
        whole = client.get(path, params={"since": MAX_NUMBER}, headers=token)
        lean = client.get(path, params={"since": MAX_NUMBER, "lean": known}, headers=token)
        with_log = client.get(path, params={"since": read[seat]}, headers=token)
        yield len(whole.content), len(lean.content), len(with_log.content) - len(whole.content)
        view = with_log.json()
        known, read[seat] = lean.json()["lean"], read[seat] + len(view["log"])
        order = {"decision": view["decision"], "order": bot.choose(game.view(seat), game.legal(seat))}
        client.post(f"{path}/orders", json=order, headers=token).raise_for_status()


def report() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        engine = open_database(url_in(Path(folder)))
        with TestClient(make_app(engine, local=True), base_url="http://localhost") as client:
            for name, wanted in TABLES.items():
                whole, lean, log = map(mean, zip(*sizes(client, wanted), strict=True))
                yield (
                    f"A view of {name}: {whole / 1000:.1f} KB whole and {lean / 1000:.1f} KB lean, "
                    f"{lean / whole:.2f} of it; {(lean + log) / (whole + log):.2f} with the log's news"
                )
        engine.dispose()


if __name__ == "__main__":
    print(*report(), sep="\n")
