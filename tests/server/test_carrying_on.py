"""Playing on from an unfinished record."""

import random

import pytest

import wardroom
from support.club_members import Member, in_play
from support.sitting import BATTLE, idle
from wardroom import bots, games
from wardroom.bots.review import moments
from wardroom.core import audit, referee
from wardroom.core.record import read_record
from wardroom.tables.model import continuing
from wardroom.tables.model.table import Table
from wardroom.tables.store import Store

one_database = pytest.mark.sqlite_only

SET_UPS = [
    ("squadrons", {"players": 2, "edition": "pursuit"}),
    ("squadrons", {"players": 3, "auto_reinforcements": True}),
    ("olympics", {"ships": ["orion", "gorn"], "turns": 2}),
]


@pytest.fixture
def ann(club):
    return Member(club, "Ann")


def stages(name, options, every):
    """A game in which the greedy bot plays every seat, as it stands after each so many orders."""
    game, bot, given = wardroom.new(name, 5, **options), bots.make(name, "greedy"), 0
    while not game.over:
        if given % every == 0:
            yield game
        seat, given = game.waiting[0], given + 1
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat)))


def to_the_end(game, seed=0):
    chooser = random.Random(seed)
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, chooser.choice(game.legal(seat)))
    return game


@pytest.mark.parametrize(("name", "options"), SET_UPS)
def test_every_seat_finds_the_game_as_the_file_left_it(name, options):
    for game in stages(name, options, every=7):
        _, table = continuing.from_record(game.record(), {})
        stored = Table.rebuilt(table.terms, table.history).game
        for seat in game.seats:
            assert table.game.view(seat) == stored.view(seat) == game.view(seat)


@pytest.mark.parametrize(("name", "options"), SET_UPS[:2])
def test_the_cards_that_a_seats_own_record_withholds_are_dealt_afresh(name, options):
    guesses = 0
    for game in stages(name, options, every=5):
        _, table = continuing.from_record(game.record("Red"), {"Blue": "greedy"})
        assert "?" not in table.game.record()
        for field in ("hand", "ships", "scores", "unseen", "deck"):
            assert table.game.view("Red")[field] == game.view("Red")[field]
        real, guessed = (
            [card["card"] for card in either.view("Blue")["hand"]] for either in (game, table.game)
        )
        assert len(real) == len(guessed)
        guesses += real != guessed
    assert guesses > 3


def test_no_seed_in_the_file_foretells_a_roll():
    record = "game: olympics\nseed: 7\nstorm-seed: 9\nship: Red orion 0113 B\npuck: 0113\n"
    storms = set()
    for _ in range(4):
        _, table = continuing.from_record(record, {})
        game = table.game.copy()
        while not game.over:
            game.apply("Red", idle(game.view("Red")))
        storms.add(tuple(line for line in game.record().splitlines() if " snow " in line))
    assert len(storms) == 4


def test_a_finished_game_is_reviewed_with_the_dice_that_it_had():
    *_, halfway = (game.copy() for game in stages("squadrons", BATTLE, every=6))
    game = to_the_end(continuing.from_record(halfway.record(), {})[1].game.copy())
    *_, last = moments.positions(game, "Red")
    assert (last.over, last.scores, last.view("Red")["played"]) == (
        True,
        game.scores,
        game.view("Red")["played"],
    )


def test_the_table_is_unranked_keeps_a_bots_secrets_and_says_which_dice_can_be_checked(engine, ann):
    game = wardroom.new("squadrons", 3, **BATTLE)
    made = ann.send("continuations", record=game.record(), bots={"blue": "random"})
    path = f"tables/{made['id']}"
    view = ann.read(path)
    assert (list(made["seats"]), view["ranked"], view["seed"]) == (["Red"], False, None)
    assert view["hand"] == game.view("Red")["hand"]
    assert ann.get(path, seat="Blue").status_code == 403
    assert referee.seed_of(Store(engine).get(made["id"]).game) != 3

    ann.send(f"{path}/orders", decision=1, order=view["legal"][-1], contribution="late")
    ann.send(f"{path}/resign")
    record = ann.get(f"{path}/record").text

    def checked(text):
        return audit.check(
            read_record(text), games.definition, seed_hash=view["seed_hash"], contribution=None
        )

    told = audit.report(checked(record), hash_noted=True, contribution_noted=False)
    assert "But the game was carried on from a file, whose 2 rolls and draws cannot be checked." in told
    with pytest.raises(audit.Differs, match="the seed gives"):
        checked(record.replace("carried-on: 2", "carried-on: 1"))
    assert ann.read("hall/squadrons")["entries"] == []


@one_database
def test_a_server_cannot_excuse_the_dice_of_an_online_game_as_a_files(club, ann):
    path = f"tables/{in_play([ann, Member(club, 'Bob')])}"
    ann.send(f"{path}/resign")
    record = read_record(ann.get(f"{path}/record").text.replace("hints:", "carried-on: 99\nhints:"))
    with pytest.raises(audit.Differs, match="came from a file"):
        audit.check(record, games.definition, seed_hash=None, contribution=None)


@one_database
def test_what_cannot_be_played_on_is_refused_with_its_cause(ann, monkeypatch):
    *_, rink = (game.copy() for game in stages(*SET_UPS[2], every=5))
    three = wardroom.new("squadrons", 1, players=3)
    three.apply("Red", "resign")
    for record, seated, cause in [
        (rink.record("Red"), {}, "lacks the rivals' secret orders"),
        (to_the_end(wardroom.new("squadrons", 1, **BATTLE)).record(), {}, "This game is over"),
        (rink.record(), {"Red": "greedy", "Blue": "greedy"}, "At least one seat"),
        (rink.record(), {"Red": "nobody"}, "There is no bot"),
        (three.record(), {"Blue": "greedy", "Green": "greedy"}, "has not resigned"),
        ("game: chess\n", {}, "There is no game"),
    ]:
        answer = ann.post("continuations", record=record, bots=seated)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), answer.text
    monkeypatch.setattr(continuing, "MAX_SECONDS", 0)
    assert "limit for playing on" in ann.post("continuations", record=rink.record()).json()["detail"]
    assert ann.read("tables")["tables"] == []
