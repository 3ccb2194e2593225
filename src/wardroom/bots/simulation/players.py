"""The bots that a batch names: built in, or a class in a file."""

import inspect
import linecache
import logging
import sys
import traceback
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any

from wardroom import bots
from wardroom.bots.bot import Bot
from wardroom.core.errors import WardroomError
from wardroom.core.words import all_of, one_of, quoted
from wardroom.decoding import decode

logger = logging.getLogger(__name__)

MAX_SOURCE_BYTES = 1_000_000
MAX_TRACEBACK_CHARS = 8_000


@dataclass(frozen=True)
class BotFile:
    """It carries its source, so that every worker plays the same bot whatever happens to the file."""

    path: str
    source: str
    class_name: str

    @property
    def digest(self) -> str:
        return sha256(self.source.encode()).hexdigest()

    def load(self) -> Any:
        """Run the source as a module, and give the class. Only a child process does this."""
        name = f"wardroom_bot_{sha256(ascii(self.path).encode()).hexdigest()[:12]}"
        if name not in sys.modules:
            module = sys.modules[name] = ModuleType(name)
            module.__file__ = self.path
            sys.path.append(str(Path(self.path).parent))
            linecache.cache[self.path] = (
                len(self.source),
                None,
                self.source.splitlines(keepends=True),
                self.path,
            )
            try:
                exec(compile(self.source, self.path, "exec"), vars(module))
            except BaseException as error:
                raise WardroomError(f"{self.path} could not be imported.\n{own_traceback(error)}") from None
        members = vars(sys.modules[name])
        found = members.get(self.class_name)
        if not isinstance(found, type):
            others = [key for key, member in members.items() if isinstance(member, type) and _is_bot(member)]
            hint = f"It has {all_of(others)}." if others else "It has no class with a method `choose`."
            raise WardroomError(f"{self.path} has no class {self.class_name}. {hint}")
        if not _is_bot(found):
            raise WardroomError(f"{self.class_name} in {self.path} has no method `choose(view, legal)`.")
        return found


@dataclass(frozen=True)
class Player:
    name: str
    file: BotFile | None = None


def _is_bot(kind: type) -> bool:
    return callable(getattr(kind, "choose", None))


def make_own(kind: Any, **offered: object) -> Bot:
    """An instance, given those of the offered arguments that its constructor names."""
    try:
        wanted = set(inspect.signature(kind).parameters)
    except ValueError:  # a subclass of a built-in type
        wanted = set()
    bot: Bot = kind(
        **{name: value for name, value in offered.items() if name in wanted and value is not None}
    )
    return bot


def own_traceback(error: BaseException) -> str:
    """Without the frames of this package, through which the bot was called."""
    frames = error.__traceback__
    while frames and Path(frames.tb_frame.f_code.co_filename).parent == Path(__file__).parent:
        frames = frames.tb_next
    return shortened("".join(traceback.format_exception(type(error), error, frames)).rstrip())


def shortened(text: str) -> str:
    half = MAX_TRACEBACK_CHARS // 2
    return text if len(text) <= MAX_TRACEBACK_CHARS else f"{text[:half]}\n...\n{text[-half:]}"


def split_names(flag: str) -> list[str]:
    """Commas part bots. So do spaces, except in a path."""
    names = []
    for part in flag.split(","):
        names += [part.strip()] if _names_a_file(part) else part.split()
    return names


def _names_a_file(name: str) -> bool:
    return any(mark in name for mark in ":/\\.")


def read_player(game: str, name: str) -> Player:
    if _names_a_file(name):
        return Player(name, _read_file(name))
    if name.lower() not in bots.names(game):
        raise WardroomError(
            f"There is no bot called {quoted(name)} for {game}. "
            f"Choose {one_of(bots.names(game))}, or name your own as my_bot.py:MyBot."
        )
    return Player(name.lower())


def _read_file(name: str) -> BotFile:
    written, _, class_name = (part.strip(" \"'") for part in name.rpartition(":"))
    if not written or not class_name.isidentifier():
        raise WardroomError(f"{quoted(name)} names no class. Write FILE:CLASS, such as my_bot.py:MyBot.")
    try:
        spellings = [Path(spelling).expanduser() for spelling in (written, written.replace("\\", "/"))]
        path = next((spelling for spelling in spellings if spelling.is_file()), None)
        if path is None:
            raise WardroomError(f"There is no file {written}, for the bot {class_name}.")
        with path.open("rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except (OSError, RuntimeError) as error:
        raise WardroomError(f"{written} cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(data) > MAX_SOURCE_BYTES:
        raise WardroomError(f"{written} is too large for a bot. The limit is {MAX_SOURCE_BYTES:,} bytes.")
    text, warnings = decode(data)
    for warning in warnings:
        logger.warning("%s: %s", written, warning)
    return BotFile(str(path.resolve()), text, class_name)
