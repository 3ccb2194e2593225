"""Players who play as fast as they can, on a server that is killed under them again and again."""

import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx2
import sqlalchemy as sa

import wardroom
from support.serving import PATIENCE, WARDROOM, Server
from support.sitting import bearer
from wardroom.tables.db.engine import open_database
from wardroom.tables.db.schema import entries
from wardroom.tables.store import Store

GAMES = [("squadrons", {"players": 2}), ("olympics", {"ships": ["Red orion"], "turns": 3})]


class Crowd:
    def __init__(self, url):
        self.url = url
        self.tables = {}  # by id: the game, its seed and options, and the acknowledged orders
        self.counts = Counter()
        self.done = threading.Event()
        self.abandoned = False

    def play(self, number):
        """Table after table. Like the page, it sends a request again until it has an answer."""
        chooser = random.Random(number)
        with httpx2.Client(base_url=self.url, timeout=PATIENCE, trust_env=False) as client:
            for seed in count(1000 * number):
                if self.done.is_set():
                    return
                self._play_table(client, chooser, seed, *GAMES[(number + seed) % 2])

    def _play_table(self, client, chooser, seed, game, options):
        made = self._send(client, "POST", "/api/tables", json={"game": game, "seed": seed, **options})
        path, given = f"/api/tables/{made['id']}", []
        self.tables[made["id"]] = game, seed, options, given
        view = self._send(client, "GET", path)
        while not (view["over"] or self.done.is_set()):
            seat = view["waiting"][0]
            token = bearer(made["seats"][seat])
            if view["seat"] != seat:
                view = self._send(client, "GET", path, headers=token)
            body = {"decision": view["decision"], "order": chooser.choice(view["legal"])}
            for _ in range(chooser.choice([1, 1, 1, 2])):  # a double click
                view = self._send(client, "POST", f"{path}/orders", json=body, headers=token)
            given.append((seat, body["decision"], body["order"]))
            self.counts["orders"] += 1

    def _send(self, client, method, path, **more):
        while not self.abandoned:
            try:
                answer = client.request(method, path, **more)
                if answer.is_server_error:
                    time.sleep(2)  # for the server to log the cause, which it does after answering
                return answer.raise_for_status().json()
            except httpx2.ConnectError:
                time.sleep(0.05)
            except httpx2.TransportError:
                self.counts["orders cut off"] += path.endswith("/orders")
        raise ConnectionError("The server is not coming back.")

    def wait_for(self, orders, players):
        wanted = self.counts["orders"] + orders
        while self.counts["orders"] < wanted:
            for player in players:
                if player.done():
                    player.result()
            time.sleep(0.002)


def kill_under_load(database, kills, workers=1, players=8):
    """Raises unless the stored orders are just those acknowledged, and each game is what they make it."""
    chooser = random.Random(kills)

    def start(port):
        flags = "--port", str(port), "--database", database, "--workers", str(workers)
        return Server(*WARDROOM, "serve", *flags, process_group=0)

    server = start(0)
    crowd = Crowd(server.url)
    with ThreadPoolExecutor(players) as pool:
        playing = [pool.submit(crowd.play, number) for number in range(players)]
        try:
            for _ in range(kills):
                crowd.wait_for(chooser.randint(10, 60), playing)
                time.sleep(chooser.uniform(0, 0.02))
                os.killpg(server.process.pid, signal.SIGKILL)  # the group that it leads: it and its workers
                server.kill()
                server = start(server.port)
            crowd.done.set()
            for player in playing:
                player.result()
        finally:
            crowd.abandoned = True
            server.kill()
    _check(database, crowd.tables)
    return {"kills": kills, "tables": len(crowd.tables), **crowd.counts}


def _check(database, tables):
    engine = open_database(database)
    orders = sa.select(entries.c.seat, entries.c.decision, entries.c.given).where(entries.c.sequence > 0)
    for table_id, (name, seed, options, given) in tables.items():
        with engine.connect() as connection:
            stored = connection.execute(
                orders.where(entries.c.table_id == table_id).order_by(entries.c.sequence)
            )
            assert list(map(tuple, stored)) == given, table_id
        game = wardroom.new(name, seed, **options)
        for seat, _, order in given:
            game.apply(seat, order)
        assert Store(engine).get(table_id).game.record() == game.record(), table_id
    engine.dispose()
