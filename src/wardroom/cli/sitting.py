"""One sitting at the terminal, for any game: show it, read a line, give the order, save."""

import io
import os
import re
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from wardroom.cli.save_file import SaveFile
from wardroom.cli.screens.screen import Screen
from wardroom.cli.story import log_lines, outcome
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.state import Given
from wardroom.core.text import tidy
from wardroom.core.words import quoted

LOG_LINES_BELOW = 4
"""Earlier lines of the log go above the drawing, so that a long stretch does not push it off the screen."""

COMMANDS = """\
An empty line gives the order that the prompt shows. Also:
  help       this page          show   draw the game again     legal   every order open to you now
  save FILE  save from now on   log    the whole game so far   quit    leave (or Ctrl-D)"""


class Sitting:
    def __init__(self, game: Game, screen: Screen, file: SaveFile | None) -> None:
        self.game = game
        self.screen = screen
        self.file = file
        self.is_saved = file is not None
        self.entries_shown: Counter[str | None] = Counter()
        self.console = Console(markup=False, emoji=False, highlight=False)

    def run(self) -> None:
        _prepare_terminal()
        try:
            self.show()
            while not self.game.over:
                self.take(self.game.waiting[0])
        except EOFError:
            pass
        finally:
            self.console.print(outcome(self.game), style="bold")
            if self.file and self.is_saved:
                self.console.print(f"It is saved in {self.file.path}. --load opens it again.")
            else:
                self.console.print("It is not saved. --save FILE keeps a game.")

    def show(self) -> None:
        seat = (self.game.waiting or self.game.seats)[0]
        entries = self.game.log(seat, self.entries_shown[seat])
        self.entries_shown[seat] += len(entries)
        lines = log_lines(self.game, entries)
        self.console.print(*lines[:-LOG_LINES_BELOW], sep="\n")
        self.console.print(
            self.screen.draw(self.game.view(seat), self.console.options.ascii_only), soft_wrap=True
        )
        for line in lines[-LOG_LINES_BELOW:]:
            self.console.print(line)

    def take(self, seat: str) -> None:
        """Ask once, and do what the line says."""
        view = self.game.view(seat)
        default = self.screen.default(view)
        self.console.print(view["question"]["prompt"], style="bold")
        self.console.print(f"{self.screen.hint(view, self.game.legal(seat))} `help` says more.")
        line = self.read(f"{self.game._moment()} {seat} [{default}]> ")
        text = tidy(line)
        try:
            match text.lower().split():
                case [] if line.strip():
                    pass  # a comment
                case ["help" | "?"]:
                    self.console.print(f"\n{self.screen.help(view)}\n\n{COMMANDS}\n")
                case ["show"]:
                    self.show()
                case ["legal"]:
                    self.console.print("; ".join(self.game.legal(seat)))
                case ["log"]:
                    self.console.print(*log_lines(self.game, self.game.log(seat)), sep="\n")
                case ["save", *_]:
                    self.save_as(re.split("(?i)save", line, maxsplit=1)[-1].strip())
                case ["quit" | "exit"]:
                    raise EOFError
                case _:
                    self.give(seat, self.screen.order_for(text, view) if text else default)
        except WardroomError as error:
            self.warn(str(error))

    def read(self, prompt: str) -> str:
        try:
            if sys.stdin.isatty():
                return input(prompt)
            line = rest = sys.stdin.readline(MAX_ORDER_CHARS + 2)
            while rest and not rest.endswith("\n"):
                rest = sys.stdin.readline(MAX_ORDER_CHARS)
            if not line:
                raise EOFError
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            raise
        self.console.print(prompt + quoted(line.strip())[1:-1])
        return line

    def give(self, seat: str, order: str) -> None:
        journal = self.game._state.journal
        start = len(journal)
        self.game.apply(seat, order)
        self.is_saved = False
        given = [each.order for each in journal[start:] if isinstance(each, Given)]
        trouble = self.save()
        self.show()
        if trouble:
            self.warn(trouble)
        if undone := self.screen.left_undone(given):
            self.warn(f"Your orders stopped before `{undone}`. {self.refusal_of(seat, undone)}".strip())

    def refusal_of(self, seat: str, order: str) -> str:
        """Why the open question would refuse this order, if it is of the kind that answers it."""
        try:
            if self.screen.order_for(order, self.game.view(seat)) == order:
                self.game.copy().apply(seat, order)
        except WardroomError as error:
            return str(error)
        return ""

    def save_as(self, name: str) -> None:
        if not name or not name.isprintable():
            raise WardroomError("Name a file, such as `save run.game`.")
        path, earlier = Path(os.path.expanduser(name)), self.file  # noqa: PTH111 (this one never raises)
        if earlier is None or earlier.path != path:
            self.file = SaveFile(path)
        if trouble := self.save():
            self.file = earlier
            raise WardroomError(trouble)
        self.console.print(f"Saved in {path}, and again after every order.")

    def save(self) -> str | None:
        """What went wrong, if anything did. The game goes on either way."""
        if self.file:
            try:
                self.file.write(self.game.record())
            except (OSError, WardroomError) as error:
                reason = f"{error.strerror}." if isinstance(error, OSError) else error
                return f"Not saved in {self.file.path}: {reason} `save FILE` saves elsewhere."
            self.is_saved = True
        return None

    def warn(self, message: str) -> None:
        self.console.print(f"! {message}", style="yellow")


def _prepare_terminal() -> None:
    """No letter may stop a game, and where Python has line editing, the arrow keys work."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401
