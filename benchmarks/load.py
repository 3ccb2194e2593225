"""A club under load, on loopback: python -m benchmarks.load. docs/develop/speed.md has the method."""

import argparse
import asyncio
import random
import re
import resource
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil
import sqlalchemy as sa
from tests.support.postgres import own_cluster

from benchmarks.load_client import Answer, Client
from benchmarks.load_tables import GAMES, Copy, copy_table, stage
from wardroom.tables.db.engine import open_database
from wardroom.tables.db.schema import entries, tables

TABLES = 500
ORDERS = 500  # in each round
RATES = (20, 50)  # a second: each table moves every 25 seconds, and then every 10


class Sample(NamedTuple):
    progress: float  # through its game, from 0 to 1
    order: float
    seen: float | None  # until the rival has the new view; None for a plan, of which a rival sees nothing
    bare: float = 0.0


class Club:
    def __init__(self, client: Client, copies: list[Copy], orders: int) -> None:
        self._client = client
        self._orders = orders
        self._free = copies.copy()  # unfinished, and with no order under way
        self._chooser = random.Random(1)
        self._lean: str | None = None  # names the last lean view; None asks for whole ones

    async def sit_down(self) -> None:
        for number, table in enumerate(self._free):
            for seat, token in table.tokens.items():
                path = f"/api/tables/{table.id}/stream"
                table.streams[seat] = await self._client.stream(path, token, f"192.0.2.{number % 250}")
                await self._ask(table, seat)

    async def one_at_a_time(self, game: str) -> list[Sample]:
        """Only this game's tables move, so that no other's orders colour its figure."""
        samples = []
        for _ in range(self._orders):
            bare = await self._client.call("/bare", {})
            samples.append((await self._move(game=game))._replace(bare=bare.seconds))
        return samples

    async def as_the_page_asks(self, game: str) -> list[Sample]:
        """The same, with lean views."""
        self._lean = "new"
        samples = await self.one_at_a_time(game)
        self._lean = None
        return samples

    async def busy(self, rate: int) -> list[Sample]:
        """Orders come at random times, answered or not. Each is timed from when it was due."""
        moves, due = [], perf_counter()
        for _ in range(self._orders):
            due += self._chooser.expovariate(rate)
            await asyncio.sleep(due - perf_counter())
            while not self._free:
                await asyncio.wait(
                    [each for each in moves if not each.done()], return_when=asyncio.FIRST_COMPLETED
                )
            moves.append(asyncio.create_task(self._move(due)))
            await asyncio.sleep(0)  # so that it takes its table
        return await asyncio.gather(*moves)

    async def _move(self, due: float | None = None, game: str | None = None) -> Sample:
        """As on the page, both seats fetch their view when their stream tells of a change."""
        places = [place for place, free in enumerate(self._free) if game in (None, free.game)]
        table = self._free.pop(self._chooser.choice(places))
        move, progress = table.script[table.at], table.at / len(table.script)
        rival = next(seat for seat in table.tokens if seat != move.seat)
        looks = [self._look(table, seat) for seat in (rival, move.seat) if move.public]
        answer, *views = await asyncio.gather(self._ask(table, move.seat, "/orders", move.body), *looks)
        assert answer.body["decision"] == move.body["decision"] + 1
        table.at += 1
        if table.at < len(table.script):
            self._free.append(table)
        start = due or answer.sent
        return Sample(progress, answer.read - start, views[0].read - start if views else None)

    async def _look(self, table: Copy, seat: str) -> Answer:
        await asyncio.wait_for(table.streams[seat].change(), 60)
        return await self._ask(table, seat)

    async def _ask(self, table: Copy, seat: str, route: str = "", body: object = None) -> Answer:
        path = f"/api/tables/{table.id}{route}?since={table.since.get(seat, 0)}"
        if self._lean:
            path += f"&lean={self._lean}"
        answer = await self._client.call(path, body, table.tokens[seat])
        self._lean = answer.body.get("lean")
        if log := answer.body["log"]:
            table.since[seat] = log[-1]["id"] + 1
        return answer


async def measure(
    engine: sa.Engine, server: psutil.Process, port: int, games: Sequence[str], *, quick: bool, scale: float
) -> list[str]:
    client, (load, *_) = Client(port), psutil.getloadavg()
    wanted = ceil(scale * TABLES / len(GAMES))
    copies = [table for game in games for table in await stage(client, engine, game, wanted)]
    club = Club(client, copies, ceil(scale * ORDERS))
    await club.sit_down()
    lines = [
        "One at a time, with {:,} games and {:,} entries (target: within 3 times):".format(*_stored(engine))
    ]
    for game in games:
        before = _cpu_seconds(server)
        samples = await club.one_at_a_time(game)
        lines += _ratios(game, samples, _cpu_seconds(server) - before)
    lines.append("The same with lean views, as the page asks:")
    lines += [f"  {game}: {_ratio(await club.as_the_page_asks(game))}" for game in games]
    if not quick:
        lines += [f"At {rate} orders a second: {_spread(await club.busy(rate))}" for rate in RATES]
        await _store_ten_times_as_many(engine)
        lines.append("With {:,} games and {:,} entries stored:".format(*_stored(engine)))
        lines += [f"  {game}: {_ratio(await club.one_at_a_time(game))}" for game in games]
    memory = sum(process.memory_info().rss for process in (server, *server.children())) / 1e6
    streams = sum(not stream.reader.at_eof() for table in copies for stream in table.streams.values())
    return [
        f"{len(copies)} tables, {streams} open streams, {engine.dialect.name}: {memory:.0f} MB (target: under 500)",
        *lines,
        f"Load average at the start: {load:.1f}. Other work adds waits to both sides, and so distorts the ratios.",
    ]


async def _store_ten_times_as_many(engine: sa.Engine) -> None:
    stored_games, _entries = _stored(engine)
    with engine.connect() as connection:
        unfinished = connection.scalars(sa.select(tables.c.id).where(~tables.c.over)).all()
    for table_id in unfinished:
        await asyncio.to_thread(copy_table, engine, table_id, ceil(9 * stored_games / len(unfinished)))


def _cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


def _stored(engine: sa.Engine) -> list[int]:
    with engine.connect() as connection:
        return [connection.scalar(sa.select(sa.func.count()).select_from(each)) for each in (tables, entries)]


def _ratios(game: str, samples: Sequence[Sample], cpu_seconds: float) -> Iterator[str]:
    yield f"  {game}: {_ratio(samples)}"
    yield f"    first third of a game: {_ratio([sample for sample in samples if sample.progress < 1 / 3])}"
    yield f"    last third of a game: {_ratio([sample for sample in samples if sample.progress > 2 / 3])}"
    yield f"    {_spread(samples)}"
    yield f"    server CPU for an order, two views and a bare request: {1000 * cpu_seconds / len(samples):.1f} ms"


def _ratio(samples: Sequence[Sample]) -> str:
    order, bare = median(sample.order for sample in samples), median(sample.bare for sample in samples)
    return f"an order {1000 * order:.2f} ms, the bare route {1000 * bare:.2f} ms, {order / bare:.2f} times"


def _spread(samples: Sequence[Sample]) -> str:
    kinds = {
        "an order": [each.order for each in samples],
        "until the rival sees it": [each.seen for each in samples if each.seen],
    }
    return "; ".join(
        f"{name} {1000 * median(times):.1f} ms, 99th percentile {1000 * quantiles(times, n=100)[98]:.1f} ms"
        for name, times in kinds.items()
    )


@contextmanager
def _empty_database(wanted: str) -> Iterator[str]:
    """Its URL. A PostgreSQL cluster is started as the tests start theirs, but with the default, durable settings."""
    if wanted == "sqlite":
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/load.db"
    elif wanted == "postgresql":
        with own_cluster(options="") as cluster:
            yield cluster.start().new_database()
    else:
        yield wanted


def report(
    database: str = "sqlite",
    workers: int = 1,
    game: str | None = None,
    *,
    quick: bool = False,
    scale: float = 1,
) -> list[str]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * TABLES), hard))
    with _empty_database(database) as database:
        engine = open_database(database)
        if _stored(engine)[0]:
            sys.exit("That database holds games. Name an empty one, since the benchmark fills it.")
        with engine.begin() as connection:
            connection.exec_driver_sql("CREATE TABLE bare (number INTEGER)")
        flags = "--club", "--port", "0", "--database", database, "--workers", str(workers)
        command = sys.executable, "-m", "benchmarks.load_server", "serve", *flags
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                games = [game] if game else list(GAMES)
                return asyncio.run(
                    measure(engine, psutil.Process(server.pid), port, games, quick=quick, scale=scale)
                )
            finally:
                server.kill()
                engine.dispose()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--database", default="sqlite", help="sqlite or postgresql for a temporary one, or an empty one's URL"
    )
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--game", choices=GAMES, help="only this game's tables")
    parser.add_argument("--quick", action="store_true", help="only the orders one at a time")
    parser.add_argument(
        "--scale", type=float, default=1, help="of the tables and orders: 0.1 for a short trial"
    )
    print(*report(**vars(parser.parse_args())), sep="\n")
