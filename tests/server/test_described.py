"""Every answer is described in OpenAPI. The tests' `client` and `club` also check each one that they get."""

from contextlib import suppress

import pytest

from conformance.playout import Playout
from support.described import check_shape, document, faults
from support.sitting import CALM, sit
from wardroom import WardroomError, games

pytestmark = pytest.mark.sqlite_only

NOT_JSON = {"download_record", "export_games", "export_meet", "export_ratings", "show_sheet"}
PREVIEWS = [
    ("energy", {}, "OlympicsEnergyPreview"),
    ("energy", {"speed": 40}, "OlympicsEnergyPreview"),
    ("shots", {}, "OlympicsShotsPreview"),
    ("shots", {"order": "fire all at Blue"}, "OlympicsShotsPreview"),
    ("actions", {}, "OlympicsActionList"),
]


def test_every_route_describes_its_answer():
    undescribed = {
        operation["operationId"]
        for methods in document()["paths"].values()
        for operation in methods.values()
        for content in operation["responses"]["200"]["content"].values()
        if not faults(content.get("schema", {}), {"any": "thing"}) or content["schema"] == {"type": "string"}
    }
    assert undescribed == NOT_JSON


def test_the_server_sends_the_same_document_each_time(client):
    assert client.get("/openapi.json").json() == client.get("/openapi.json").json() == document()


def test_a_field_is_described_in_the_words_under_it_even_if_it_is_inherited():
    fields = document()["components"]["schemas"]["SquadronsTable"]["properties"]
    assert fields["epoch"]["description"].startswith("Grows with each undo")
    assert fields["seat"]["description"] == "Null for a spectator."


@pytest.mark.parametrize("change", [{"surprise": 1}, {"epoch": "first"}, {"status": "asleep"}])
def test_an_answer_that_differs_from_its_description_fails_a_test(client, monkeypatch, change):
    red = sit(client, CALM)
    monkeypatch.setattr("wardroom.tables.hall.days.shown", lambda *_, **__: change)
    with pytest.raises(AssertionError, match=next(iter(change))):
        red.get()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("way", ["olympics", "olympics-contact", "olympics-fleet", "squadrons"])
def test_views_frames_and_logs_of_played_games_have_their_shapes(way, seed):
    playout = Playout(way, seed, turns=2)
    for _ in playout:
        game, title = playout.game, playout.game.name.title()
        for seat in game.waiting[:1]:
            check_shape(f"{title}View", game.view(seat))
    for frame in games.watch(game.record())[1]:
        check_shape(f"{title}Frame", frame)
    for seat in (None, *game.seats):
        check_shape(f"{title}View", game.view(seat))
        for entry in game.log(seat):
            check_shape(f"{title}Entry", entry)


def test_previews_of_played_games_have_their_shapes():
    previews, seen = games.definition("olympics").previews, set()

    def check(name, view, arguments, shape):
        with suppress(WardroomError):  # not the time for this preview
            answer = previews[name](view, arguments)
            check_shape(shape, answer)
            seen.add(shape)
            return answer
        return {}

    playout = Playout("olympics-fleet", 1, turns=2)
    for number, _ in enumerate(playout):
        if playout.game.over or (number % 10 and playout.game.view()["impulse"]):
            continue
        view = playout.game.view(playout.game.waiting[0])
        for name, arguments, shape in PREVIEWS:
            for action in check(name, view, arguments, shape).get("actions", [])[:2]:
                check(name, view, {"action": action["id"]}, "OlympicsWorkedOutAction")
        if view["impulse"] > 20:  # earlier maps are large
            check("routes", view, {"risky": True}, "OlympicsRouteMap")
    assert len(seen) == 5
