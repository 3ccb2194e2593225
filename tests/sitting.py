"""Set-ups and short cuts for tests of stored tables."""

import random
from dataclasses import dataclass

STORMY = {"ships": ["Red orion 0113 B"], "puck": "0113"}  # the first order meets the roll for a storm
CALM = {**STORMY, "storms": False, "ice": False}  # nothing is rolled for a while
ENERGY = "energy speed 12"
OTHER_ENERGY = "energy speed 8"


def give(store, table, order, seat="Red", **more):
    """The seat's next order."""
    return store.order(table.terms.id, seat, table.history.decision(seat), order, **more)


def take_back(store, table, seat="Red"):
    return store.undo(table.terms.id, seat, table.history.decision(seat))


def idle(view):
    """An order that is always legal, whatever the dice have done."""
    return view["question"]["default"] if view["question"]["name"] == "energy" else "route coast"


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
    return [table.shown_to(seat) for seat in (None, *table.game.seats)], table.game.record()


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

    def finish(self):
        view = self.get().json()
        while not view["over"]:
            view = self.order(idle(view))
        return view


def sit(client, options=STORMY, headers=None):
    """Red's seat at a new table."""
    made = (
        client.post("/api/tables", json={"game": "olympics", **options}, headers=headers)
        .raise_for_status()
        .json()
    )
    return Seat(client, f"/api/tables/{made['id']}", made["seats"]["Red"])
