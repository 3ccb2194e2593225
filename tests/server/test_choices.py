"""Ships of one's own choosing, one link for a table, and a maker who does not play."""

import re

import pytest

from support.club_members import Member
from support.online_tables import under_way
from support.sitting import BATTLE, bearer
from wardroom import games
from wardroom.core import audit
from wardroom.core.record import read_record
from wardroom.tables.store import Store

one_database = pytest.mark.sqlite_only

RINK = {"game": "olympics", "ships": ["orion", "gorn"]}
SEA = {"game": "squadrons", "players": 2}
REFITTED = "orion with hellbore fusion phaser-g phaser-1 phaser-1"


@pytest.fixture
def ann(club):
    return Member(club, "Ann")


@pytest.fixture
def bob(club):
    return Member(club, "Bob")


def seated(maker, guests, settings, choices, **online):
    """The path of a table at which the guests have sat down by its one link. Nobody is ready."""
    made = maker.send("tables", **settings, online={"choices": choices, **online})
    for guest in guests:
        guest.send(f"tables/{made['id']}/sit", invitation=made["invitation"])
    return f"tables/{made['id']}"


def choose(member, path, *choice):
    return member.post(f"{path}/ready", contribution=member.token[:8], choice=list(choice))


def settings_of(member, path, name):
    return re.findall(f"^{name}: (.*)", member.get(f"{path}/record").text, re.MULTILINE)


def test_the_game_is_played_with_what_was_chosen_and_its_dice_can_be_checked(engine, ann, bob):
    path = seated(ann, [bob], RINK, "open")
    before = bob.read(path)
    assert (before["players"]["Blue"]["ready"], before["your_move"]) == (False, True)
    assert before["chosen"] == {"Blue": {"choice": ["gorn"], "text": "Gorn cruiser"}}
    assert [sheet["id"] for sheet in bob.read(f"{path}/menu")["sheets"]].count("kzinti") == 1

    choose(bob, path, "Kzinti").raise_for_status()
    bob.send(f"{path}/ready", contribution="second thought", choice=[REFITTED])
    assert ann.read(path)["chosen"]["Blue"]["choice"] == [REFITTED]
    store = ann.services.store
    assert store.get(before["id"]).game.reveals == 0
    follower = Store(engine)
    follower.get(before["id"])
    for _ in range(2):
        view = choose(ann, path, "tholian").raise_for_status().json()
    assert (view["status"], view["ranked"], view["seed_hash"]) == ("playing", True, before["seed_hash"])
    assert choose(ann, path, "gorn").status_code == 409

    table = under_way(store, store.get(before["id"]))
    for other in (follower, Store(engine)):
        assert other.get(before["id"]).game.record() == table.game.record()
    bob.send(f"{path}/resign")
    assert settings_of(ann, path, "ship") == ["Red tholian", f"Blue {REFITTED}"]
    record = read_record(ann.get(f"{path}/record").text)
    found = audit.check(record, games.definition, seed_hash=before["seed_hash"], contribution=bob.token[:8])
    assert found.outcomes > 0

    again = f"tables/{ann.send(f'{path}/rematch')['id']}"
    assert bob.read(again)["chosen"]["Blue"]["choice"] == [REFITTED]
    assert choose(bob, again, "isc").json()["chosen"]["Blue"]["text"] == "ISC cruiser"


@one_database
@pytest.mark.parametrize(
    ("settings", "secrets", "rivals"),
    [
        ({**RINK, "budget": 300}, (["kzinti"], [REFITTED, "lyran"]), ["kzinti", "gorn"]),
        (SEA, (["Japan WWII"], ["UK WWI", "Italy WWII"]), ["Japan WWII"]),
    ],
)
def test_a_hidden_choice_changes_nothing_that_anyone_else_is_told(
    club, monkeypatch, settings, secrets, rivals
):
    monkeypatch.setattr("wardroom.tables.model.seeds.draw", lambda: 7)
    three = {**settings, "players": 3} if "players" in settings else {**settings, "ships": ["orion"] * 3}
    under = "/api/tables/{table_id}"
    reads = [
        route.removeprefix(under)
        for route, methods in club.app.openapi()["paths"].items()
        if route.startswith(under) and "get" in methods and not route.endswith("/stream")
    ]

    def told(secret):
        host, chooser, rival = (Member(club, name) for name in ("Host", "Ann", "Bob"))
        path = seated(
            host, [chooser, rival], three, "hidden", seats=dict.fromkeys(("Red", "Blue", "Green"), "open")
        )
        assert choose(chooser, path, *secret).json()["chosen"]["Red"]["choice"] == secret
        answers = [choose(rival, path, *rivals), chooser.get(path, watch=1), club.get("/api/lobby")]
        for headers in ({}, bearer(host.token), bearer(rival.token)):
            for route in ("tables", "me", *(path + read for read in reads)):
                answers.append(club.get(f"/api/{route}", headers=headers))
        assert answers[0].json()["players"]["Red"]["ready"]
        host.send(f"{path}/cancel")
        answers.append(rival.get(path))
        varying = rf"{path.removeprefix('tables/')}|\d{{4}}-\d\d-\d\dT[\d:.+]+"
        return [(answer.status_code, re.sub(varying, "", answer.text)) for answer in answers]

    assert told(secrets[0]) == told(secrets[1])


@one_database
def test_a_navy_sails_once(club, ann, bob):
    path = seated(ann, [bob], SEA, "open")
    choose(bob, path, "us wwii").raise_for_status()
    assert "Blue has chosen US WWII" in choose(ann, path, "US WWII").json()["detail"]
    ann.send(f"{path}/ready", contribution="a")  # her default is gone
    assert settings_of(ann, path, "squadron") == ["Red Japan WWII", "Blue US WWII"]

    cat = Member(club, "Cat")
    path = seated(ann, [bob, cat], {**SEA, "players": 4, "bots": {"Gold": "random"}}, "hidden")
    assert "Germany WWII" not in [navy["name"] for navy in bob.read(f"{path}/menu")["navies"]]
    assert choose(bob, path, "Germany WWII").status_code == 422
    choose(cat, path, "UK WWI").raise_for_status()
    choose(ann, path, "UK WWI").raise_for_status()
    choose(bob, path, "UK WWI", "Italy WWII").raise_for_status()
    assert settings_of(ann, path, "squadron") == [
        "Red Germany WWI",
        "Blue Italy WWII",
        "Green UK WWI",
        "Gold Germany WWII",
    ]
    assert ann.read("tables")["tables"][0]["title"] == "Germany against Italy against UK"


@one_database
@pytest.mark.parametrize(
    ("settings", "wish", "squadrons"),
    [
        ({"battle": "river-plate"}, "UK", ["Red Germany", "Blue UK"]),
        (BATTLE, "East", ["Red North", "Blue East"]),
    ],
)
def test_the_navies_are_those_of_the_battle_or_the_ships_file(ann, bob, settings, wish, squadrons):
    path = seated(ann, [bob], {"game": "squadrons", **settings}, "hidden")
    choose(bob, path, wish).raise_for_status()
    choose(ann, path, wish).raise_for_status()
    assert settings_of(ann, path, "squadron") == squadrons


@one_database
def test_a_fleet_keeps_to_the_budget_and_its_share_of_the_rink(ann, bob):
    path = seated(ann, [bob], {**RINK, "ships": ["Red orion 0113 B", "Blue gorn"], "budget": 300}, "hidden")
    menu = bob.read(f"{path}/menu")
    assert (menu["budget"], menu["most_ships"]) == (300, 4)
    for choice, cause in [
        (["orion", "hydran-lm"], "spent 345 points"),
        (["orion"] * 5, "may enter 4 ships"),
        (["stinger-2"], "small craft"),
        (["orion 0113 B"], "A ship is chosen as"),
        (["orion seat Red"], "A ship is chosen as"),
        (["gorn\nturns: 9"], "A ship is chosen as"),
        (["gorn with photon"], "no option mounts"),
        (["orionn"], "Did you mean orion?"),
    ]:
        assert cause in choose(bob, path, *choice).json()["detail"]
    choose(bob, path, "tholian-ca", "kzinti").raise_for_status()
    choose(ann, path, "lyran").raise_for_status()
    assert settings_of(ann, path, "ship") == [
        "Red lyran 0113 B",
        "Blue tholian-ca",
        "Blue-2 kzinti seat Blue",
    ]


@one_database
@pytest.mark.parametrize(("reds", "blues"), [(3, 4), (4, 4), (6, 1)])
def test_a_fleet_that_the_table_was_made_with_can_be_chosen_again(ann, bob, reds, blues):
    """As at a rematch, whose defaults are the last game's fleets."""
    ships = ["Red orion", *(f"R{number} orion seat Red" for number in range(1, reds)), "Blue gorn"]
    path = seated(ann, [bob], {**RINK, "ships": ships, "budget": 2000}, "hidden")
    assert bob.read(f"{path}/menu")["most_ships"] == blues
    assert choose(bob, path, *["gorn"] * (blues + 1)).status_code == 422
    choose(bob, path, *["gorn"] * blues).raise_for_status()
    choose(ann, path, *ann.read(path)["chosen"]["Red"]["choice"]).raise_for_status()
    assert len(settings_of(ann, path, "ship")) == reds + blues


@one_database
def test_a_guest_sees_a_fixed_ship_and_cannot_change_it(ann, bob):
    path = seated(ann, [bob], RINK, "fixed")
    assert [chosen["text"] for chosen in bob.read(path)["chosen"].values()] == [
        "Orion raider",
        "Gorn cruiser",
    ]
    assert [choose(bob, path, "isc").status_code, bob.get(f"{path}/menu").status_code] == [422, 422]


@one_database
def test_whoever_gives_up_a_seat_takes_their_choice_along(club, ann, bob):
    made = ann.send("tables", **RINK, online={"choices": "hidden"})
    path, cat = f"tables/{made['id']}", Member(club, "Cat")
    bob.send(f"{path}/sit", invitation=made["invitation"])
    choose(bob, path, "isc").raise_for_status()
    bob.send(f"{path}/leave")
    assert choose(bob, path, "isc").status_code == 403
    assert cat.send(f"{path}/sit", invitation=made["invitation"])["chosen"]["Blue"]["choice"] == ["gorn"]
    cat.send(f"{path}/leave")
    bob.send(f"{path}/join", invitation=made["invitation"], contribution="b")
    ann.send(f"{path}/ready", contribution="a")
    assert settings_of(ann, path, "ship") == ["Red orion", "Blue gorn"]


def test_one_link_fills_a_table_whose_maker_does_not_play(club, ann, bob):
    made = ann.send("tables", **SEA, online={"seats": {"Red": "invite", "Blue": "invite"}})
    path, cat, dan = f"tables/{made['id']}", Member(club, "Cat"), Member(club, "Dan")
    assert made["seats"] == {}
    for _ in range(2):
        assert bob.send(f"{path}/join", invitation=made["invitation"], contribution="b")["my_seats"] == [
            "Red"
        ]
    assert bob.post(f"{path}/invitations").status_code == 403
    link = ann.send(f"{path}/invitations")["invitation"]
    assert cat.post(f"{path}/join", invitation=made["invitation"], contribution="c").status_code == 403
    view = cat.send(f"{path}/join", invitation=link, contribution="c")
    assert (view["status"], view["seat"], view["ranked"]) == ("playing", "Blue", True)
    assert dan.post(f"{path}/join", invitation=link, contribution="d").status_code == 409

    assert ann.read(path) == {**club.get(f"/api/{path}").json(), "is_maker": True}
    (listed,) = ann.read("tables")["tables"]
    assert (listed["id"], listed["my_seats"], listed["summary"]["tallies"]) == (made["id"], [], {})


@one_database
def test_a_maker_who_does_not_play_cannot_give_every_seat_to_bots(ann):
    path = seated(ann, [], SEA, "open", seats={"Red": "invite", "Blue": "open"})
    statuses = [ann.post(f"{path}/bots", seat=seat, bot="random").status_code for seat in ("Red", "Blue")]
    assert statuses == [200, 409]
