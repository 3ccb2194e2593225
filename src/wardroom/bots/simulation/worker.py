"""Playing a batch's games one at a time in a child process, and saying whose fault it is when that is lost."""

import math
import re
import signal
from itertools import takewhile
from pathlib import Path

from wardroom.bots.simulation.batch import Batch, Forfeit, Result
from wardroom.bots.simulation.players import shortened
from wardroom.bots.simulation.process import Lost, Process
from wardroom.bots.simulation.trail import CHOOSING, LOADING, STARTING, Trail
from wardroom.core.errors import WardroomError
from wardroom.core.words import counted

START_SECONDS = 60.0
"""For importing a bot's file, and for its constructor, unless a move may take longer."""
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM")


class Worker:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self._process: Process | None = None
        self._cancelled = False

    @property
    def alive(self) -> bool:
        return self._process is not None and self._process.alive

    def play(self, seed: int, *, again: bool = False) -> Result:
        """A game whose process was killed from outside, as for lack of memory, is played once more."""
        try:
            result: Result = self._ready().ask(seed, lambda trail: self._patience(trail, seed))
        except Lost as lost:
            self.close()
            blameless = lost.trail.doing is None or (not lost.stalled and _signal(lost) in _FROM_OUTSIDE)
            if blameless and not again:
                return self.play(seed, again=True)
            return self._forfeit(seed, lost)
        return result

    def cancel(self) -> None:
        """From another thread: make `play` fail soon."""
        self._cancelled = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _ready(self) -> Process:
        if self._process and self._process.alive:
            return self._process
        self.close()
        process = self._process = Process()
        if self._cancelled:
            process.kill()
        process.ask(self.batch, lambda trail: self._patience(trail, self.batch.first_seed))
        return process

    def _patience(self, trail: Trail, seed: int) -> float:
        """Built-in bots have no clock: they count their effort in positions, and the coach may be compiling."""
        if trail.doing is None or (trail.doing != LOADING and not self.batch.seating(seed)[trail.who].file):
            return math.inf
        seconds = self.batch.move_seconds
        return seconds if trail.doing == CHOOSING else max(seconds, START_SECONDS)

    def _forfeit(self, seed: int, lost: Lost) -> Result:
        trail = lost.trail
        ending = _signal(lost) or f"exit status {lost.status}"
        where = " in its constructor" if trail.doing == STARTING else ""
        if lost.stalled:
            cause, reason = "stall", f"took more than {counted(f'{lost.stalled:g}', 'second')}{where}."
            if trail.doing == CHOOSING:
                reason += " --move-seconds sets the limit."
        else:
            cause, reason = "crash", f"ended its process with {ending}{where}."
        if trail.doing is None:
            raise WardroomError(f"The process that played seed {seed} ended twice, with {ending}.")
        if trail.doing == LOADING:
            raise WardroomError(f"{trail.who} could not be imported: it {reason}\n{_stack(trail)}".rstrip())
        game = self.batch.start(seed)
        for seat, order in trail.orders:
            game.apply(seat, order)
        return self.batch.result(seed, game, Forfeit(trail.who, cause, reason, _stack(trail)))


def _signal(lost: Lost) -> str | None:
    return next((known.name for known in signal.Signals if known == -lost.status), None)


def _stack(trail: Trail) -> str:
    """The bot's own frames from `faulthandler`, in the order of a traceback."""
    frames = re.findall(r'^  File ".*', trail.last_words, re.MULTILINE)
    own = list(takewhile(lambda frame: str(Path(__file__).parent) not in frame, frames))
    return shortened("\n".join(["Traceback (most recent call last):", *reversed(own)])) if own else ""
