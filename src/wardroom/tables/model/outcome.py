"""Who won, and where everyone else came. The result, log, lists, hall and ratings all read it from here.

A game knows its scores and who resigned. Its table also knows who left, and for whom a bot played on.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from wardroom.core.game import Game
from wardroom.core.referee import LogPlace
from wardroom.tables.model.table import Table

Cause = Literal["resigned", "left", "time", "silence"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Exits:
    """How players went before the end."""

    causes: Mapping[str, Cause] = field(default_factory=dict)  # by seat
    stand_ins: Mapping[str, str] = field(default_factory=dict)  # the bot that played on, by seat
    taken_over_at: Mapping[str, LogPlace] = field(default_factory=dict)  # a table knows, but no record
    last: Collection[str] = ()  # the seats whose players went only after all the others had gone
    stopped: Collection[str] = ()  # bots that were resigned to end the game, with no person left to play
    called_off: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    places: Mapping[str, int]  # by seat, best first. Equals share a place, and a game called off has none
    winners: list[str]
    exits: Exits


class _Merit(NamedTuple):
    """Seats are compared field by field, and the greater is placed higher."""

    finished: bool = False
    stayed_last: bool = False
    won_by_the_rules: bool = False
    score: float = 0


def of_table(table: Table) -> Outcome | None:
    """None until the game is over."""
    return decide(table.game, exits_from(table)) if table.game.over else None


def for_lists(table: Table) -> dict[str, Any] | None:
    """As it is stored beside the table, so that a list replays nothing."""
    if (ended := of_table(table)) is None:
        return None
    return {
        "places": dict(ended.places),
        "winners": ended.winners,
        "called_off": ended.exits.called_off,
        "gone": dict(ended.exits.causes),
    }


def exits_from(table: Table) -> Exits:
    roster = table.roster
    stand_ins = {seat: bot for seat, bot in roster.bots.items() if seat in roster.left}
    resigned = [seat for seat in table.game.resigned if seat not in table.first_bots]
    if roster.called_off:  # everyone was resigned to end the game, but only these went
        gone = list(roster.left) or resigned[:1]
    elif table.terms.practice:  # an undo there can bring back one who left
        gone = [*stand_ins, *resigned]
    else:
        gone = [*roster.left, *resigned]
    # An undo in practice does not change the roster, so it may name as last one whom others have outstayed since.
    all_went = all(seat in gone or seat in table.first_bots for seat in table.game.seats)
    bots_resigned = [seat for seat in table.game.resigned if seat in table.first_bots]
    return Exits(
        causes={seat: roster.left.get(seat, "resigned") for seat in gone},
        stand_ins=stand_ins,
        taken_over_at=roster.taken_over_at,
        last=roster.last if all_went else (),
        stopped=() if roster.called_off else bots_resigned,
        called_off=roster.called_off,
    )


def decide(game: Game, exits: Exits) -> Outcome:
    """Those who finished come first, by the rules; then the last to stay; then, together, all others who went."""
    if exits.called_off:
        return Outcome(places={}, winners=[], exits=exits)
    merits = {seat: _merit(game, exits, seat) for seat in game.seats}
    if not any(merit.finished or merit.stayed_last for merit in merits.values()):
        return Outcome(places=dict.fromkeys(game.seats, len(game.seats)), winners=[], exits=exits)
    places = {
        seat: 1 + sum(other > merits[seat] for other in merits.values())
        for seat in sorted(merits, key=merits.__getitem__, reverse=True)
    }
    return Outcome(places=places, winners=[seat for seat in places if places[seat] == 1], exits=exits)


def _merit(game: Game, exits: Exits, seat: str) -> _Merit:
    if seat in exits.causes or (seat in game.resigned and seat not in exits.stopped):
        return _Merit(stayed_last=seat in exits.last)
    won = seat in game.winners and not exits.stopped
    return _Merit(finished=True, won_by_the_rules=won, score=game.scores[seat])
