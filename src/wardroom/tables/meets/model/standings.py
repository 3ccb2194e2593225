"""A meet's standings and medals, from the results that its games left. No game is replayed."""

from collections import defaultdict
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from wardroom.core.programme import ALL_AROUND
from wardroom.tables.meets.model.meet import Medal, Meet, Result

MEDALS: Mapping[int, Medal] = {1: "gold", 2: "silver", 3: "bronze"}
DUEL_WIN = 1
HEAT_WIN = 6  # so that the places at a table of two, three or four all earn whole points


class Standing(NamedTuple):
    entrant: int
    rank: int  # equals share one, and the next is skipped
    score: float
    medal: Medal | None  # as things stand. It is given at the close
    tiebreak: float | None = None  # in the all-around of heats: the points scored in their games
    final_place: int | None = None


class _Merit(NamedTuple):
    """Entrants are compared field by field, and the greater is placed higher."""

    in_final: bool = False
    final_rivals_beaten: float = 0
    score: float = 0
    tiebreak: float = 0


def of_meet(meet: Meet) -> dict[str, list[Standing]]:
    """The all-around, and then each event, best first."""
    results = _results(meet)
    by_event = {event: _in_event(meet, results, event) for event in meet.format.events}
    return {ALL_AROUND: all_around(meet), **by_event}


def all_around(meet: Meet) -> list[Standing]:
    """In solitaire, the best attempt. In heats, the final's places, then points for places, then points scored."""
    results = _results(meet)
    if meet.format.kind == "solitaire":
        best = {
            entrant: _Merit(score=max(result.score for result in own)) for entrant, own in results.items()
        }
        return [
            Standing(entrant, rank, best[entrant].score, MEDALS.get(rank)) for entrant, rank in _ranks(best)
        ]
    points = _points_for_places(meet)
    final = {
        entrant: result
        for entrant, result in (meet.final.results if meet.final else {}).items()
        if entrant in results
    }
    merits = {
        entrant: _Merit(
            in_final=entrant in final,
            final_rivals_beaten=_rivals_beaten(entrant, final) if entrant in final else 0,
            score=points[entrant],
            tiebreak=sum(result.score for result in own),
        )
        for entrant, own in results.items()
    }
    turned_up = {entrant for game in meet.games for entrant, result in game.results.items() if result.place}
    return [
        Standing(
            entrant=entrant,
            rank=rank,
            score=merits[entrant].score,
            medal=MEDALS.get(rank) if entrant in turned_up else None,
            tiebreak=merits[entrant].tiebreak,
            final_place=final[entrant].place if entrant in final else None,
        )
        for entrant, rank in _ranks(merits)
    ]


def win_is_worth(meet: Meet) -> int:
    return DUEL_WIN if meet.format.all_against_all else HEAT_WIN


def _in_event(meet: Meet, results: Mapping[int, list[Result]], event: str) -> list[Standing]:
    """The best attempt, or the sum over the heats. A medal takes at least some score."""
    merits = {}
    for entrant, own in results.items():
        scores = [result.events.get(event, 0) for result in own]
        merits[entrant] = _Merit(score=max(scores) if meet.format.kind == "solitaire" else sum(scores))
    return [
        Standing(entrant, rank, merits[entrant].score, MEDALS.get(rank) if merits[entrant].score else None)
        for entrant, rank in _ranks(merits)
    ]


def _results(meet: Meet) -> dict[int, list[Result]]:
    """Of everyone who has one and has not been removed. A final's is left out, since few get to play it."""
    removed = {entrant.number for entrant in meet.entrants if entrant.state == "removed"}
    results: dict[int, list[Result]] = {}
    for game in meet.games:
        for entrant, result in game.results.items():
            if entrant not in removed:
                own = results.setdefault(entrant, [])
                if not game.is_final:
                    own.append(result)
    return results


def _points_for_places(meet: Meet) -> defaultdict[int, float]:
    """First earns a win and last nothing, with the others evenly between, so that tables of any size compare."""
    points: defaultdict[int, float] = defaultdict(float)
    win = win_is_worth(meet)
    for game in meet.games:
        if not game.is_final:
            results = game.results
            for entrant in results:
                points[entrant] += win * _rivals_beaten(entrant, results) / (len(game.seats) - 1)
    if meet.format.all_against_all:
        for entrant, unplayed in _unplayed_against_those_gone(meet).items():
            points[entrant] += win * unplayed
    return points


def _rivals_beaten(entrant: int, results: Mapping[int, Result]) -> float:
    """A tie counts as half. Whoever did not turn up has beaten nobody."""
    own = results[entrant].place
    if own is None:
        return 0
    rivals = [result.place or inf for other, result in results.items() if other != entrant]
    return sum(own < place for place in rivals) + rivals.count(own) / 2


def _unplayed_against_those_gone(meet: Meet) -> dict[int, int]:
    """Those who stay win the games that a leaver owed them, or the rivals who met that one early would be ahead."""
    drawn_with: defaultdict[int, set[int]] = defaultdict(set)
    for game in meet.games:
        for entrant in game.entrants:
            drawn_with[entrant].update(game.entrants)
    active = meet.active
    gone = drawn_with.keys() - active
    return {entrant: len(gone - drawn_with[entrant]) for entrant in active}


def _ranks(merits: Mapping[int, _Merit]) -> list[tuple[int, int]]:
    """Each entrant with their rank, best first. Equals stand in their order of entry."""
    in_order = sorted(sorted(merits), key=merits.__getitem__, reverse=True)
    first_with: dict[_Merit, int] = {}
    return [
        (entrant, first_with.setdefault(merits[entrant], place)) for place, entrant in enumerate(in_order, 1)
    ]
