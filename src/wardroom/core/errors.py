"""Every way in which the library refuses its input."""

from collections.abc import Iterator
from contextlib import contextmanager


class WardroomError(ValueError):
    """A refusal in plain words. `rule` is the number of the rule behind it, if there is one."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class MalformedOrder(WardroomError):
    """Text that is not an order of this game."""


class UnknownOrder(MalformedOrder):
    """Text that does not even begin like one."""


class IllegalOrder(WardroomError):
    """An order that the rules do not allow here and now."""


class RecordError(WardroomError):
    """A record that cannot be played. `line` counts from 1, and is None if no one line is at fault."""

    def __init__(self, message: str, rule: str | None = None, line: int | None = None) -> None:
        super().__init__(message if line is None else f"line {line}: {message}", rule)
        self.line = line


class FileWarning(UserWarning):
    """A file was read, but perhaps not as its author meant. The commands and the page say so in their own way."""


def at_line(line: int | None, error: WardroomError) -> WardroomError:
    """The same refusal, placed on a line of a record unless it has a place already."""
    if line is None or isinstance(error, RecordError):
        return error
    return RecordError(str(error), error.rule, line)


@contextmanager
def citing(rule: str | None) -> Iterator[None]:
    """Give this rule to any refusal that has none."""
    try:
        yield
    except WardroomError as error:
        error.rule = error.rule or rule
        raise


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Place any refusal on this line."""
    try:
        yield
    except WardroomError as error:
        raise at_line(line, error) from None
