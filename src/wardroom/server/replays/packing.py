"""A replay as compressed pieces of its JSON, so that the server never holds a long one whole."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

FRAMES_IN_A_PIECE, ENTRIES_IN_A_PIECE, PIECES_IN_A_PAGE = 32, 250, 20
FRAMES_IN_A_PAGE = FRAMES_IN_A_PIECE * PIECES_IN_A_PAGE


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), check_circular=False).encode()


def piece_of(items: Sequence[bytes]) -> bytes:
    return zlib.compress(b",".join(items), 1)


class Told(NamedTuple):
    """All of a replay but its frames."""

    about: Mapping[str, Any]
    """Its `view`, its `outcome` and any other small fields."""
    log: list[bytes]

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "Told":
        entries = list(map(as_json, fields["log"]))
        starts = range(0, len(entries), ENTRIES_IN_A_PIECE)
        log = [piece_of(entries[start : start + ENTRIES_IN_A_PIECE]) for start in starts]
        return cls({name: value for name, value in fields.items() if name != "log"}, log)


class Packed(NamedTuple):
    told: Told
    frames: list[bytes]
    as_changes: bool

    @property
    def pages(self) -> int:
        return ceil(max(1, len(self.frames), len(self.told.log)) / PIECES_IN_A_PAGE)

    def written(self, page: int | None, **more: object) -> Iterator[bytes]:
        """The JSON of one page, or with None of them all. Past the last page the lists are empty."""
        part = slice(None) if page is None else slice(page * PIECES_IN_A_PAGE, (page + 1) * PIECES_IN_A_PAGE)
        about = {**self.told.about, **more}
        if self.as_changes:
            about["pages"] = 1 if page is None else self.pages
        yield as_json(about).removesuffix(b"}")
        yield from _list("changes" if self.as_changes else "frames", self.frames[part])
        yield from _list("log", self.told.log[part])
        yield b"}"


def _list(name: str, pieces: Sequence[bytes]) -> Iterator[bytes]:
    yield f',"{name}":['.encode()
    for place, piece in enumerate(pieces):
        yield (b"," if place else b"") + zlib.decompress(piece)
    yield b"]"
