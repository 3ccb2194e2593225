"""Set-ups and short cuts for tests of stored tables."""

import json
import random
from dataclasses import dataclass

from wardroom.tables.model.game_view import shown_to

STORMY = {"ships": ["Red orion 0113 B"], "puck": "0113"}  # the first order meets the roll for a storm
CALM = {**STORMY, "storms": False, "ice": False}  # nothing is rolled for a while
ENERGY = "energy speed 12"
OTHER_ENERGY = "energy speed 8"

SHIPS_CSV = """name,navy,calibre,hits,points,role
Ajax,North,16,9,12,line
Boreas,North,8,4,4,line
Castor,South,16,9,12,line
Dido,South,8,4,4,line
Echo,East,16,9,12,line
"""
DECK_CSV = "card,count\n6in-2,16\n14in-3,10\nfire,3\nevade,8\nsmoke,6\ndud,6\ndamage-control,3\n"
BATTLE = {"ships_csv": SHIPS_CSV, "deck_csv": DECK_CSV}  # Squadrons, with figures that no tuning changes
SALVO = "salvo 14in-3 from Ajax at Castor"


class Clock:
    """Stands in for a module's `monotonic` and `sleep`: time passes only when a test or a sleep says so."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


class ScriptedBot:
    """Stands in for `wardroom.bots.make`, and for every bot that it would make."""

    def __init__(self, choose):
        self.choose = choose
        self.seeds = []

    def __call__(self, game, name, seed):
        self.seeds.append(seed)
        return self


def give(store, table, order, seat="Red", **more):
    """The seat's next order."""
    return store.order(table.terms.id, seat, table.history.decision(seat), order, **more)


def take_back(store, table, seat="Red"):
    return store.undo(table.terms.id, seat, table.history.decision(seat))


def idle(view):
    """An order that is always legal, whatever the dice have done."""
    question = view["question"]
    return (
        "route coast" if view["game"] == "olympics" and question["name"] != "energy" else question["default"]
    )


def coast_to_the_end(store, table):
    while not table.game.over:
        table = give(store, table, idle(table.game.view("Red")))
    return table


def wander(store, table, seed, orders):
    """The table after each of some random orders, plans among them."""
    chooser = random.Random(seed)
    for _ in range(orders):
        if table.game.over:
            return
        legal = table.game.legal("Red")
        plan = "ahead" in legal and chooser.random() < 0.3
        order = "route ahead, ahead, ahead" if plan else str(chooser.choice(legal))
        table = give(store, table, order, contribution="stir")
        yield table


def everything(table):
    """All that anyone could be told of a table."""
    return [shown_to(table, seat) for seat in (None, *table.game.seats)], table.game.record()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@dataclass
class Seat:
    """A table's routes, called with one token."""

    client: object
    path: str
    token: str

    def get(self, route="", **query):
        return self.client.get(self.path + route, params=query, headers=bearer(self.token))

    def post(self, route, **body):
        return self.client.post(self.path + route, json=body, headers=bearer(self.token))

    def order(self, order):
        return (
            self.post("/orders", decision=self.get().json()["decision"], order=order)
            .raise_for_status()
            .json()
        )

    def events(self, route, **body):
        """All that the coach says, once it has finished."""
        lines = self.post(route, **body).raise_for_status().text.splitlines()
        return [json.loads(line.removeprefix("data:")) for line in lines if line.startswith("data:")]

    def finish(self):
        while not (view := self.after_bots())["over"]:
            self.order(idle(view))
        return view

    def after_bots(self):
        """The view once the bots have nothing left to answer. A server in another process is not waited for."""
        if portal := getattr(self.client, "portal", None):
            portal.call(self.client.app.state.services.bots.finished)
        return self.get().json()


def sit_all(client, **body):
    """Every person's seat at a new table."""
    made = client.post("/api/tables", json=body).raise_for_status().json()
    return [Seat(client, f"/api/tables/{made['id']}", token) for token in made["seats"].values()]


def sit(client, options=STORMY, headers=None):
    """Red's seat at a new table."""
    made = (
        client.post("/api/tables", json={"game": "olympics", **options}, headers=headers)
        .raise_for_status()
        .json()
    )
    return Seat(client, f"/api/tables/{made['id']}", made["seats"]["Red"])
