"""A file that one game is saved to, again and again."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from wardroom.cli.terminal.console import read_game_file
from wardroom.core.errors import WardroomError


@dataclass
class SaveFile:
    path: Path
    known: bytes = b""
    """What this game was loaded from or last saved as. A file that holds anything else is left alone."""

    def write(self, record: str) -> None:
        """Replace the file in one step, so that an interruption never leaves half a record."""
        path = Path(os.path.realpath(self.path))
        if path.exists() and not (path.is_file() and read_game_file(path) in (b"", self.known)):
            raise WardroomError(
                "It exists and holds something else. Choose another name, or name it with --load too to go on with it."
            )
        data = record.encode()
        draft = path.with_name(f".wardroom-{os.urandom(8).hex()}")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        self.known = data
