"""Libraries that only an extra of the package installs."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from wardroom.core.errors import WardroomError


class MissingExtra(WardroomError, ImportError):
    """A feature is wanted whose library is not installed."""


def check(library: str, *, extra: str, purpose: str) -> None:
    """Refuse if the library is missing, without taking the time to import it."""
    if find_spec(library) is None:
        raise MissingExtra(
            f"{purpose} needs the library {library}. Install Wardroom with its `{extra}` extra: "
            f"in the checkout, pip install '.[{extra}]'"
        )


def need(library: str, *, extra: str, purpose: str) -> Any:
    check(library, extra=extra, purpose=purpose)
    return import_module(library)
