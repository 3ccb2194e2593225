"""A meet held over HTTP by a club's members, and meets made of results alone."""

from datetime import UTC, datetime

from support.club_members import GOAL, Member
from support.online_tables import under_way
from wardroom.tables.meets.model.meet import Entrant, Format, Meet, MeetGame, Result, Seat

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
CALM_RINK = {"puck": "0113", "storms": False, "ice": False}
AT_THE_PUCK = "orion 0113 B"
LIVE = {"seconds": 600, "increment": 5}


class Held:
    """Olga organises it, and does not play."""

    def __init__(self, club, entrants=2, game="olympics", **body):
        self.club, self.services = club, club.app.state.services
        self.organiser = Member(club, "Olga")
        made = self.organiser.send("meets", name="Winter Cup", game=game, **body)
        self.id, self.invitation, self.path = made["id"], made["invitation"], f"meets/{made['id']}"
        self.members = [self.enter(name) for name in NAMES[:entrants]]

    def enter(self, name):
        member = Member(self.club, name)
        member.send(f"{self.path}/join", invitation=self.invitation)
        return member

    def order(self, action, **body):
        return self.organiser.send(f"{self.path}/{action}", **body)

    def view(self):
        """A spectator's, once the timers have gone round."""
        self.club.portal.call(self.services.timers.go_round)
        return self.club.get(f"/api/{self.path}", params={"limit": 100}).raise_for_status().json()

    def standings(self, event="all-around"):
        return [(row["name"], row["score"], row["medal"]) for row in self.view()["standings"][event]]

    def begin(self, member, ship=AT_THE_PUCK):
        return member.send(f"{self.path}/attempts", ship=ship)["id"]

    def skate(self, member, orders=GOAL, end="resign"):
        return member.play(self.begin(member), orders, end)

    def heat_of(self, member):
        self.view()
        return next(iter(member.read(self.path)["me"]["tables"]), None)

    def say_ready(self, *members):
        for member in members:
            member.send(f"tables/{self.heat_of(member)}/ready", contribution="ready")

    def play_round(self, ranking):
        """At each table, everyone resigns but whoever is first in `ranking`."""
        tables = {}
        for member in ranking:
            tables.setdefault(self.heat_of(member), []).append(member)
        tables.pop(None, None)
        for table_id, (winner, *losers) in tables.items():
            for member in (winner, *losers):
                member.send(f"tables/{table_id}/ready", contribution="ready")
            under_way(self.services.store, self.services.store.get(table_id))
            for loser in losers:
                loser.send(f"tables/{table_id}/resign")
        return list(tables.values())


def meet_of(games, entrants, *, withdrawn=(), removed=(), **form):
    """Each game is a dict of results by entrant, or a `MeetGame`. An entrant's name is their number."""
    states = dict.fromkeys(withdrawn, "withdrawn") | dict.fromkeys(removed, "removed")
    return Meet(
        id="0" * 16,
        name="Cup",
        organiser="olga",
        format=Format(**{"game": "olympics", "rules": 2, "kind": "heats", **form}),
        seed=1,
        invitation="come",
        opens=datetime(2030, 1, 1, tzinfo=UTC),
        entrants=[
            Entrant(n, f"player {n}", str(n), states.get(n, "entered")) for n in range(1, entrants + 1)
        ],
        games=[game if isinstance(game, MeetGame) else played(game) for game in games],
    )


def played(results, **more):
    seats = [Seat(f"Seat {entrant}", entrant, result) for entrant, result in results.items()]
    return MeetGame(**{"number": 1, "round": 1, "seats": seats, "state": "finished", **more})


def came(place, score=0, **events):
    return Result(place=place, score=score, events=events, ship="Orion")
