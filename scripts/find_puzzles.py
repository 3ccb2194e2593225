"""Finds puzzles in the bots' games, and writes a file for each idea: python scripts/find_puzzles.py OUT [IDEA...]

Each puzzle's title and hint are drafts, to be reworded before it is copied to `src/wardroom/lessons/data/puzzles/`.
"""

import argparse
import json
import random
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from puzzle_finding import battles, rinks

FINDERS = dict.fromkeys(rinks.WANTED, rinks.find) | dict.fromkeys(battles.WANTED, battles.find)


def written(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{name} = {written(item)}' for name, item in value.items())} }}"
    if isinstance(value, list) and value and isinstance(value[0], Mapping):
        return "[\n" + "".join(f"  {written(item)},\n" for item in value) + "]"
    if isinstance(value, str) and "\n" in value:
        return f'"""\n{value}"""'
    return json.dumps(value, ensure_ascii=False)


def as_toml(puzzle: Mapping[str, Any]) -> str:
    return "[[puzzles]]\n" + "".join(f"{name} = {written(value)}\n" for name, value in puzzle.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("ideas", nargs="*", default=list(FINDERS))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for idea in arguments.ideas:
        found = FINDERS[idea](idea, random.Random(f"{arguments.seed} {idea}"))
        graded = enumerate(sorted(found, key=lambda puzzle: puzzle["grade"]), 1)
        tables = [as_toml({"id": f"{idea}-{number}", **puzzle}) for number, puzzle in graded]
        (arguments.out / f"{idea}.toml").write_text("\n".join(tables), encoding="utf-8")
        print(f"{idea}: {len(tables)} puzzles", flush=True)


if __name__ == "__main__":
    main()
