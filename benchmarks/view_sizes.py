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


def sizes(client: TestClient, wanted: Json) -> Iterator[tuple[int, ...]]:
    """At each decision: the whole view and the lean one, and then both with the log's new entries."""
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
        lean_with_log = client.get(path, params={"since": read[seat], "lean": known}, headers=token)
        yield tuple(len(answer.content) for answer in (whole, lean, with_log, lean_with_log))
        view = with_log.json()
        known, read[seat] = lean.json()["lean"], read[seat] + len(view["log"])
        order = {"decision": view["decision"], "order": bot.choose(game.view(seat), game.legal(seat))}
        client.post(f"{path}/orders", json=order, headers=token).raise_for_status()


def report() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        engine = open_database(url_in(Path(folder)))
        with TestClient(make_app(engine, local=True), base_url="http://localhost") as client:
            for name, wanted in TABLES.items():
                whole, lean, whole_with_log, lean_with_log = map(
                    mean, zip(*sizes(client, wanted), strict=True)
                )
                yield (
                    f"A view of {name}: {whole / 1000:.1f} KB whole and {lean / 1000:.1f} KB lean, "
                    f"{lean / whole:.2f} of it. With the log's new entries: {whole_with_log / 1000:.1f} and "
                    f"{lean_with_log / 1000:.1f} KB, {lean_with_log / whole_with_log:.2f}"
                )
        engine.dispose()


if __name__ == "__main__":
    print(*report(), sep="\n")
