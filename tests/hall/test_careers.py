from datetime import timedelta

from support.club_members import Member, contest
from support.meets import CALM_RINK, Held


def test_a_players_page_has_their_bests_rating_and_games(club, calendar):
    ann, bob = Member(club, "Ann"), Member(club, "Bob")
    first = ann.skate()
    calendar.now += timedelta(hours=1)
    second, unranked = ann.skate("gorn", orders=()), ann.skate(ice=False)
    battle = contest(bob, ann)

    page = ann.read("players/me")
    assert (page["name"], page["mine"], page["bot"]) == ("Ann", True, False)
    bests = {best["event"]: (best["score"], best["id"]) for best in page["careers"]["olympics"]["bests"]}
    assert bests == {"all-around": (1, first), "hockey": (1, first)}
    assert page["careers"]["olympics"]["rating"] is None
    assert page["careers"]["squadrons"]["rating"] == ann.read("hall/squadrons/ratings")["ratings"][1]

    def games(game, **query):
        listed = bob.read(f"players/{page['id']}/games/{game}", **query)
        return [(entry["id"], entry["rank"]) for entry in listed["entries"]], listed["more"]

    assert games("olympics") == ([(second, 1), (first, 1)], False)
    assert games("olympics", limit=1) == ([(second, 1)], True)
    assert games("squadrons") == ([(battle, 2)], False)
    assert unranked not in ann.get("players/me").text


def test_the_hall_names_the_page_of_each_player(club):
    ann, robot = Member(club, "Ann"), Member(club, "Robby", bot=True)
    contest(robot, ann)
    seats = ann.read("hall/squadrons", mode="contact")["entries"][0]["seats"]
    pages = [club.get(f"/api/players/{seat['player']}").json() for seat in seats]
    assert [(page["name"], page["mine"]) for page in pages] == [("BOT Robby", False), ("Ann", False)]
    assert [bool(page["careers"]["squadrons"]["rating"]) for page in pages] == [True, False]


def test_a_medal_is_public_but_only_its_winner_is_told_the_meets_id(club):
    meet = Held(club, attempts=1, options=CALM_RINK)
    ann, bob = meet.members
    meet.skate(ann)
    meet.order("close")
    own = ann.read("players/me")
    medals = own["careers"]["olympics"]["medals"]
    assert [(won["event_name"], won["medal"], won["meet"]) for won in medals] == [
        ("All-around", "gold", meet.id),
        ("Hockey", "gold", meet.id),
    ]
    seen = bob.get(f"players/{own['id']}")
    assert "Winter Cup" in seen.text
    assert meet.id not in seen.text


def test_todays_daily_try_is_not_on_the_page_until_the_day_is_over(club, calendar):
    ann = Member(club, "Ann")
    table = ann.play(ann.send("daily/today/try")["id"])
    assert ann.read("players/me/games/olympics")["entries"] == []
    calendar.pass_midnight()
    assert [entry["id"] for entry in ann.read("players/me/games/olympics")["entries"]] == [table]


def test_an_unknown_player_is_refused(club):
    assert club.get("/api/players/0123456789abcdef").status_code == 404
    assert club.get("/api/players/me").status_code == 401
