"""Who holds each seat, who is ready and who has left. Undo does not change it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from wardroom.core.referee import LogPlace
from wardroom.tables.model.entry import Entry

Going = Literal["left", "time", "silence"]


class Takeback(NamedTuple):
    number: int
    seat: str
    undoes: int
    waiting: list[str]  # the seats that have yet to accept


class Refusal(NamedTuple):
    """A take-back that was not allowed."""

    seat: str  # who asked
    by: str


class Reading(NamedTuple):
    """The clocks at the last public entry."""

    at: float  # uptime
    left: Mapping[str, float]
    undone: Mapping[str, int]  # how many of each seat's next orders have had their extra time already


@dataclass(frozen=True, slots=True)
class Roster:
    owners: Mapping[str, str] = field(default_factory=dict)  # players by seat, at an online table
    ready: Mapping[str, str] = field(default_factory=dict)  # contributions by seat
    choices: Mapping[str, list[str]] = field(default_factory=dict)  # of ready seats, the earliest first
    heading: str | None = None  # the record's settings with those choices, from the start on
    invitation: str | None = None  # the hash of the one that is good for any empty seat
    bots: Mapping[str, str] = field(default_factory=dict)  # those seated since the table was made
    moved: frozenset[str] = frozenset()  # the seats that have given an order that all could see
    left: Mapping[str, Going] = field(default_factory=dict)  # why each seat's player went
    taken_over_at: Mapping[str, LogPlace] = field(
        default_factory=dict
    )  # where the log tells of each stand-in
    last: tuple[str, ...] = ()  # the seats whose players went only after all the others had gone
    started: bool = False
    cancelled: bool = False  # before the start
    cancelled_by: str | None = None  # the seat that withdrew or declined a rematch
    called_off: bool = False  # after the start, so that the game is over with no result
    takeback: Takeback | None = None
    asked: tuple[str, ...] = ()  # the seats that have asked for a take-back since play last moved
    settled: tuple[int, bool] | None = None  # the last take-back's number, and whether it was granted
    refused: Refusal | None = None  # the last take-back, if it was refused and play has not moved since
    rematch: str | None = None  # the id of the last that was offered
    clocks: Reading | None = None

    def after(self, entry: Entry) -> Roster:
        """The roster after the entry. The keys of its details are in databases, so never rename one."""
        details, seat = entry.details or {}, entry.seat or ""
        seats = details.get("together", [seat])  # several, if their clocks ran out at once
        new: dict[str, Any] = {}
        if self.asked and entry.public and entry.kind in ("order", "undo", "bot"):
            new |= {"takeback": None, "asked": (), "refused": None}
        if entry.public and entry.kind == "order" and seat not in self.moved:
            new["moved"] = self.moved | {seat}
        if "owners" in details:  # None empties a seat
            owners = {name: player for name, player in {**self.owners, **details["owners"]}.items() if player}
            new |= {
                "owners": owners,
                "ready": {name: self.ready[name] for name in owners if name in self.ready},
                "choices": {name: choice for name, choice in self.choices.items() if name in owners},
            }
        if "ready" in details:
            new["ready"] = {**self.ready, **details["ready"]}
        if "choices" in details:  # a seat that chooses again goes to the back
            others = {name: choice for name, choice in self.choices.items() if name not in details["choices"]}
            new["choices"] = others | details["choices"]
        if "heading" in details:
            new["heading"] = details["heading"]
        if "invitation" in details:
            new["invitation"] = details["invitation"]
        if "bot" in details:
            new["bots"] = {**self.bots, **dict.fromkeys(seats, details["bot"])}
        if "left" in details:
            new["left"] = {**self.left, **dict.fromkeys(seats, details["left"])}
        if "log_end" in details:  # an undo draws back the places that were beyond it
            end = LogPlace(*details["log_end"])
            earlier = {name: min(place, end) for name, place in self.taken_over_at.items()}
            new["taken_over_at"] = earlier | dict.fromkeys(seats if "bot" in details else (), end)
        if "last" in details:
            new["last"] = tuple(details["last"])
        if "called_off" in details:
            new["called_off"] = True
        if "start" in details:
            new["started"] = True
        if entry.kind == "cancel":
            new |= {"cancelled": True, "cancelled_by": entry.seat}
        if "takeback" in details:
            request = Takeback(**details["takeback"])
            new |= {"takeback": request, "asked": (*self.asked, request.seat), "refused": None}
        if "settled" in details:
            new |= {"takeback": None, "settled": tuple(details["settled"])}
        if entry.kind == "decline" and self.takeback and self.takeback.seat != seat:
            new["refused"] = Refusal(seat=self.takeback.seat, by=seat)
        if "rematch" in details:
            new["rematch"] = details["rematch"]
        if "clocks" in details:
            new["clocks"] = Reading(**details["clocks"])
        return replace(self, **new) if new else self
