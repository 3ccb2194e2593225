"""A table's seed: drawn in secret, promised by its hash, and stirred by the players."""

import secrets

from wardroom.core.provenance import mixed, promise

__all__ = ["draw", "mixed", "promise"]


def draw() -> int:
    return secrets.randbits(256)
