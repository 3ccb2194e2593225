"""Who holds each seat, who is ready and who has left. Undo does not change it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wardroom.tables.model.entry import Entry


class Takeback(NamedTuple):
    number: int
    seat: str
    undoes: int
    waiting: list[str]  # the seats that have yet to accept


class Reading(NamedTuple):
    """The clocks at the last public entry."""

    at: float  # uptime
    left: Mapping[str, float]
    undone: Mapping[str, int]  # how many of each seat's next orders have had their extra time already


@dataclass(frozen=True, slots=True)
class Roster:
    owners: Mapping[str, str] = field(default_factory=dict)  # players by seat, at an online table
    ready: Mapping[str, str] = field(default_factory=dict)  # contributions by seat
    bots: Mapping[str, str] = field(default_factory=dict)  # those seated since the table was made
    left: Mapping[str, str] = field(default_factory=dict)  # why players went: left, time or silence
    started: bool = False
    cancelled: bool = False
    takeback: Takeback | None = None
    asked: tuple[str, ...] = ()  # the seats that have asked for a take-back since play last moved
    settled: tuple[int, bool] | None = None  # the last take-back's number, and whether it was granted
    rematch: str | None = None
    clocks: Reading | None = None

    def after(self, entry: Entry) -> Roster:
        """The roster after the entry. The keys of its details are in databases, so never rename one."""
        details, seat = entry.details or {}, entry.seat or ""
        new: dict[str, Any] = {}
        if self.asked and entry.public and entry.kind in ("order", "undo", "bot"):
            new |= {"takeback": None, "asked": ()}
        if "owners" in details:  # None empties a seat
            owners = {name: player for name, player in {**self.owners, **details["owners"]}.items() if player}
            new |= {
                "owners": owners,
                "ready": {name: self.ready[name] for name in owners if name in self.ready},
            }
        if "ready" in details:
            new["ready"] = {**self.ready, **details["ready"]}
        if "bot" in details:
            new["bots"] = {**self.bots, seat: details["bot"]}
        if "left" in details:
            new["left"] = {**self.left, seat: details["left"]}
        if "start" in details:
            new["started"] = True
        if entry.kind == "cancel":
            new["cancelled"] = True
        if "takeback" in details:
            request = Takeback(**details["takeback"])
            new |= {"takeback": request, "asked": (*self.asked, request.seat)}
        if "settled" in details:
            new |= {"takeback": None, "settled": tuple(details["settled"])}
        if "rematch" in details:
            new["rematch"] = details["rematch"]
        if "clocks" in details:
            new["clocks"] = Reading(**details["clocks"])
        return replace(self, **new) if new else self
