"""Online tables, made straight in a store, and a time of day that tests move."""

from datetime import UTC, datetime, timedelta

from wardroom.tables.db import uptime
from wardroom.tables.model import lobby
from wardroom.tables.model.terms import Online
from wardroom.tables.players import Players
from wardroom.tables.queries import due

OPTIONS = {
    "squadrons": lambda seats: {"players": seats},
    "olympics": lambda seats: {"ships": ["orion", "gorn", "isc"][:seats], "turns": 1, "tiebreak": "shared"},
}


def new_players(engine, count):
    players = Players(engine, local=False)
    return [players.identify(players.issue_token(f"Player {number}")) for number in range(count)]


def started(store, game="squadrons", seats=2, options=None, **terms):
    maker, *guests = new_players(store._engine, seats)
    table, _, invitations = store.gather(game, options or OPTIONS[game](seats), Online(maker, {}, **terms))
    table = do(store, table, lobby.ready, {"Red": maker}, "red")
    for seat, guest in zip(invitations, guests, strict=True):
        table = do(store, table, lobby.join, guest, seat, seat.lower(), invited=True)
    return table


def do(store, table, step, *arguments, **more):
    return store.change(table.terms.id, lambda current: step(current, *arguments, **more))


def by_default(store, table, seat=None):
    seat = seat or table.game.waiting[0]
    default = table.game.view(seat)["question"]["default"]
    return store.order(table.terms.id, seat, table.history.decision(seat), default)


def under_way(store, table):
    """Plays by default until every person has moved, after which leaving counts as a loss."""
    table = store.get(table.terms.id)
    while not table.roster.moved.issuperset(table.people):
        table = by_default(store, table)
    return table


class Time:
    """Stands in for `utc.now`."""

    def __init__(self, monkeypatch, engine):
        self.now, self._patch, self._engine = datetime(2030, 1, 1, tzinfo=UTC), monkeypatch, engine
        monkeypatch.setattr("wardroom.tables.model.utc.now", lambda: self.now)
        uptime.Uptime(engine).beat()

    def serve(self, seconds):
        """Time passes with a worker alive. One long beat stands for its many short ones."""
        with self._patch.context() as patch:
            patch.setattr(uptime, "GRACE_SECONDS", seconds + 5)
            self.now += timedelta(seconds=seconds)
            return due.out_of_time(self._engine, uptime.Uptime(self._engine))

    def lapse(self, seconds):
        """Time passes with no worker."""
        self.now += timedelta(seconds=seconds)
