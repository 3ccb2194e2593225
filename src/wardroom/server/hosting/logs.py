"""The log: one line for each event, on standard error, with nothing in it that a player must not see."""

import logging
import time
import traceback
import warnings
from typing import Any

from wardroom.core.errors import FileWarning


class Plain(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s [%(process)d] %(message)s", "%Y-%m-%dT%H:%M:%SZ")

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        line = super().formatMessage(record).rstrip()
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Where each error in the chain arose, and its kind. Its words may quote a token, a seed or a hand."""
        lines: list[str] = []
        errors, seen = [ei[1]], set()
        while errors:
            error = errors.pop()
            if error is None or id(error) in seen:
                continue
            seen.add(id(error))
            lines += [f"  {type(error).__name__}, at:\n", *traceback.format_tb(error.__traceback__)]
            errors += [error.__cause__ or error.__context__, *getattr(error, "exceptions", ())]
        return "".join(lines).rstrip()


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Plain())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    warnings.simplefilter("ignore", FileWarning)  # the player is told, in the answer
