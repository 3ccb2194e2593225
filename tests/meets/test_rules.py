"""Draws, standings and medals, with no database."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from support.meets import came, meet_of, played
from wardroom.tables.meets.model import draws, rounds, standings


def table_of(meet, event="all-around"):
    return [(row.entrant, row.rank, row.score, row.medal) for row in standings.of_meet(meet)[event]]


@pytest.mark.parametrize(
    ("entrants", "sizes"),
    [(1, []), (2, [2]), (4, [4]), (5, [3, 2]), (6, [3, 3]), (7, [4, 3]), (9, [3, 3, 3]), (13, [4, 3, 3, 3])],
)
def test_heats_seat_everyone_once_and_nobody_alone(entrants, sizes):
    drawn = draws.heats(range(entrants), [], 4, Random(1))
    assert list(map(len, drawn)) == sizes
    assert sorted(entrant for heat in drawn for entrant in heat) == list(range(sum(sizes)))


def test_a_later_round_brings_new_rivals():
    first = draws.heats(range(32), [], 4, Random(1))
    second = draws.heats(range(32), first, 4, Random(1))
    meetings = Counter(frozenset(pair) for heat in first + second for pair in combinations(heat, 2))
    assert Counter(meetings.values())[1] >= 92  # of 96. The same lots with no memory would repeat them all


@pytest.mark.parametrize("entrants", range(2, 14))
def test_all_against_all_takes_the_fewest_rounds_and_shares_the_first_move(entrants):
    games, count = [], 0
    while drawn := draws.all_against_all(range(entrants), games):
        assert len({entrant for pair in drawn for entrant in pair}) == entrants // 2 * 2
        games, count = games + drawn, count + 1
    assert sorted(map(sorted, games)) == list(map(list, combinations(range(entrants), 2)))
    assert count == (entrants if entrants % 2 else entrants - 1)
    starts = Counter(pair[0] for pair in games)
    assert all(abs(starts[entrant] - (entrants - 1) / 2) <= 0.5 for entrant in range(entrants))


@pytest.mark.parametrize("game", ["olympics", "squadrons"])
@pytest.mark.parametrize("seed", range(25))
def test_whoever_comes_and_goes_a_meet_ends_and_nobody_plays_twice_in_a_round(game, seed):
    chance = Random(seed)
    entrants, gone, games = chance.randint(2, 7), set(), []
    for _ in range(40):
        meet = meet_of(games, entrants, withdrawn=gone, game=game, rounds=3, final=True)
        if (drawn := rounds.next_round(meet)) is None:
            break
        seated = [entrant for heat in drawn.heats for entrant in heat]
        assert len(set(seated)) == len(seated)
        assert gone.isdisjoint(seated)
        assert all(2 <= len(heat) <= meet.format.heat_size for heat in drawn.heats)
        for heat in drawn.heats:
            results = {entrant: came(chance.choice([1, 1, 2, None])) for entrant in heat}
            games.append(played(results, round=drawn.number, is_final=drawn.is_final))
        if drawn.number < 4:
            entrants += chance.randint(0, 2)
            gone ^= {chance.randint(1, entrants)}
    else:
        pytest.fail("The meet never ended.")
    assert meet.final or len({entrant for heat in games for entrant in heat.entrants} - gone) < 2
    if game == "squadrons" and meet.round > 4:
        pairs = [frozenset(heat.entrants) for heat in games if not heat.is_final]
        assert len(pairs) == len(set(pairs))
        assert set(pairs) >= set(map(frozenset, combinations(meet.active, 2)))


def test_the_best_attempt_counts_in_each_event_and_equals_share_a_medal():
    attempts = [
        {1: came(1, 5, hockey=5)},
        {1: came(1, 4, hockey=1, slalom=3)},
        {2: came(1, 5, hockey=4, slalom=1)},
        {3: came(1, 2, hockey=2)},
        {4: came(1, 1, hockey=1)},
        played({4: came(1, 9, hockey=9)}, state="void"),
        {5: came(1, 9, slalom=9)},
    ]
    meet = meet_of(attempts, 6, removed=[5], kind="solitaire", events={"hockey": "H", "slalom": "S"})
    assert table_of(meet) == [(1, 1, 5, "gold"), (2, 1, 5, "gold"), (3, 3, 2, "bronze"), (4, 4, 1, None)]
    assert table_of(meet, "slalom") == [
        (1, 1, 3, "gold"),
        (2, 2, 1, "silver"),
        (3, 3, 0, None),
        (4, 3, 0, None),
    ]


def test_places_are_worth_the_same_at_tables_of_any_size_and_points_scored_part_equals():
    heats = [
        {1: came(1, 4), 2: came(2, 3), 3: came(2, 3), 4: came(4, 0)},
        {5: came(1, 6), 6: came(2, 1), 7: came(None)},
    ]
    assert table_of(meet_of(heats, 7)) == [
        (5, 1, 6, "gold"),
        (1, 2, 6, "silver"),
        (2, 3, 3, "bronze"),
        (3, 3, 3, "bronze"),
        (6, 5, 3, None),
        (4, 6, 0, None),
        (7, 6, 0, None),
    ]


def test_whoever_never_turned_up_gets_no_medal():
    assert table_of(meet_of([{1: came(1), 2: came(None)}], 2)) == [(1, 1, 6, "gold"), (2, 2, 0, None)]


def test_the_final_orders_its_players_and_adds_nothing_to_the_events():
    heats = [
        {1: came(1, 3, hockey=3), 2: came(2, 2, hockey=2), 3: came(3, 1, hockey=1)},
        {4: came(1), 5: came(2)},
    ]
    final = played({1: came(3), 4: came(3), 2: came(1, 9, hockey=9), 3: came(2)}, round=2, is_final=True)
    meet = meet_of([*heats, final], 5, events={"hockey": "Hockey"})
    assert [row[0] for row in table_of(meet)] == [2, 3, 1, 4, 5]
    assert table_of(meet, "hockey")[:2] == [(1, 1, 3, "gold"), (2, 2, 2, "silver")]
    voided = replace(meet, games=[*meet.games[:2], final._replace(state="void")])
    assert [row[0] for row in table_of(voided)] == [1, 4, 2, 3, 5]


def test_those_who_stay_win_the_games_that_a_leaver_owed_them():
    games = [{1: came(1), 4: came(2)}, {2: came(1), 3: came(1)}]
    meet = meet_of(games, 5, withdrawn=[4, 5], game="squadrons")  # 5 left before being drawn
    assert [(row[0], row[2]) for row in table_of(meet)] == [(2, 1.5), (3, 1.5), (1, 1), (4, 0)]


def test_the_final_is_for_the_best_who_are_still_in_the_meet():
    games = [{1: came(1, 9), 2: came(2)}, {1: came(1), 3: came(2)}, {2: came(2), 3: came(1)}]
    form = {"game": "squadrons", "final": True}
    assert rounds.next_round(meet_of(games, 3, **form)) == (2, [[1, 3]], True)
    assert rounds.next_round(meet_of(games, 3, withdrawn=[1], **form)) == (2, [[3, 2]], True)
    assert rounds.next_round(meet_of(games, 3, withdrawn=[1, 2], **form)) is None
