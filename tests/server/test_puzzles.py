import pytest

from support.sitting import Seat, bearer
from wardroom.lessons import course
from wardroom.lessons.puzzles import ideas, puzzles

NOTHING = {"passed": [], "missed": None, "tried_today": False}


class Solver:
    def __init__(self, client, token=None):
        self.client, self.token = client, token or client.post("/api/players").json()["token"]

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", json=body or None, headers=bearer(self.token))

    def progress(self):
        return self.client.get("/api/me/progress", headers=bearer(self.token)).json()

    def play(self, path, orders=None):
        """The last view, after these orders or else the solution's."""
        seat = Seat(self.client, f"/api/tables/{self.post(path).json()['id']}", self.token)
        view = seat.after_bots()
        for order in orders or [move["order"] for move in view["lesson"]["solution"]]:
            seat.order(order)
            view = seat.after_bots()
        return view


@pytest.mark.sqlite_only
def test_a_puzzle_of_each_idea_is_solved_at_a_table_that_counts_for_nothing_else(client):
    ann = Solver(client)
    listed = client.get("/api/puzzles").json()["ideas"]
    assert [puzzle["id"] for idea in listed for puzzle in idea["puzzles"]] == list(puzzles())
    for idea in listed:
        first, second, *_ = idea["puzzles"]
        view = ann.play(f"puzzles/{first['id']}")
        assert view["lesson"]["verdict"]["won"], first["id"]
        assert (view["ranked"], view["lesson"]["next"]) == (False, second["id"])
        assert view["lesson"]["puzzle"] == {
            "idea": idea["id"],
            "idea_title": idea["title"],
            "grade": first["grade"],
        }
    assert ann.progress()["passed"] == sorted(f"{idea}-1" for idea in ideas())
    assert client.get("/api/tables", headers=bearer(ann.token)).json() == {"tables": []}
    assert client.get("/api/hall/squadrons").json()["entries"] == []  # the break-off ended a game


def test_progress_is_the_players_own_and_follows_the_private_link(club):
    ann, ben = Solver(club), Solver(club)
    ann.play("puzzles/slip-1")
    ann.play("puzzles/slip-1")
    ann.play("lessons/moving")
    ann.play("puzzles/snow-1", ["left"])
    elsewhere = Solver(club, ann.post("me/token").json()["token"])
    assert elsewhere.progress() == {**NOTHING, "passed": ["moving", "slip-1"], "missed": "snow"}
    assert ben.progress() == NOTHING


@pytest.mark.sqlite_only
def test_an_idea_is_missed_until_one_of_its_puzzles_is_solved(club):
    ann = Solver(club)
    assert ann.play("puzzles/het-1?show=true")["lesson"]["verdict"]["won"]
    ann.play("lessons/moving?show=true")
    assert ann.progress() == {**NOTHING, "missed": "het"}
    ann.play("puzzles/slip-1")
    ann.play("puzzles/slip-1", ["left"])  # to toy with a solved puzzle is no miss
    assert ann.progress()["missed"] == "het"
    ann.play("puzzles/het-2")
    assert ann.progress()["missed"] is None


@pytest.mark.sqlite_only
def test_the_page_may_add_lessons_and_a_missed_idea_but_no_puzzle(club):
    ann = Solver(club)
    for wrong, words in [
        ({"passed": ["moving", "slip-1"]}, "There is no lesson"),
        ({"passed": ["moving"], "missed": "luck"}, "There is no idea"),
    ]:
        refusal = ann.post("me/progress", **wrong)
        assert (refusal.status_code, words in refusal.json()["detail"]) == (422, True)
    assert ann.progress() == NOTHING
    for _ in range(2):
        answer = ann.post("me/progress", passed=[*course(), "moving"], missed="shot").json()
    assert answer == {**NOTHING, "passed": sorted(course()), "missed": "shot"}


@pytest.mark.sqlite_only
def test_progress_tells_whether_todays_challenge_is_begun(club):
    ann, ben = Solver(club), Solver(club)
    ann.post("me", name="Ann")
    assert ann.post("daily/today/try").is_success
    assert (ann.progress()["tried_today"], ben.progress()["tried_today"]) == (True, False)


@pytest.mark.sqlite_only
def test_a_puzzle_needs_no_player_and_an_unknown_one_is_refused(club):
    made = club.post("/api/puzzles/slip-1").json()
    seat = Seat(club, f"/api/tables/{made['id']}", made["seats"]["Red"])
    seat.order(puzzles()["slip-1"].lesson.solution[0].order)
    assert seat.get().json()["lesson"]["verdict"]["won"]
    assert club.post("/api/puzzles/moving").status_code == 404
    assert club.get("/api/me/progress").status_code == 401
