"""Who is asking at a table, and what is stored of its people outside its entries."""

from typing import NamedTuple


class Presence(NamedTuple):
    length: int  # of the table's history
    player: str | None  # whose token it is, unless a seat's
    held: dict[str, str | None]  # the token's seats in the order of play, each with its player
    names: dict[str, str | None]  # by seat
    programs: set[str]  # the seats whose players are bots that play over HTTP
    seen: dict[str, int]
    chat: int
    ranked: bool  # as stored, so false for a daily try that ended late
