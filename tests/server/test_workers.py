"""One server with two workers, on PostgreSQL."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import httpx2
import psutil
import pytest

from support.serving import PATIENCE, WARDROOM, Server
from support.sitting import BATTLE, CALM, ENERGY, OTHER_ENERGY, idle, sit, sit_all
from wardroom.tables.db.engine import open_database
from wardroom.tables.model import bot_seats
from wardroom.tables.store import Store

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="finds each worker by its sockets")


@pytest.fixture(scope="module")
def site(cluster, tmp_path_factory):
    database, log = cluster.new_database(), tmp_path_factory.mktemp("workers") / "log"
    flags = "--port", "0", "--database", f"{database}&password=hunter2", "--workers", "2"
    with log.open("w") as errors, Server(*WARDROOM, "serve", *flags, stderr=errors) as server:
        yield SimpleNamespace(server=server, database=database, log=log)


def workers(site):
    family = psutil.Process(site.server.process.pid).children()
    return [each for each in family if any(one.status == "LISTEN" for one in each.net_connections())]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def only(site, worker):
    """The others are paused, so that this one takes any new connection."""
    others = [each for each in workers(site) if each != worker]
    try:
        for other in others:
            other.suspend()
        until(lambda: all(other.status() == psutil.STATUS_STOPPED for other in others))
        yield
    finally:
        for other in others:
            other.resume()


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def client_of(site, worker, stack):
    """It keeps its one connection, and so its worker."""
    client = stack.enter_context(httpx2.Client(base_url=site.server.url, timeout=PATIENCE, trust_env=False))
    with only(site, worker):
        client.get("/api/games/squadrons").raise_for_status()
    return client


def stream_from(site, worker, stack, seat):
    answer = stack.enter_context(client_of(site, worker, stack).stream("GET", f"{seat.path}/stream"))
    lines = filter(None, answer.iter_lines())
    assert next(lines) == "data: changed"
    return lines


def test_an_order_through_one_worker_is_heard_and_seen_through_the_other(site, stack):
    one, other = workers(site)
    red = sit(client_of(site, one, stack), CALM)
    elsewhere = replace(red, client=client_of(site, other, stack))
    assert elsewhere.get().json()["decision"] == 1
    stream = stream_from(site, other, stack, red)
    after = red.order(ENERGY)
    assert next(stream) == "data: changed"
    assert elsewhere.get().json() == after


def test_of_orders_at_once_through_both_one_is_stored_and_only_its_repeats_succeed(site, stack):
    clients = [client_of(site, worker, stack) for worker in workers(site) for _ in range(2)]
    orders = [ENERGY, OTHER_ENERGY] * 2
    pool = stack.enter_context(ThreadPoolExecutor(4))
    for _ in range(8):
        red = sit(clients[0], CALM)
        seats = [replace(red, client=client) for client in clients]
        answers = pool.map(lambda seat, order: seat.post("/orders", decision=1, order=order), seats, orders)
        assert [answer.status_code for answer in answers] in ([200, 409] * 2, [409, 200] * 2)
        assert {(seat.get().json()["decision"], seat.get().text) for seat in seats} == {(2, red.get().text)}


def test_a_lost_database_is_a_clear_error_and_then_all_goes_on(site, cluster, stack):
    one, other = workers(site)
    red = sit(client_of(site, one, stack), CALM)
    before, stream = red.get().json(), stream_from(site, other, stack, red)
    with cluster.cut_off(site.database):
        refusal = red.post("/orders", decision=1, order=ENERGY)
        assert refusal.status_code == red.client.get("/api/health").status_code == 503
        assert "nothing was changed" in refusal.json()["detail"]
        assert str(cluster.folder) not in refusal.text + red.get().text
    assert next(stream) == "data: changed"  # since news may have been missed
    until(lambda: site.log.read_text().count("The database is back") == 2)
    assert red.client.get("/api/health").json() == {"status": "ok"}
    assert red.get().json() == before
    stream = stream_from(site, other, stack, red)
    red.order(OTHER_ENERGY)
    assert next(stream) == "data: changed"
    for secret in ("hunter2", red.token, ENERGY):
        assert secret not in site.log.read_text() + refusal.text


def test_a_killed_worker_is_replaced_and_its_untold_order_is_told(site, stack):
    one, other = workers(site)
    red = sit(client_of(site, one, stack), CALM)
    stream = stream_from(site, other, stack, red)
    engine = open_database(site.database)
    Store(engine).order(red.path.rpartition("/")[2], "Red", 1, ENERGY)  # committed, and told to nobody
    engine.dispose()
    one.kill()
    assert next(line for line in stream if line.startswith("data")) == "data: changed"
    [new] = set(workers(site)) - {other}
    assert replace(red, client=client_of(site, new, stack)).get().json()["decision"] == 2


def test_when_a_worker_dies_in_a_bots_turn_the_other_finishes_it_once(site, stack):
    one, other = workers(site)
    engine = open_database(site.database)
    stack.callback(engine.dispose)
    [red] = sit_all(client_of(site, one, stack), game="squadrons", **BATTLE, bots={"Blue": "greedy"})
    table_id = red.path.rpartition("/")[2]
    while True:  # again, if the bot's pause was over before its worker could be frozen
        red.order(idle(until(lambda: (view := red.get().json())["legal"] and view)))
        one.suspend()
        until(lambda: one.status() == psutil.STATUS_STOPPED)
        if (before := Store(engine).get(table_id)).waiting_bots:
            break
        one.resume()
    stream = stream_from(site, other, stack, red)
    supervisor = psutil.Process(site.server.process.pid)
    supervisor.suspend()  # or the replacement, which takes up all waiting bots as it starts, would be first
    try:
        one.kill()
        assert next(line for line in stream if line.startswith("data")) == "data: changed"
        after = until(lambda: not (table := Store(engine).get(table_id)).waiting_bots and table)
    finally:
        supervisor.resume()
    expected = before
    while expected.waiting_bots:
        decision = expected.history.decision("Blue")
        order = bot_seats.answer(expected.game, "Blue", "greedy", decision, lambda _: None).order
        expected = expected.ordered("Blue", order)[1]
    assert (after.game.record(), after.history.length) == (expected.game.record(), expected.history.length)
    until(lambda: one not in psutil.Process(supervisor.pid).children() and len(workers(site)) == 2)


def test_no_worker_outlives_a_killed_server(site):
    left = workers(site)
    assert len(left) == 2
    site.server.process.send_signal(signal.SIGKILL)

    def ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: all(map(ended, left)))
