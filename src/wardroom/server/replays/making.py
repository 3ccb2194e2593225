"""Plays a record and packs its frames as they come. The job can be sent to another process."""

from dataclasses import dataclass, field
from time import thread_time

from wardroom import games
from wardroom.bots.advice import Cancelled, Stop
from wardroom.core import provenance, replay
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.record import read_record
from wardroom.core.rules import Json
from wardroom.server.replays.changes import change_from
from wardroom.server.replays.packing import (
    FRAMES_IN_A_PAGE,
    FRAMES_IN_A_PIECE,
    Packed,
    Told,
    as_json,
    piece_of,
)
from wardroom.tables.model import outcome_words

ENOUGH_BYTES_TO_FORECAST = 1_000_000
ENOUGH_OF_THE_TIME_TO_FORECAST = 0.2


@dataclass(frozen=True, slots=True, kw_only=True)
class Wanted:
    record: str
    as_changes: bool
    first_turn: int = 0
    told: Told | None = None
    """From a table, which knows more than its record does."""


class TooSlow(WardroomError):
    """The replay has taken more than its seconds, or is sure to."""


def make(wanted: Wanted, most_bytes: int, most_seconds: float, stop: Stop) -> Packed | WardroomError:
    """A refusal is returned and not raised, since only a result comes back from another process."""
    frames = _Frames(wanted, most_bytes, most_seconds, stop)
    try:
        game = replay.play(read_record(wanted.record), games.definition, frames.watch)
        told = wanted.told or _told_by(wanted.record, game)
    except WardroomError as refusal:
        return refusal.with_traceback(None)
    return Packed(told, frames.finish(told), wanted.as_changes)


def _told_by(record: str, game: Game) -> Told:
    told = outcome_words.for_replay(game, outcome_words.exits_in(game, record), None, {})
    return Told.of({**told, "hinted": provenance.hinted_in(read_record(record).settings)})


@dataclass(slots=True)
class _Frames:
    wanted: Wanted
    most_bytes: int
    most_seconds: float
    stop: Stop
    started: float | None = None
    turn: int = 0
    newest: Json | None = None  # held back, since the last frame may need other winners
    before: Json | None = None
    count: int = 0
    size: int = 0
    loose: list[bytes] = field(default_factory=list)
    pieces: list[bytes] = field(default_factory=list)

    def watch(self, frame: Json, last_turn: int) -> None:
        if frame["turn"] != self.turn:
            self._check_limits(last_turn)
            self.turn = frame["turn"]
        if frame["turn"] >= self.wanted.first_turn:
            if self.newest is not None:
                self._add(self.newest)
            self.newest = frame

    def finish(self, told: Told) -> list[bytes]:
        """The last frame of a finished game names the same winners as its view."""
        if self.newest is not None:
            ending = {"winners": told.about["view"]["winners"]} if told.about["outcome"] else {}
            self._add({**self.newest, **ending})
        return [*self.pieces, piece_of(self.loose)] if self.loose else self.pieces

    def _add(self, frame: Json) -> None:
        before = self.before if self.count % FRAMES_IN_A_PAGE else None  # a page begins with a whole frame
        self.loose.append(as_json(change_from(before, frame) if self.wanted.as_changes else frame))
        self.before, self.count, self.size = frame, self.count + 1, self.size + len(self.loose[-1])
        if len(self.loose) == FRAMES_IN_A_PIECE:
            self.pieces.append(piece_of(self.loose))
            self.loose = []

    def _check_limits(self, last_turn: int) -> None:
        """As each turn ends. The turns so far forecast the whole, so that too much is refused early."""
        if self.stop():
            raise Cancelled
        if self.started is None:  # the clock starts after set-up, which may have had to import a game
            self.started = thread_time()
        seconds, skipped = thread_time() - self.started, max(0, self.wanted.first_turn - 1)
        if self.size > ENOUGH_BYTES_TO_FORECAST and (
            self.size * (last_turn - skipped) > self.most_bytes * (self.turn - skipped)
        ):
            advice = "" if self.wanted.as_changes else " Ask for it by pages, with ?page=0."
            raise WardroomError(f"This replay would pass the limit of {self.most_bytes:,} bytes.{advice}")
        if seconds > ENOUGH_OF_THE_TIME_TO_FORECAST * self.most_seconds and (
            seconds * last_turn > self.most_seconds * self.turn
        ):
            raise TooSlow(
                f"This replay would pass the limit of {self.most_seconds:g} seconds of work. "
                "`wardroom replay` has no such limit."
            )
