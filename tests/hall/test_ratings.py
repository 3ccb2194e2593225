from datetime import timedelta

import pytest
from openskill.models import BradleyTerryFull

from support.club_members import Member, contest
from wardroom.tables.admin import moderation
from wardroom.tables.hall.ratings import Ratings


def expected(*games):
    """Each name's skill, straight from the library, after games that all but the first player lost."""
    model, skills = BradleyTerryFull(), {}
    for names in games:
        teams = [[skills.get(name) or model.rating()] for name in names]
        rated = model.rate(teams, ranks=[1] + [2] * (len(names) - 1))
        skills |= {name: skill for name, (skill,) in zip(names, rated, strict=True)}
    return {name: pytest.approx((skill.mu, skill.sigma)) for name, skill in skills.items()}


def test_a_game_with_a_bot_counts_only_on_the_bots_ladder(club, calendar):
    ann, bob, robot = Member(club, "Ann"), Member(club, "Bob"), Member(club, "Robby", bot=True)
    for winner, loser in (ann, bob), (robot, ann), (bob, robot):
        contest(winner, loser)
        calendar.now += timedelta(hours=1)

    def skills(**query):
        page = ann.read("hall/squadrons/ratings", **query)["ratings"]
        return {row["name"]: (row["mu"], row["sigma"]) for row in page}

    assert skills() == expected(["Ann", "Bob"])
    assert skills(ladder="bots") == {"BOT Robby": expected(["Robby", "Ann"], ["Bob", "Robby"])["Robby"]}
    assert "BOT Robby" in ann.get("hall/squadrons/ratings.csv", ladder="bots").text


def test_ratings_follow_the_games_in_order_whoever_stored_or_removed_them(club, engine, calendar):
    a, b, c = (Member(club, name) for name in "ABC")
    elsewhere = Ratings(engine)

    def skills():
        page = a.read("hall/squadrons/ratings")["ratings"]
        assert [row["rating"] for row in page] == sorted((row["rating"] for row in page), reverse=True)
        return {row["name"]: (row["mu"], row["sigma"]) for row in page}

    first = contest(a, b)
    assert skills() == expected("AB")
    calendar.now += timedelta(hours=1)
    contest(b, c, a)
    assert skills() == expected("AB", "BCA")
    # One game goes, and as many seats come from a worker whose game ended earlier but was stored later.
    moderation.remove_table(engine, first)
    calendar.now -= timedelta(minutes=30)
    contest(c, b)
    assert skills() == expected("CB", "BCA")
    assert elsewhere.page("squadrons", None) == club.get("/api/hall/squadrons/ratings").json()
    page = a.read("hall/squadrons/ratings", offset=2, limit=1)
    assert [(row["rank"], row["name"], row["mine"], row["wins"]) for row in page["ratings"]] == [
        (3, "A", True, 0)
    ]
    assert a.read("hall/olympics/ratings")["ratings"] == []
