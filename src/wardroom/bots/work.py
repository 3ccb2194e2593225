"""Long tasks that leave it to their caller where and when the thinking is done."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from wardroom.bots.advice import Stop

T = TypeVar("T")
Job = Callable[[Stop], T]
"""A piece of thinking that can be pickled and sent to another process."""


class Progress(NamedTuple):
    share: float


Work = Generator[Job[Any] | Progress, Any, T]
"""A long task. It yields jobs and is sent their results."""
