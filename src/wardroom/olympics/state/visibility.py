"""Who may see a field, said where the field is declared. A field with no such mark is in no view."""

from collections.abc import Iterator
from dataclasses import fields
from enum import Enum, auto
from functools import cache
from typing import Annotated, TypeVar, get_args

T = TypeVar("T")


class Mark(Enum):
    PUBLIC = auto()
    OWNERS = auto()
    PART = auto()


Public = Annotated[T, Mark.PUBLIC]
"""Every seat and spectator sees it."""
Owners = Annotated[T, Mark.OWNERS]
"""Only the seat that owns the piece sees it."""
Part = Annotated[T, Mark.PART]
"""A dataclass whose own fields carry the marks. A view lists them as if they were the whole piece's."""


@cache
def names_marked(kind: type, mark: Mark) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if mark in getattr(field.type, "__metadata__", ()))


def marked(piece: object, mark: Mark) -> Iterator[tuple[object, tuple[str, ...]]]:
    """The piece and each of its parts, with the names of its fields that carry the mark."""
    kind: type = type(piece)
    yield piece, names_marked(kind, mark)
    for name in names_marked(kind, Mark.PART):
        yield from marked(getattr(piece, name), mark)


@cache
def paths_marked(kind: type, mark: Mark) -> dict[str, str]:
    """The same fields as `marked` gives, each with its dotted path from the piece."""
    paths = {name: name for name in names_marked(kind, mark)}
    for field in fields(kind):
        if field.name in names_marked(kind, Mark.PART):
            part, *_ = get_args(field.type)
            paths |= {name: f"{field.name}.{path}" for name, path in paths_marked(part, mark).items()}
    return paths
