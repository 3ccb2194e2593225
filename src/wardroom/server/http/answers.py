"""The shapes of the answers that the routes put together themselves. `core/shapes.py` says what they are for."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from wardroom.bots.review.shapes import Hint, Recheck, Review
from wardroom.core.shapes import ByGame
from wardroom.lessons.shapes import IdeaListing, LessonListing
from wardroom.tables.model.shapes import BestScore, ChatMessage, Replay, ReplayPage, TableListing

TableView = Annotated[dict[str, Any], ByGame("table")]
"""A game's `View` with the `TableFields`, whole or lean."""
GameCatalog = Annotated[dict[str, Any], ByGame("catalog")]
"""A game's `Catalog` with the `CatalogFields`."""


class CatalogFields(TypedDict):
    bots: list[str]
    """The strongest comes last."""


class LeanFields(TypedDict):
    lean: str
    """The name of `constant`. Send it as `?lean=`, and `constant` is left out for as long as it stays the same."""
    constant: NotRequired[dict[str, Any]]


class Done(TypedDict):
    """Nothing more to tell."""


class Health(TypedDict):
    status: Literal["ok"]


class TableId(TypedDict):
    id: str


class MadeTable(TableId):
    seats: dict[str, str]
    """The token of each person's seat. They are shown only this once."""
    invitations: NotRequired[dict[str, str]]
    """At an online table, for each `invite` seat."""
    invitation: NotRequired[str]
    """At an online table, one that is good for every empty seat."""
    seed_hash: NotRequired[str]
    """At an online table."""
    warnings: NotRequired[list[str]]
    """What the game has left out, such as a ship file that no ship uses."""


class Invitation(TypedDict):
    invitation: str


class NewToken(TypedDict):
    token: str


class KeptToken(TypedDict):
    token: str | None
    replaced: bool
    """The cookie holds a token that has been ended."""


class Me(TypedDict):
    name: str | None
    local: bool
    """The server is for this computer alone, so nobody else can come."""
    your_move: list[str]
    """The ids of the online tables that wait for this player."""
    address: NotRequired[str]
    """For a page on localhost, where friends can reach this server, if they can."""


class TableList(TypedDict):
    tables: list[TableListing]


class Bests(TypedDict):
    bests: dict[str, BestScore]
    """By tally."""


class Chat(TypedDict):
    messages: list[ChatMessage]


class FileText(TypedDict):
    text: str
    warnings: NotRequired[list[str]]
    """How a file that is not Unicode was read."""


class TypedReply(TypedDict):
    order: str | None
    lines: list[str]
    is_menu: bool


class OpenedRink(TypedDict):
    rink: str
    """The rink file, in its one spelling."""


class OpenedRinkWithShips(OpenedRink, Replay):
    """A rink file that names its ships is also a record, of a game that has not begun."""


class OpenedRinkWithShipsPage(OpenedRink, ReplayPage):
    """The same, asked for by pages."""


AnyReplay = Replay | ReplayPage
OpenedFile = AnyReplay | OpenedRink | OpenedRinkWithShips | OpenedRinkWithShipsPage


class LessonList(TypedDict):
    lessons: list[LessonListing]


class PuzzleList(TypedDict):
    ideas: list[IdeaListing]


class PrintKit(TypedDict):
    id: str
    title: str
    about: str
    pages: int


class NoticeService(TypedDict):
    name: str
    label: str
    help: str
    kind: Annotated[str, Literal["mail", "number", "topic"]]
    asks: str
    """What to call the player's part of the address."""


class NoticeAddress(TypedDict):
    service: str
    address: str
    confirmed: bool


class NoticeSettings(TypedDict):
    services: list[NoticeService]
    delay_minutes: float | None
    mine: NoticeAddress | None


class Stopped(TypedDict):
    stopped: bool
    """False if the key is not known."""


class CoachState(TypedDict):
    ready: bool
    failure: str | None
    """Why its last start failed."""


class CoachEvent(TypedDict, total=False):
    """The data of one server-sent event. Each has one field."""

    starting: bool
    """The coach's process is not ready yet."""
    progress: float
    detail: str
    """Why it failed."""


class HintEvent(CoachEvent, total=False):
    result: Hint


class ReviewEvent(CoachEvent, total=False):
    result: Review


class RecheckEvent(CoachEvent, total=False):
    result: Recheck


class CoachGameEvent(CoachEvent, total=False):
    result: AnyReplay
