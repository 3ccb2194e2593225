"""One sitting at the terminal, for any game: show it, read a line, give the order, save."""

import os
import re
from collections import Counter
from pathlib import Path

from rich.console import Console, Group

from wardroom import games
from wardroom.cli.terminal import keyboard
from wardroom.cli.terminal.opponents import Opponents
from wardroom.cli.terminal.save_file import SaveFile
from wardroom.cli.terminal.screens.screen import Screen
from wardroom.cli.terminal.story import log_lines, outcome
from wardroom.core import journal, referee
from wardroom.core.errors import WardroomError
from wardroom.core.state import Given
from wardroom.core.text import tidy_order
from wardroom.core.words import all_of
from wardroom.typed.dialect import list_accounts
from wardroom.typed.menus import Menu

LOG_LINES_BELOW = 4
"""Earlier lines of the log go above the drawing, so that a long stretch does not push it off the screen."""

LEAVING = ("quit", "exit")
COMMANDS = """\
An empty line gives the order that the prompt shows. Also:
  help       this page          show   draw the game    legal   all open orders
  save FILE  save from now on   log    the game so far  quit    or Ctrl-D"""


class Sitting:
    def __init__(self, opponents: Opponents, screen: Screen, file: SaveFile | None) -> None:
        self.game = opponents.game
        self.opponents = opponents
        self.screen = screen
        self.file = file
        self.is_saved = file is not None
        self.save_trouble: str | None = None
        self.is_shared = len(opponents.people) > 1
        self.viewer = None if self.is_shared else opponents.people[0]
        """Whose secrets may be on the screen."""
        self.entries_shown: Counter[str | None] = Counter()
        self.last_orders: dict[str, int] = {}
        """Where each person's last order stands in the journal, until what came of it has been shown."""
        self.console = Console(markup=False, emoji=False, highlight=False)

    def run(self) -> None:
        keyboard.prepare()
        try:
            if bots := self.opponents.bots:
                self.console.print(f"{all_of(f'{seat} is the bot {bot}' for seat, bot in bots.items())}.")
            while seat := self.next_person():
                self.show(seat)
                while not self.take(seat):
                    pass
            self.show(self.viewer or self.opponents.people[0])
        except EOFError:
            pass
        finally:
            if self.is_shared and self.viewer and not self.game.over:
                keyboard.wipe(self.console)
            self.console.print(outcome(self.game), style="bold")
            if self.file and self.is_saved:
                self.console.print(f"It is saved in {self.file.path}. --load opens it again.")
            else:
                self.console.print("It is not saved. --save FILE keeps a game.")

    def next_person(self) -> str | None:
        """Lets the bots play, and hands the screen to whoever must decide. None at the end."""
        if self.opponents.waiting:
            self.let_bots_play()
        while self.give_only_answer():
            self.let_bots_play()
        if self.game.over:
            return None
        if self.viewer not in self.game.waiting:
            self.curtain(self.game.waiting[0])
        return self.viewer

    def give_only_answer(self) -> bool:
        """Against bots alone, a question with one answer is not asked. Among people, that would show a hand."""
        if self.is_shared:
            return False
        (person,) = self.opponents.people
        answer = games.only_answer(self.game, self.game.legal(person))
        if answer:
            self.game.apply(person, answer)
        return answer is not None

    def let_bots_play(self) -> None:
        """They may give hundreds of orders in a row, so the game is saved once."""
        try:
            while self.opponents.waiting:
                if self.opponents.will_pause:
                    self.tell(self.news_for(self.viewer))
                for seat, order in self.opponents.answers():
                    self.game.apply(seat, order)
                keyboard.drop_keys_typed_ahead()
        finally:
            self.keep()

    def curtain(self, seat: str) -> None:
        if self.viewer:
            keyboard.wipe(self.console)
        self.viewer = None
        self.tell(self.news_for(None))
        self.console.print(f"Pass the screen to {seat}.", style="bold")
        line = keyboard.read(self.console, f"{seat}, press Enter when only you can see> ")
        if line.strip().lower() in LEAVING:
            raise EOFError
        self.viewer = seat

    def news_for(self, seat: str | None) -> list[str]:
        entries = self.game.log(seat, self.entries_shown[seat])
        self.entries_shown[seat] += len(entries)
        return log_lines(self.game, entries)

    def tell(self, lines: list[str]) -> None:
        for line in lines:
            self.console.print(line)

    def show(self, seat: str) -> None:
        lines = self.news_for(seat)
        self.tell([*lines[:-LOG_LINES_BELOW], ""])
        drawing = self.screen.draw(self.game.view(seat), self.console.options.ascii_only)
        self.console.print(Group(drawing), crop=False)  # in a group, a text keeps its own way of wrapping
        self.tell(lines[-LOG_LINES_BELOW:])
        if self.save_trouble:
            self.warn(self.save_trouble)
        if undone := self.left_undone(seat):
            self.warn(f"Your orders stopped before `{undone}`. {self.refusal_of(seat, undone)}".strip())

    def take(self, seat: str) -> bool:
        """Ask once, and do what the line says. True if it gave an order."""
        view, legal = self.game.view(seat), self.game.legal(seat)
        default, menu = self.screen.default(view), self.screen.menu(view, legal)
        self.console.print(view["question"]["prompt"], style="bold")
        self.console.print(f"{self.screen.hint(view, legal)} `help` says more.")
        line = keyboard.read(self.console, f"{referee.written_moment(self.game)} {seat} [{default}]> ")
        text = tidy_order(line)
        try:
            match text.lower().split():
                case [] if line.strip():
                    pass  # a comment
                case ["help" | "?"]:
                    self.console.print(
                        f"\n{self.screen.help(view)}\n\n{COMMANDS}\n{list_accounts(self.screen)}\n"
                    )
                case [word, *more] if (account := self.screen.accounts.get(word)) and account.takes(more):
                    self.tell(account.lines(view, more))
                case ["show"]:
                    self.show(seat)
                case ["legal"]:
                    self.console.print("; ".join(legal))
                case ["log"]:
                    self.tell(log_lines(self.game, self.game.log(seat)))
                case ["undo"]:
                    raise WardroomError("There is no undo in the terminal. The browser has one.")
                case ["save", *_]:
                    self.save_as(re.split("(?i)save", line, maxsplit=1)[-1].strip())
                case [word] if word in LEAVING:
                    raise EOFError
                case words if menu and menu.choices and "".join(words).isdigit():
                    return self.give(seat, self.follow(menu.pick(words)))
                case _:
                    return self.give(seat, self.screen.order_for(text, view) if text else default)
        except WardroomError as error:
            self.warn(str(error))
        return False

    def follow(self, picked: str | Menu) -> str | None:
        """Goes down the menus to an order. An empty line leaves them."""
        while isinstance(picked, Menu):
            self.console.print(picked.title, style="bold")
            self.tell(picked.lines())
            words = tidy_order(keyboard.read(self.console, "number [back]> ")).lower().split()
            if words in ([], ["back"]):
                return None
            if words[0] in LEAVING:
                raise EOFError
            try:
                picked = picked.pick(words)
            except WardroomError as error:
                self.warn(str(error))
        return picked

    def give(self, seat: str, order: str | None) -> bool:
        if order is None:
            return False
        start = journal.mark(self.game)
        self.game.apply(seat, order)
        self.last_orders[seat] = start
        self.keep()
        return True

    def left_undone(self, seat: str) -> str | None:
        """The first step that the seat's last plan did not reach, if that plan has ended."""
        if seat not in self.last_orders or self.game.over:
            return None
        since = referee.journal_of(self.game)[self.last_orders.pop(seat) :]
        given = [entry for entry in since if isinstance(entry, Given)]
        plan = given[0]
        if referee.has_plan(self.game, plan.unit, plan.order.verb):
            return None
        return self.screen.left_undone([entry.order for entry in given if entry.unit == plan.unit])

    def keep(self) -> None:
        self.is_saved = False
        self.save_trouble = self.save()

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
        self.save_trouble = None
        self.console.print(f"Saved in {path}, and again after every order.")

    def save(self) -> str | None:
        """Write the save file. Returns what went wrong, if anything did: the game goes on either way."""
        if self.file:
            try:
                self.file.write(self.opponents.record())
            except (OSError, WardroomError) as error:
                reason = f"{error.strerror}." if isinstance(error, OSError) else error
                return f"Not saved in {self.file.path}: {reason} `save FILE` saves elsewhere."
            self.is_saved = True
        return None

    def warn(self, message: str) -> None:
        self.console.print(f"! {message}", style="yellow")
