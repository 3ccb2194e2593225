"""Compiling with Numba, and keeping the result on disk."""

import hashlib
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import cgutils
from numba.extending import intrinsic

from wardroom.bots.olympics.coach.kernel import figures

F = TypeVar("F", bound=Callable[..., Any])
HERE = Path(__file__).parent


@cache
def _cache_folder() -> Path | None:
    """Numba notices a change only in a function's own file, so each version of the kernel gets a folder."""
    digest = hashlib.sha256(repr([getattr(figures, name) for name in figures.__all__]).encode())
    for path in sorted(HERE.glob("*.py")):
        digest.update(path.read_bytes())
    chosen: str = numba.config.CACHE_DIR  # type: ignore[attr-defined]
    for place in (chosen, HERE / "__pycache__", platformdirs.user_cache_dir("wardroom", appauthor=False)):
        folder = Path(place, digest.hexdigest()[:16])
        if place and _is_writable(folder):
            return folder
    return None


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def compiled(function: F) -> F:
    """Where nothing can be written, each process compiles afresh."""
    config: Any = numba.config
    folder = _cache_folder()
    decorate = numba.njit(cache=folder is not None, nogil=True, error_model="numpy", forceinline=True)
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        return cast(F, decorate(function))
    finally:
        config.CACHE_DIR = usual


def _copy_record(_: Any, source: Any, target: Any) -> tuple[Any, Callable[..., None]]:
    """Assigning a record moves it byte by byte, which would take much of the search's time."""

    def write(context: Any, builder: Any, _: Any, pointers: Any) -> None:
        cgutils.raw_memcpy(builder, pointers[1], pointers[0], cgutils.intp_t(source.size), 1)  # type: ignore[no-untyped-call]

    return numba.void(source, target), write


copy_record: Any = intrinsic(_copy_record)
