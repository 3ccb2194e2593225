"""Saving a drawing."""

from pathlib import Path

from wardroom.cli.terminal.console import read_game_file, refusing
from wardroom.cli.terminal.save_file import SaveFile
from wardroom.core.errors import WardroomError


def save_picture(path: Path, svg: str) -> None:
    """Write an SVG file. It may replace an earlier drawing, but never any other file."""
    with refusing(path):
        known = read_game_file(path) if path.is_file() else b""
        if path.is_dir() or (known and not known.startswith(b"<svg xmlns")):
            raise WardroomError("It exists and is not one of Wardroom's drawings. Choose another name.")
        SaveFile(path, known).write(svg)
