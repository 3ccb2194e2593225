"""A table's seed: drawn in secret, promised by its hash, and stirred by the players.

Stored tables depend on these formulas, and docs/http.md states them. They cannot change.
"""

import hashlib
import secrets
from collections.abc import Iterable


def draw() -> int:
    return secrets.randbits(256)


def promise(seed: int) -> str:
    """The hash that is shown from the start."""
    return _sha256(str(seed))


def mixed(seed: int, contributions: Iterable[str]) -> int:
    """The seed that the dice use."""
    for contribution in contributions:
        seed = int(_sha256(f"{seed} {contribution}"), 16)
    return seed


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
