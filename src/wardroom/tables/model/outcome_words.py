"""An outcome in words: on the result, in the log, and in a record's `left:` lines."""

from collections.abc import Mapping, Sequence
from typing import Any

from wardroom.core import provenance, referee
from wardroom.core.game import Game
from wardroom.core.record import read_record
from wardroom.core.words import all_of, find_name
from wardroom.tables.model.outcome import Cause, Exits, Outcome, decide
from wardroom.tables.model.shapes import OutcomeView, ToldGame

Names = Mapping[str, str | None]
"""Each player's name, by seat."""

_WENT: dict[Cause, str] = {
    "resigned": "resigned",
    "left": "left",
    "time": "ran out of time",
    "silence": "fell silent",
}
_GOES: dict[Cause, str] = {
    "resigned": "resigns",
    "left": "leaves",
    "time": "runs out of time",
    "silence": "has fallen silent",
}
# Saved records hold these, and the words of `_WENT`, so they cannot change.
_STAND_IN = ", and the bot "
_PLAYED_ON = " played on"
_LAST = ", after all the others"
_STOPPED = "stopped, with no person left to play"
_CALLED_OFF = ", and the game was called off"


def for_replay(game: Game, exits: Exits, seat: str | None, names: Names) -> ToldGame:
    """The `view`, `log` and `outcome` of a replay, which all tell the same ending."""
    return {
        "view": view_with_winners(game, exits, seat),
        "log": log_for(game, exits, seat),
        "outcome": shown(decide(game, exits), names) if game.over else None,
    }


def view_with_winners(game: Game, exits: Exits, seat: str | None) -> dict[str, Any]:
    """The game's own view, with the outcome's winners if it has been played between rivals."""
    view = game.view(seat)
    return {**view, "winners": decide(game, exits).winners} if game.over and len(game.seats) > 1 else view


def shown(outcome: Outcome, names: Names) -> OutcomeView:
    """What a view or a replay says of its outcome."""
    return {
        "places": dict(outcome.places),
        "winners": outcome.winners,
        "called_off": outcome.exits.called_off,
        "gone": dict(outcome.exits.causes),
        "verdict": verdict(outcome, names),
        "reasons": reasons(outcome, names),
    }


def verdict(outcome: Outcome, names: Names) -> str:
    if outcome.exits.called_off:
        return "Called off"
    winners = [_named(seat, names) for seat in outcome.winners]
    if not winners:
        return "Nobody finished"
    return f"{winners[0]} wins" if len(winners) == 1 else f"{all_of(winners)} share the win"


def reasons(outcome: Outcome, names: Names) -> list[str]:
    """A sentence for each thing, other than the play itself, that bore on the outcome."""
    exits, sentences = outcome.exits, []
    for seat, cause in exits.causes.items():
        went = f"{_named(seat, names)} {_WENT[cause]}"
        if seat in exits.stand_ins:
            sentences.append(f"{went}, and a bot played on.")
        elif seat in exits.last:
            sentences.append(f"{went}, but stayed longest.")
        else:
            sentences.append(f"{went}.")
    if exits.stopped:
        sentences.append("No person was left to play, so the scores stand.")
    if exits.called_off:
        together = len(exits.causes) > 1
        why = "The clocks ran out together" if together else "Not everyone had moved"
        sentences.append(f"{why}, so the game does not count.")
    return sentences


def log_for(game: Game, exits: Exits, seat: str | None, since: int = 0) -> list[dict[str, Any]]:
    """As `Game.log`, retold, and with an entry where each stand-in took over. Those count in the ids."""
    takeovers = {
        referee.entries_before(game, place, seat) + earlier: _takeover(gone, exits.causes[gone], place)
        for earlier, (gone, place) in enumerate(exits.taken_over_at.items())
    }
    already_told = sum(number < since for number in takeovers)
    entries = retold(game.log(seat, since - already_told), game, exits)
    for number, entry in takeovers.items():
        if number >= since:
            entries.insert(number - since, entry)
    return [{**entry, "id": number} for number, entry in enumerate(entries, since)] if takeovers else entries


def _takeover(seat: str, cause: Cause, place: referee.LogPlace) -> dict[str, Any]:
    text = f"{seat} {_GOES[cause]}, and a bot takes over."
    moment = {"turn": place.turn, "impulse": place.impulse}
    return {**moment, "kind": "stand-in", "text": text, "rule": None, "dice": []}


def retold(log: Sequence[dict[str, Any]], game: Game, exits: Exits) -> list[dict[str, Any]]:
    """The last entries of a game's log, with each going and the end told as the table knows them.

    The game itself takes every going for a resignation, and a stand-in for the player.
    """
    if not (exits.called_off or exits.last or exits.stopped or set(exits.causes.values()) - {"resigned"}):
        return list(log)
    count = sum(entry["kind"] == "resign" for entry in log)
    resigners = iter(game.resigned[len(game.resigned) - count :])
    entries = []
    for entry in log:
        if entry["kind"] == "resign":
            entries.append({**entry, "text": _going(next(resigners), exits)})
        elif entry["kind"] == "end" and len(game.seats) > 1:
            outcome = decide(game, exits)
            text = " ".join([*reasons(outcome, {}), f"{verdict(outcome, {})}."])
            entries.append({**entry, "text": text})
        else:
            entries.append(entry)
    return entries


def record_lines(exits: Exits) -> list[str]:
    """The values of a record's `left:` lines. A plain resignation needs none, since it is an order."""
    lines = []
    for seat, cause in exits.causes.items():
        went = f"{seat} {_WENT[cause]}"
        if exits.called_off:
            lines.append(went + _CALLED_OFF)
        elif seat in exits.stand_ins:
            lines.append(went + _STAND_IN + exits.stand_ins[seat] + _PLAYED_ON)
        elif seat in exits.last:
            lines.append(went + _LAST)
        elif cause != "resigned":
            lines.append(went)
    return lines + [f"{seat} {_STOPPED}" for seat in exits.stopped]


def exits_in(game: Game, record: str) -> Exits:
    """The reverse of `record_lines`, for the game that the record holds. A line in other words is passed over."""
    causes: dict[str, Cause] = {}
    stand_ins, last, stopped, called_off = {}, [], [], False
    for line in provenance.left_in(read_record(record).settings):
        name, _, told = line.partition(" ")
        seat, told = find_name(name, game.seats), told.lower()
        cause = next((cause for cause, words in _WENT.items() if told.startswith(words)), None)
        if seat and seat in game.resigned and told == _STOPPED:
            stopped.append(seat)
        if seat is None or cause is None:
            continue
        causes[seat] = cause
        sequel = told.removeprefix(_WENT[cause])
        if sequel.startswith(_STAND_IN):
            stand_ins[seat] = sequel.removeprefix(_STAND_IN).removesuffix(_PLAYED_ON)
        elif sequel == _LAST:
            last.append(seat)
        elif sequel == _CALLED_OFF:
            called_off = True
    if not called_off:
        for seat in game.resigned:
            if seat not in stopped:
                causes.setdefault(seat, "resigned")
    return Exits(causes=causes, stand_ins=stand_ins, last=last, stopped=stopped, called_off=called_off)


def _going(seat: str, exits: Exits) -> str:
    """Empty for a seat that was resigned only to end the game."""
    if seat in exits.stand_ins or seat not in exits.causes:
        return ""
    return f"{seat} {_GOES[exits.causes[seat]]}."


def _named(seat: str, names: Names) -> str:
    name = names.get(seat)
    return f"{name} ({seat})" if name and name != seat else seat
