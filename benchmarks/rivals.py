"""A person's waits for three Olympics bots on a real server: `python -m benchmarks.rivals [BOT [GAMES]]`.

Times are by the wall clock, so run it on an idle computer.
"""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

import httpx2

import wardroom
from wardroom import bots
from wardroom.core import referee

LINE_UPS = (
    ("federation", "klingon", "gorn", "orion"),
    ("kzinti", "hydran", "tholian", "romulan-kr"),
    ("orion", "lyran", "isc", "federation"),
    ("gorn", "kzinti", "andromedan", "klingon"),
)
PERSON, *RIVALS = "Red", "Blue", "Green", "Gold"
POLL_SECONDS = 0.05
NO_LOG = {"since": 10**9}


def waits(client: httpx2.Client, bot: str, seed: int, turns: int = 5) -> Iterator[float]:
    """From each order of the person, for whom `greedy` stands in, until the next question or the game's end."""
    table = {"game": "olympics", "ships": LINE_UPS[seed % len(LINE_UPS)], "seed": seed, "turns": turns}
    table |= {"tiebreak": "shared", "bots": dict.fromkeys(RIVALS, bot)}
    client.headers.pop("Authorization", None)
    made = client.post("/api/tables", json=table).raise_for_status().json()
    path, person = f"/api/tables/{made['id']}", bots.make("olympics", "greedy")
    client.headers["Authorization"] = f"Bearer {made['seats'][PERSON]}"
    started, answer = time.monotonic(), client.get(path)
    while True:
        view = answer.raise_for_status().json()
        if not (view["legal"] or view["over"]):
            time.sleep(POLL_SECONDS)
            answer = client.get(path, params=NO_LOG)
            continue
        yield time.monotonic() - started
        if view["over"]:
            return
        game = wardroom.imagine(view, seed=0)
        legal = [referee.read_order(game, PERSON, text) for text in view["legal"]]
        order = {"decision": view["decision"], "order": person.choose(view, legal)}
        started, answer = time.monotonic(), client.post(f"{path}/orders", json=order, params=NO_LOG)


def report(bot: str = "coach-medium", games: int = 2 * len(LINE_UPS)) -> str:
    with TemporaryDirectory() as folder:
        flags = "--port", "0", "--database", f"sqlite:///{folder}/rivals.db"
        command = sys.executable, "-m", "wardroom", "serve", *flags
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline())[0]
                with httpx2.Client(base_url=address) as client:
                    list(waits(client, bot, 0, turns=1))  # the coach's process starts, and may compile
                    seconds = [wait for seed in range(1, games + 1) for wait in waits(client, bot, seed)]
            finally:
                server.terminate()
    return (
        f"Three of {bot}, {len(seconds)} waits: {fmean(seconds):.2f} s on average, "
        f"{quantiles(seconds, n=20)[-1]:.2f} s or less in 19 of 20, and {max(seconds):.2f} s at most"
    )


if __name__ == "__main__":
    print(report(*sys.argv[1:2], *map(int, sys.argv[2:3])))
