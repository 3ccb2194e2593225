from concurrent.futures import ThreadPoolExecutor

import pytest

from support.online_tables import by_default, do, new_players, started
from support.sitting import everything
from wardroom import WardroomError, games
from wardroom.tables.model import leaving, lobby, seeds
from wardroom.tables.model.errors import Conflict, Forbidden
from wardroom.tables.model.ranking import is_ranked
from wardroom.tables.model.terms import Online
from wardroom.tables.queries import lists
from wardroom.tables.store import Store

one_database = pytest.mark.sqlite_only


@one_database
@pytest.mark.parametrize("game", games.NAMES)
def test_nothing_is_dealt_until_every_person_has_contributed(engine, store, game):
    maker, guest = new_players(engine, 2)
    options = {"players": 2} if game == "squadrons" else {"ships": ["orion", "gorn"]}
    table, _, _ = store.gather(game, options, Online(maker, {"Blue": "open"}))
    table = do(store, table, lobby.join, guest, None, "blue", invited=False)
    assert (table.status, table.game.reveals, table.awaited) == ("gathering", 0, ["Red"])
    with pytest.raises(Conflict, match="not started"):
        store.order(table.terms.id, "Red", 1, "pass")
    follower = Store(engine)
    follower.get(table.terms.id)
    table = do(store, table, lobby.ready, {"Red": maker}, "red")
    expected = games.new(game, seeds.mixed(table.terms.seed, ["red", "blue"]), **options)
    assert (table.status, is_ranked(table), table.game.record()) == ("playing", True, expected.record())
    assert everything(follower.get(table.terms.id)) == everything(table)
    assert do(store, table, lobby.ready, {"Red": maker}, "again").history.length == table.history.length


def test_of_several_who_join_at_once_one_gets_the_seat(engine, store):
    maker, *guests = new_players(engine, 5)
    table, _, _ = store.gather("squadrons", {"players": 2}, Online(maker, {"Blue": "open"}))

    def attempt(guest):
        try:
            do(Store(engine), table, lobby.join, guest, "Blue", "x", invited=False)
        except Conflict:
            return False
        return True

    with ThreadPoolExecutor(4) as pool:
        won = list(pool.map(attempt, guests))
    assert won.count(True) == 1
    assert [bool(lists.tables_of(engine, guest)) for guest in guests] == won


def test_the_lobby_follows_seats_as_they_fill_empty_and_go_to_bots(engine, store):
    def listed():
        return {
            name: [
                [each["vacant"] or each["bot"] or each["name"] for each in row["players"].values()]
                for row in rows
            ]
            for name, rows in lists.lobby(engine).items()
        }

    maker, guest = new_players(engine, 2)
    table, _, _ = store.gather("squadrons", {"players": 3}, Online(maker, {"Blue": "open"}, listed=True))
    assert listed() == {"open": [["Player 0", "open", "invite"]], "watch": []}
    with pytest.raises(Forbidden, match="invitation"):
        do(store, table, lobby.join, guest, "Green", "x", invited=False)
    do(store, table, lobby.join, guest, None, "dropped", invited=False)
    assert listed() == {"open": [], "watch": []}
    with pytest.raises(Conflict, match="taken"):
        do(store, table, lobby.give_to_bot, maker, "Blue", "greedy")
    do(store, table, lobby.vacate, "Blue", guest)
    assert lists.tables_of(engine, guest) == []
    do(store, table, lobby.join, guest, None, "blue", invited=False)
    assert (lists.moves_of(engine, maker), lists.moves_of(engine, guest)) == ([table.terms.id], [])
    do(store, table, lobby.ready, {"Red": maker}, "red")
    table = do(store, table, lobby.give_to_bot, maker, "Green", "greedy")
    assert listed() == {"open": [], "watch": [["Player 0", "Player 1", "greedy"]]}
    assert (table.history.contributions, is_ranked(table)) == (("red", "blue"), False)
    by_default(store, table)
    assert (lists.moves_of(engine, maker), lists.moves_of(engine, guest)) == ([], [table.terms.id])


@one_database
def test_a_cancelled_table_takes_nobody_and_waits_for_nobody(engine, store):
    maker, guest = new_players(engine, 2)
    table, _, _ = store.gather("squadrons", {"players": 2}, Online(maker, {"Blue": "open"}))
    with pytest.raises(Forbidden):
        do(store, table, lobby.cancel, guest)
    assert do(store, table, lobby.vacate, "Red", maker).status == "cancelled"
    assert (lists.lobby(engine)["open"], lists.moves_of(engine, maker)) == ([], [])
    with pytest.raises(Conflict, match="cancelled"):
        do(store, table, lobby.join, guest, None, "x", invited=False)


@one_database
def test_one_player_in_rival_seats_is_never_ranked(engine, store):
    [maker] = new_players(engine, 1)
    table, _, _ = store.gather("squadrons", {"players": 2}, Online(maker, {}))
    do(store, table, lobby.ready, {"Red": maker}, "red")
    table = do(store, table, lobby.join, maker, "Blue", "blue", invited=True)
    assert (table.status, is_ranked(table), is_ranked(Store(engine).get(table.terms.id))) == (
        "playing",
        False,
        False,
    )
    assert not is_ranked(store.create("squadrons", {"players": 2})[0])


@one_database
def test_a_maker_with_guests_can_fix_no_chance(engine, store):
    online = Online(*new_players(engine, 1), {})
    for game, options, terms in [
        ("squadrons", {"players": 2}, {"seed": 1}),
        ("squadrons", {"players": 2}, {"practice": True}),
        ("squadrons", {"players": 2, "hand": "Blue smoke"}, {}),
        ("olympics", {"ships": ["orion", "gorn"], "storm_seed": 1}, {}),
    ]:
        with pytest.raises(WardroomError, match="would know more"):
            store.gather(game, options, online, **terms)


@one_database
def test_a_ranked_game_between_people_has_no_hints(store):
    with pytest.raises(Forbidden, match="no hints"):
        store.mark_hinted(started(store).terms.id, "Red", 1)


def test_everyone_who_asks_at_once_gets_the_same_rematch(engine, store):
    old = do(store, started(store, clock={"days": 2}), leaving.resign, "Blue")
    with ThreadPoolExecutor(2) as pool:
        [new_id] = set(pool.map(lambda seat: Store(engine).rematch(old, seat).roster.rematch, old.people))
    new, owners = store.get(new_id), old.roster.owners
    assert (new.status, new.roster.owners, new.terms.online.clock) == ("gathering", owners, {"days": 2})
    assert new.terms.seed != old.terms.seed
    assert len(lists.tables_of(engine, owners["Red"])) == 2
    for seat, player in owners.items():
        assert lists.moves_of(engine, player) == [new_id]
        new = do(store, new, lobby.ready, {seat: player}, seat)
    assert (new.status, is_ranked(new)) == ("playing", True)


@one_database
def test_a_game_whose_maker_placed_a_rivals_ship_is_not_ranked_nor_is_its_rematch(store):
    table = started(store, "olympics", options={"ships": ["Red orion", "Blue gorn 4230 C"]})
    rematch = store.rematch(do(store, table, leaving.resign, "Blue"), "Red").roster.rematch
    assert (table.game.standard, is_ranked(table), is_ranked(store.get(rematch))) == (True, False, False)
