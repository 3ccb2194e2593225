"""The folder that `--out` names: a record for each game, and a ledger from which the batch resumes.

The ledger's first line says which batch it is, and each other line is one game's row. A row is written before
its record, and a game counts as played when both are there. So a kill at any point loses only unfinished games.
"""

import json
import sys
from pathlib import Path
from typing import Any

from wardroom.bots.simulation.batch import Batch, Result
from wardroom.cli.terminal.console import read_game_file
from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.core.words import all_of

LEDGER = "batch.jsonl"
FORMAT = 1
_ELSEWHERE = "Choose another directory for --out."
_FIELDS = {"seed": int, "scores": dict, "winners": list, "points": list, "bots": dict, "turns": int}


class Folder:
    def __init__(self, path: Path, batch: Batch) -> None:
        self._path, self._game = path, batch.game
        self._heading: Json = {"format": FORMAT, "batch": batch.identity()}
        path.mkdir(parents=True, exist_ok=True)
        self._ledger = (path / LEDGER).open("a+b")
        try:
            self._lock()
            self._rows = self._read()
        except BaseException:
            self._ledger.close()
            raise

    def close(self) -> None:
        self._ledger.close()

    def record_of(self, seed: int) -> Path:
        return self._path / f"{self._game}-{seed}.game"

    def played(self, seeds: range) -> dict[int, Json]:
        return {seed: row for seed, row in self._rows.items() if seed in seeds and self._has_record(seed)}

    def keep(self, result: Result) -> Path:
        """Another game's record is never overwritten."""
        assert result.record is not None, "a batch with a folder keeps its records"
        path, data = self.record_of(result.row["seed"]), result.record.encode()
        if path.exists() and not (path.is_file() and read_game_file(path) in (b"", data)):
            raise WardroomError(f"{path.name} exists and holds another game. {_ELSEWHERE}")
        # The heading waits for the first game, so that a bot which fails to load lays no claim to the folder.
        lines = [result.row] if self._ledger.tell() else [self._heading, result.row]
        self._ledger.write("".join(f"{json.dumps(line)}\n" for line in lines).encode())
        self._ledger.flush()
        draft = self._path / ".wardroom-draft"
        draft.write_bytes(data)
        draft.replace(path)
        return path

    def _has_record(self, seed: int) -> bool:
        path = self.record_of(seed)
        return path.is_file() and path.stat().st_size > 0

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._ledger, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise WardroomError(f"Another batch is being played into it now. {_ELSEWHERE}") from None

    def _read(self) -> dict[int, Json]:
        """A line that was cut short or spoilt is dropped, and its game played again."""
        self._ledger.seek(0)
        first = self._ledger.readline()
        if not first.endswith(b"\n") and json.dumps(self._heading).encode().startswith(first):
            self._ledger.truncate(self._ledger.seek(0))
            return {}
        self._check(_parsed(first))
        rows, line = {}, first
        for line in self._ledger:
            row = _parsed(line)
            if "forfeit" in row and all(isinstance(row.get(name), kind) for name, kind in _FIELDS.items()):
                rows[row["seed"]] = row
        if not line.endswith(b"\n"):
            self._ledger.write(b"\n")
        return rows

    def _check(self, heading: Json) -> None:
        theirs, ours = heading.get("batch"), self._heading["batch"]
        if heading.get("format") != FORMAT or not isinstance(theirs, dict):
            raise WardroomError(f"Its {LEDGER} is not a ledger that this version can read. {_ELSEWHERE}")
        if changed := [name for name in ours if theirs.get(name) != ours[name]]:
            raise WardroomError(
                f"It holds a different batch, which differs in its {all_of(changed)}. "
                f"Repeat that batch's command to resume it. {_ELSEWHERE}"
            )


def rules_in(path: Path, game: str) -> str | None:
    """The version of the rules under which a batch of this game was begun in the folder, if one was."""
    if not (path / LEDGER).is_file():
        return None
    with (path / LEDGER).open("rb") as ledger:
        heading = _parsed(ledger.readline())
    match heading:
        case {"batch": {"game": name, "settings": [_, _, str(rules_line), *_]}} if name == game:
            return rules_line.removeprefix("rules: ")
    return None


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
