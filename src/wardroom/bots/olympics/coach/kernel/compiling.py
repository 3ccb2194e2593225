"""Compiling with Numba, and keeping the result on disk."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import cgutils
from numba.extending import intrinsic

from wardroom.bots.olympics.coach.kernel import figures

F = TypeVar("F", bound=Callable[..., Any])


@cache
def _cache_folder() -> str:
    """Numba notices a change only in a function's own file, so each version of the kernel gets a folder."""
    here = Path(__file__).parent
    digest = hashlib.sha256(repr([getattr(figures, name) for name in figures.__all__]).encode())
    for path in sorted(here.glob("*.py")):
        digest.update(path.read_bytes())
    return str(Path(numba.config.CACHE_DIR or here / "__pycache__") / digest.hexdigest()[:16])  # type: ignore[attr-defined]


def compiled(function: F) -> F:
    """Where the folder cannot be written, Numba falls back on the user's cache."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, _cache_folder()
    try:
        return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy", forceinline=True)(function))
    finally:
        config.CACHE_DIR = usual


def _copy_record(_: Any, source: Any, target: Any) -> tuple[Any, Callable[..., None]]:
    """Assigning a record moves it byte by byte, which would take much of the search's time."""

    def write(context: Any, builder: Any, _: Any, pointers: Any) -> None:
        cgutils.raw_memcpy(builder, pointers[1], pointers[0], cgutils.intp_t(source.size), 1)  # type: ignore[no-untyped-call]

    return numba.void(source, target), write


copy_record: Any = intrinsic(_copy_record)
