"""The result, the log, the lists, the hall and the ratings tell one outcome. Then comes the rematch."""

import pytest
from typer.testing import CliRunner

from support.club_members import Member, contest, gather, in_play
from wardroom.cli.main import app
from wardroom.tables.admin import moderation


@pytest.fixture
def pair(club):
    return Member(club, "Ann"), Member(club, "Bob")


def test_everything_agrees_that_the_last_to_stay_has_won(pair):
    ann, bob = pair
    table = in_play(pair, absent="bot")
    assert ann.send(f"tables/{table}/leave")["former_seats"] == ["Red"]
    assert ann.post(f"tables/{table}/seen", log=1).status_code == 200
    assert bob.read(f"tables/{table}")["on_leaving"] == {"Blue": "win"}
    view = bob.send(f"tables/{table}/leave")
    assert (view["winners"], view["outcome"]["verdict"]) == (["Blue"], "Bob (Blue) wins")
    assert (
        view["log"][-1]["text"] == "Red left, and a bot played on. Blue left, but stayed longest. Blue wins."
    )
    [entry] = ann.read("hall/squadrons", mode="contact")["entries"]
    assert {seat["seat"]: seat["place"] for seat in entry["seats"]} == view["outcome"]["places"]
    assert [[row["outcome"] for row in player.read("tables")["tables"]] for player in pair] == [
        [
            {
                "places": {"Blue": 1, "Red": 2},
                "winners": ["Blue"],
                "called_off": False,
                "gone": {"Red": "left", "Blue": "left"},
            }
        ]
    ] * 2
    ladder = ann.read("hall/squadrons/ratings")["ratings"]
    assert [(row["name"], row["wins"], row["mu"] > 25) for row in ladder] == [
        ("Bob", 1, True),
        ("Ann", 0, False),
    ]


def test_its_record_tells_the_same_when_it_is_opened_or_entered_elsewhere(club, engine, pair):
    ann, _ = pair
    table = in_play(pair, absent="bot")
    for player in pair:
        player.send(f"tables/{table}/leave")
    record, replays = ann.get(f"tables/{table}/record").text, [ann.read(f"tables/{table}/replay")]
    moderation.remove_table(engine, table)
    entered = ann.upload(record).raise_for_status().json()["id"]
    replays += [club.post("/api/replays", content=record).json(), ann.read(f"uploads/{entered}/replay")]
    for replay in replays:
        assert [told["winners"] for told in (replay["outcome"], replay["view"], replay["frames"][-1])] == [
            ["Blue"]
        ] * 3
        assert replay["log"][-1]["text"].endswith("Blue wins.")
    [entry] = ann.read("hall/squadrons", source="uploaded", mode="contact")["entries"]
    assert [seat["place"] for seat in entry["seats"]] == [2, 1]
    printed = CliRunner().invoke(app, ["replay", "-"], input=record).output
    assert ("Blue leaves." in printed, printed.endswith("Blue won.\n")) == (True, True)


def test_the_list_marks_practice_and_a_designed_rink(pair):
    ann, _ = pair
    for options in ({}, {"practice": True}, {"snow": ["1808"]}):
        ann.send("tables", game="olympics", ships=["orion"], **options)
    marks = [(row["practice"], row["designed"]) for row in reversed(ann.read("tables")["tables"])]
    assert marks == [(False, False), (True, False), (False, True)]


def test_a_game_that_is_called_off_is_in_neither_the_hall_nor_the_ratings(pair):
    ann, bob = pair
    view = bob.send(f"tables/{gather(pair)}/leave")
    assert (view["over"], view["ranked"], view["winners"], view["outcome"]["called_off"]) == (
        True,
        False,
        [],
        True,
    )
    assert "called off" in ann.upload(ann.get(f"tables/{view['id']}/record").text).json()["detail"]
    assert ann.read("hall/squadrons", mode="contact")["entries"] == []
    assert ann.read("hall/squadrons/ratings")["ratings"] == []


@pytest.mark.parametrize(
    ("how", "offer"),
    [
        ("withdrawn", {"state": "withdrawn", "seat": "Red"}),
        ("declined", {"state": "declined", "seat": "Blue"}),
        ("removed", {"state": "withdrawn", "seat": None}),
    ],
)
def test_a_rematch_that_falls_through_is_told_of_and_can_be_offered_again(engine, pair, how, offer):
    ann, bob = pair
    table = f"tables/{contest(ann, bob)}"
    first = ann.send(f"{table}/rematch")["id"]
    assert bob.read(table)["rematch_offer"] == {"state": "offered", "seat": "Red"}
    if how == "removed":
        moderation.remove_table(engine, first)
    else:
        (ann if how == "withdrawn" else bob).send(f"tables/{first}/leave")
        assert ann.read(f"tables/{first}")["rematch_offer"] == offer
    view = ann.read(table)
    assert (view["rematch"], view["rematch_offer"]) == (None, offer)
    second = bob.send(f"{table}/rematch")["id"]
    assert first != second == ann.send(f"{table}/rematch")["id"]
    for player in pair:
        view = player.send(f"tables/{second}/ready", contribution="again")
    assert view["status"] == "playing"
