"""Fills a database for load.py. A few games are played through the server, and copied as they go."""

import secrets
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

import sqlalchemy as sa

from benchmarks.load_client import Client, Stream
from wardroom import bots
from wardroom.tables.db.schema import entries, seats, tables
from wardroom.tables.store import Store

GAMES = {"olympics": {"ships": ["Red federation", "Blue klingon"]}, "squadrons": {"players": 2}}
ONLINE = {"seats": {"Blue": "open"}, "clock": {"days": 3}}


class Move(NamedTuple):
    seat: str
    body: dict[str, Any]
    public: bool


@dataclass
class Copy:
    """It has its original's seed, so the original's later orders are right for it."""

    id: str
    game: str
    tokens: dict[str, str]
    script: list[Move]
    at: int
    streams: dict[str, Stream] = field(default_factory=dict)
    since: dict[str, int] = field(default_factory=dict)


async def stage(client: Client, engine: sa.Engine, game: str, wanted: int) -> list[Copy]:
    """Tables at every stage of whole games between two `greedy` players."""
    copies: list[Copy] = []
    store = Store(engine)
    for number in count():
        if len(copies) >= wanted:
            break
        tokens = {
            seat: (await client.call("/api/players", {"name": seat})).body["token"]
            for seat in ("Red", "Blue")
        }
        table_id = (
            await client.call("/api/tables", {"game": game, **GAMES[game], "online": ONLINE}, tokens["Red"])
        ).body["id"]
        path, script, bot = f"/api/tables/{table_id}", [], bots.make(game, "greedy", number)
        await client.call(f"{path}/ready", {"contribution": "red"}, tokens["Red"])
        await client.call(f"{path}/join", {"contribution": "blue"}, tokens["Blue"])
        while not (table := store.get(table_id)).game.over:
            copies += [
                Copy(each, game, tokens, script, len(script)) for each in copy_table(engine, table_id, 2)
            ]
            seat = table.game.waiting[0]
            order = str(bot.choose(table.game.view(seat), table.game.legal(seat)))
            body = {"decision": table.history.decision(seat), "order": order}
            await client.call(f"{path}/orders?since=1000000", body, tokens[seat])
            script.append(Move(seat, body, store.get(table_id).history.news > table.history.news))
    return [copies[each * len(copies) // wanted] for each in range(wanted)]


def copy_table(engine: sa.Engine, table_id: str, times: int = 1) -> list[str]:
    copies = [{"new": secrets.token_hex(8)} for _ in range(times)]
    new = sa.cast(sa.bindparam("new", type_=sa.Text), sa.Text)
    with engine.begin() as connection:
        for table, key in ((tables, "id"), (seats, "table_id"), (entries, "table_id")):
            changed = {key: new, "token_hash": new + seats.c.name}
            rows = sa.select(*(changed.get(each.name, each) for each in table.c)).where(
                table.c[key] == table_id
            )
            connection.execute(table.insert().from_select(table.c.keys(), rows), copies)
    return [each["new"] for each in copies]
