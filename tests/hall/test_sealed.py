"""Walks every route of the app, so that one added later is held to the day's secrecy too."""

import pytest
import sqlalchemy as sa

from support.club_members import GOAL, Member
from support.sitting import bearer, idle
from wardroom.server.coach.thinker import CoachError, Thinker
from wardroom.tables.db import schema
from wardroom.tables.model.ranking import is_ranked
from wardroom.tables.model.undo import can_undo

TABLE = "/api/tables/{table_id}"
PLAYING = ("", "/orders", "/undo", "/previews/{name}", "/stream", "/resign", "/leave")
OPEN_TO_ITS_PLAYER = {TABLE + route for route in (*PLAYING, "/ready", "/chat", "/seen", "/token")}
QUERIES = {"watch": True, "source": "daily", "turn": 1}
ENDS_THE_GAME = ("/resign", "/leave")


class Walker:
    def __init__(self, club, table_id, player_id, meet_id):
        self.club, self.description = club, club.get("/openapi.json").json()
        names = {"table_id": table_id, "upload_id": table_id, "game": "olympics", "day": "2031-03-14"}
        self.names = names | {"name": "energy", "kit": "scores", "number": 1}
        self.names |= {"player_id": player_id, "meet_id": meet_id}

    def walk(self, member):
        """Each route's path and answer, with and without the queries that change what it shows."""
        paths = sorted(self.description["paths"].items(), key=lambda each: each[0].endswith(ENDS_THE_GAME))
        for path, methods in paths:
            for method, operation in methods.items():
                known = [each["name"] for each in operation.get("parameters", ()) if each["name"] in QUERIES]
                for query in [*({name: QUERIES[name]} for name in known), {}]:
                    answer = self.club.request(
                        method,
                        path.format(**self.names),
                        params=query,
                        json=self.body(operation, member),
                        headers=bearer(member.token) if member else {},
                    )
                    if path == "/api/me/token" and answer.is_success:
                        member.token = answer.json()["token"]
                    assert answer.status_code < 500, path
                    yield path, answer

    def body(self, operation, member):
        """One that passes the route's own model, as far as that is known here."""
        if not (content := operation.get("requestBody", {}).get("content", {}).get("application/json")):
            return None
        model = self.description["components"]["schemas"].get(
            content["schema"].get("$ref", "").split("/")[-1], {}
        )
        table = self.club.app.state.services.store.get(self.names["table_id"])
        values = {"decision": table.history.decision("Red"), "order": "ahead", "seat": "Red", "accept": True}
        values |= dict.fromkeys(("moment", "log", "number"), 1)
        return {name: values.get(name, "text") for name in model.get("required", ())}


@pytest.mark.sqlite_only
def test_no_route_opens_a_try_or_the_days_seeds_before_midnight(club, engine, calendar, monkeypatch):
    async def refuse(*_):
        raise CoachError("Not in this test.")

    monkeypatch.setattr(Thinker, "ask", refuse)
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    services = ann.services
    club.portal.call(services.streams.close)  # so that a stream ends at once
    day = services.hall.days.get()
    coach = day.coach_opening()
    coach.apply("Coach", "resign")
    services.hall.days.set_par(day, coach)
    table_id = ann.send("daily/today/try")["id"]
    for order in ("place 0113 B puck 0113", *GOAL):
        ann.seat(table_id).order(order)
    while can_undo(table := services.store.get(table_id), "Red"):  # or the walk would undo the goal
        ann.seat(table_id).order(idle(table.game.view("Red")))
    assert table.game.view()["snowballs"]
    seeds = [str(each) for each in (day.storm_seed, day.coach_seed, table.terms.seed)]
    turn, event = (table.game.view()["points"][0][name] for name in ("turn", "event"))
    points = f'"event":"{event}","seat"', f'"event": "{event}"', f"turn {turn} {event}"
    signs = [table_id, '"snowballs":["', '"kind":"storm"', ".00 snow", *points]
    meet = ann.send("meets", name="Cup", game="olympics")
    ann.send(f"meets/{meet['id']}/join")
    walker = Walker(club, table_id, services.players.identify(ann.token), meet["id"])

    def players_pages():
        """Ann's page as she, Bob and a passer-by read it. Each answer must be a success."""
        routes = [walker.names["player_id"] + part for part in ("", "/games/olympics")]
        own = [ann.read(f"players/{route}") for route in ("me", "me/games/olympics", *routes)]
        passers = [club.get(f"/api/players/{route}").raise_for_status().json() for route in routes]
        return [*own, *passers, *(bob.read(f"players/{route}") for route in routes)]

    ann.send("me", name="text")  # as the walk will name her
    before_the_end = players_pages()

    for over, stranger in ((False, None), (True, bob)):  # the first walk ends by resigning
        assert services.store.get(table_id).game.over == over
        for path, answer in walker.walk(stranger):
            assert [each for each in seeds if each in answer.text] == [], path
            assert not (answer.is_success and path.startswith(TABLE)), path
            assert not (answer.is_success and [each for each in signs if each in answer.text]), path
        for path, answer in walker.walk(ann):
            assert [each for each in seeds if each in answer.text] == [], path
            assert not (answer.is_success and path.startswith(TABLE)) or path in OPEN_TO_ITS_PLAYER, path
    assert players_pages() == before_the_end
    assert table_id not in str(before_the_end)
    assert is_ranked(services.store.get(table_id))
    with engine.connect() as connection:
        stormy = schema.tables.c.heading.contains(seeds[0])
        assert (
            connection.scalars(sa.select(schema.tables.c.sealed_until).where(stormy)).all()
            == [day.ends.replace(tzinfo=None)] * 2
        )

    # The same walk finds them once the day is over, so it can.
    calendar.pass_midnight()
    assert [page["entries"][0]["id"] for page in players_pages() if "entries" in page] == [table_id] * 4
    opened = [(path, answer.text) for path, answer in walker.walk(ann) if answer.is_success]
    assert {f"{TABLE}/{each}" for each in ("replay", "review", "coach-game", "branches")} <= set(dict(opened))
    told = "".join(text for _, text in opened)
    assert [each for each in (seeds[0], seeds[2], *signs) if each not in told] == []
