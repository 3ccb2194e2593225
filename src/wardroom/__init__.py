"""Wardroom: fan-made tabletop wargames, refereed by the computer.

The names in `__all__` are the public interface, and docs/build/python.md describes them.
"""

from wardroom.core.errors import IllegalOrder, MalformedOrder, RecordError, WardroomError
from wardroom.core.game import Game
from wardroom.games import imagine, load, new

__all__ = ["Game", "IllegalOrder", "MalformedOrder", "RecordError", "WardroomError", "imagine", "load", "new"]
