"""A club's players, and short games for the hall of records."""

from support.online_tables import under_way
from support.sitting import Seat, bearer, idle

GOAL = ("energy speed 20, tractor 1", "tractor puck", "route ahead 11")  # from 0113, with the puck aboard


class Member:
    def __init__(self, club, name, **more):
        self.club, self.services = club, club.app.state.services
        self.token = club.post("/api/players", json={"name": name, **more}).raise_for_status().json()["token"]

    def get(self, path, **query):
        return self.club.get(f"/api/{path}", params=query, headers=bearer(self.token))

    def post(self, path, **body):
        return self.club.post(f"/api/{path}", json=body, headers=bearer(self.token))

    def read(self, path, **query):
        return self.get(path, **query).raise_for_status().json()

    def send(self, path, **body):
        return self.post(path, **body).raise_for_status().json()

    def upload(self, record):
        return self.club.post("/api/uploads", content=record, headers=bearer(self.token))

    def seat(self, table_id):
        return Seat(self.club, f"/api/tables/{table_id}", self.token)

    def skate(self, ship="orion", orders=GOAL, **options):
        """The id of a finished solitaire game."""
        made = self.send("tables", game="olympics", ships=[f"{ship} 0113 B"], puck="0113", **options)
        return self.play(made["id"], orders)

    def play(self, table_id, orders=(), end="resign"):
        """Gives the orders and then resigns, or with no `end` coasts through the last turn."""
        store = self.services.store
        table, orders = store.get(table_id), list(orders)
        while not table.game.over:
            order = orders.pop(0) if orders else end or idle(table.game.view("Red"))
            table = store.order(table_id, "Red", table.history.decision("Red"), order)
        return table_id


def gather(members, game="squadrons", **online):
    """The id of a ranked game that has started, with the members seated in order."""
    maker, *guests = members
    size = (
        {"players": len(members)}
        if game == "squadrons"
        else {"ships": ["orion", "gorn", "isc"][: len(members)]}
    )
    made = maker.send("tables", game=game, online=online, **size)
    maker.send(f"tables/{made['id']}/ready", contribution="maker")
    for guest, invitation in zip(guests, made["invitations"].values(), strict=True):
        guest.send(f"tables/{made['id']}/join", contribution="guest", invitation=invitation)
    return made["id"]


def in_play(members, game="squadrons", **online):
    """The same once everyone has moved, so that it cannot be called off."""
    table_id, store = gather(members, game, **online), members[0].services.store
    return under_way(store, store.get(table_id)).terms.id


def contest(winner, *losers, game="squadrons"):
    """The id of a ranked game that all but the first resign."""
    table_id = in_play([winner, *losers], game)
    for loser in losers:
        loser.send(f"tables/{table_id}/resign")
    return table_id
