"""A table plays while others ask for heavy work, on loopback: python -m benchmarks.heavy.

docs/develop/speed.md has the method.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse
from itertools import count
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep
from typing import Any

import psutil

from benchmarks.growth import LAP
from wardroom.core.record import MAX_RECORD_BYTES

ASKERS = 12  # each with an address of its own, and each asking again as soon as it is answered
PLAYER = 250  # the last part of the playing table's address
NAMES = "Red", "Blue", "Green", "Gold", "Violet", "Grey", "Orange", "Pink"
TABLE = {"game": "olympics", "ships": ["orion 2015 A"], "setup": "free", "storms": False, "turns": 200}
LARGE_RINK = "game: olympics\n" + "".join(
    f"event: run-{row} gates {' '.join(f'{column:02}{row:02}-{column:02}{row + 2:02}' for column in range(4, 40, 5))}\n"
    for row in range(2, 26, 3)
)
_seeds = count()  # so that no two records are the same


class Server:
    def __init__(self, port: int, process: psutil.Process) -> None:
        self.port, self.process = port, process

    @contextmanager
    def ask(self, asker: int, path: str, body: object = None, token: str = "") -> Iterator[HTTPResponse]:
        """As a proxy would pass it on from the asker's address, which is only a label."""
        headers = {"X-Forwarded-For": f"192.0.2.{asker}", "Accept-Encoding": "identity"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=600)) as connection:
            connection.request("GET" if body is None else "POST", f"/api/{path}", body, headers)
            yield connection.getresponse()

    def call(self, asker: int, path: str, body: object = None, token: str = "") -> Any:
        with self.ask(asker, path, body, token) as answer:
            if answer.status != 200:
                raise RuntimeError(f"{path}: {answer.read()!r}")
            return json.load(answer)

    def megabytes(self) -> float:
        """With all its processes."""
        total = 0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


Asking = Callable[[Server, int, Event], int]  # one request, or as much of it as there is time for; its status


def long_game(turns: int = 200) -> str:
    ships = "".join(f"ship: {name} hydran {10 + place}15 A\n" for place, name in enumerate(NAMES))
    settings = f"seed: {next(_seeds)}\nsetup: free\nsnowballs: anywhere\ntiebreak: shared\nturns: {turns}\n"
    return f"game: olympics\n{settings}{ships}{turns}.32\n"


def largest_record() -> str:
    line = "1.01 Red pass\n"
    return long_game(5) + line * (MAX_RECORD_BYTES // len(line) - 100)


def uploading(record: Callable[[], str], query: str = "", *, reads: bool = True) -> Asking:
    def ask(server: Server, asker: int, enough: Event) -> int:
        with server.ask(asker, f"replays{query}", record()) as answer:
            if not reads and answer.status == 200:
                enough.wait()
            while not enough.is_set() and answer.read(2**20):
                pass
            return answer.status

    return ask


def judging(server: Server, asker: int, enough: Event) -> int:
    token = server.call(asker, "players", {})["token"]
    with server.ask(asker, "rinks/verdict", {"text": LARGE_RINK}, token) as answer:
        while not enough.is_set() and answer.readline():
            pass
        return answer.status


FLOODS = {
    "200 turns of 8 ships, whole": uploading(long_game),
    "the same by pages": uploading(long_game, "?page=0"),
    "60 turns, whole and never read": uploading(lambda: long_game(60), reads=False),
    "records of 2 MB": uploading(largest_record),
}


def turns(server: Server, *, hints: bool) -> Iterator[Callable[[], object]]:
    """The requests of a player who skates in circles, as the page makes them."""

    def first_hint(decision: int) -> None:
        with server.ask(PLAYER, f"{path}/hint", {"decision": decision}, token) as answer:
            if not any(b'"result"' in line for line in answer):
                raise RuntimeError("No hint came.")

    while True:
        made = server.call(PLAYER, "tables", TABLE | {"turns": 5} if hints else TABLE)
        path, token = f"tables/{made['id']}", made["seats"]["Red"]
        if hints:
            yield lambda: first_hint(1)
            continue
        for decision in range(1, 3 * TABLE["turns"], 3):
            for route, body in [
                ("previews/energy", {}),
                ("orders?since=1000000", {"decision": decision, "order": "energy speed 15"}),
                ("previews/routes", {}),
                ("orders?since=1000000", {"decision": decision + 1, "order": LAP}),
                ("orders?since=1000000", {"decision": decision + 2, "order": "pass"}),
            ]:
                yield lambda route=route, body=body: server.call(PLAYER, f"{path}/{route}", body, token)  # noqa: B023


def measure(
    server: Server, requests: Iterator[Callable[[], object]], asking: Asking | None, seconds: float
) -> str:
    enough, statuses, waits, memory = Event(), Counter[int](), [], [server.megabytes()]

    def keep_asking(asker: int) -> None:
        while asking and not enough.is_set():
            statuses[status := asking(server, asker, enough)] += 1
            enough.wait(1 if status == 429 else 0)

    def watch_memory() -> None:
        while not enough.wait(0.05):
            memory.append(server.megabytes())

    with ThreadPoolExecutor(ASKERS + 1) as pool:
        others = [pool.submit(watch_memory), *(pool.submit(keep_asking, asker) for asker in range(ASKERS))]
        end = perf_counter() + seconds
        try:
            while perf_counter() < end:
                request, started = next(requests), perf_counter()
                request()
                waits.append(perf_counter() - started)
                sleep(0.1)
        finally:
            enough.set()
    for other in others:
        other.result()
    answers = ", ".join(f"{number} of {status}" for status, number in sorted(statuses.items())) or "none"
    return f"the longest of {len(waits)} waits {max(waits):.2f} s; at most {max(memory):.0f} MB; answers: {answers}"


def report(seconds: float = 20, only: str = "") -> Iterator[str]:
    yield f"Load average at the start: {psutil.getloadavg()[0]:.1f}. Targets: waits under 2 s, and under 400 MB."
    with TemporaryDirectory() as folder:
        command = sys.executable, "-m", "wardroom", "serve", "--club", "--port", "0", "--data", folder
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                port = int(re.search(r":(\d+)/", process.stdout.readline())[1])
                server = Server(port, psutil.Process(process.pid))
                playing = turns(server, hints=False)
                for name, asking in {"nothing else": None, **FLOODS}.items():
                    if only in name:
                        yield f"Play beside {name}: {measure(server, playing, asking, seconds)}"
                yield "From here the memory includes the coach, and is 200 MB more for each process that compiles."
                hinting = turns(server, hints=True)
                next(hinting)()  # the coach starts, and compiles if it must
                for name, asking in {"nothing else": None, "verdicts on a large rink": judging}.items():
                    yield f"First hints beside {name}: {measure(server, hinting, asking, seconds)}"
            finally:
                process.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="for each kind of request")
    parser.add_argument(
        "--only", default="", metavar="WORDS", help="of the floods of records, those so named"
    )
    for line in report(**vars(parser.parse_args())):
        print(line, flush=True)
