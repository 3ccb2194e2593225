"""The shapes of what callers are told of tables. `core/shapes.py` says what they are for."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from wardroom.core.choosing import Chosen
from wardroom.core.shapes import AnyEntry, AnyFrame, AnyView, Summary
from wardroom.lessons.shapes import LessonView

Status = Annotated[str, Literal["gathering", "playing", "over", "cancelled", "damaged"]]


class GameFields(TypedDict):
    """What a table adds to the view of its game."""

    id: str
    legal: list[str]
    """Orders that this seat can give now. Empty if it is not waited for."""
    only_answer: str | None
    """Against bots alone, the order to give unasked when the question leaves no choice."""
    decision: int | None
    """The number of this seat's next decision. Null for a spectator."""
    can_undo: bool
    log: list[AnyEntry]
    """What this seat has seen happen, from id `since` on."""
    epoch: int
    """Grows with each undo, after which the log must be read again from 0."""
    practice: bool
    ranked: bool
    hinted: list[str]
    """The seats that have had a hint. Such a table is not ranked."""
    bots: dict[str, str]
    """Bots' names, by seat."""
    seed_hash: str
    """SHA-256 of the seed's decimal digits."""
    seed: str | None
    """In decimal. Null until the game is over."""
    contributions: list[str] | None
    """Mixed into the seed. Null until the game is over."""
    lesson: NotRequired[LessonView]


class BankOfTime(TypedDict):
    seconds: int
    increment: int


class DaysPerMove(TypedDict):
    days: int


class PublicTerms(TypedDict):
    """What the maker of an online table chose."""

    clock: Annotated[dict[str, int] | None, BankOfTime | DaysPerMove | None]
    absent: Annotated[str, Literal["resign", "bot"]]
    listed: bool
    choices: NotRequired[Annotated[str, Literal["open", "hidden"]]]
    """Present if each player chooses a ship or navy in the waiting room."""


class ListedOccupant(TypedDict):
    name: str | None
    bot: str | None
    vacant: Annotated[str, Literal["invite", "open"]] | None


class Occupant(ListedOccupant):
    ready: bool
    left: Annotated[str, Literal["left", "time", "silence"]] | None


class ClockView(TypedDict):
    left: dict[str, float]
    """Seconds, by seat."""
    running: list[str]


class TakebackView(TypedDict):
    number: int
    seat: str
    waiting: list[str]
    """The seats that have yet to accept."""


class RefusedTakeback(TypedDict):
    seat: str
    """Who asked."""
    by: str


class RematchOffer(TypedDict):
    state: Literal["offered", "started", "withdrawn", "declined"]
    seat: str | None
    """Whose player did that, if it is known."""


class Placings(TypedDict):
    places: dict[str, int]
    winners: list[str]
    called_off: bool


class ListedOutcome(Placings):
    gone: NotRequired[dict[str, Literal["resigned", "left", "time", "silence"]]]
    """Why each seat's player went before the end. A game stored by an older Wardroom may lack it."""


class OutcomeView(Placings):
    gone: dict[str, Literal["resigned", "left", "time", "silence"]]
    """Why each seat's player went before the end."""
    verdict: str
    reasons: list[str]


class RosterFields(TypedDict):
    """What a table's view says of its people."""

    status: Status
    players: dict[str, Occupant]
    my_seats: list[str]
    """The seats that this token may act for."""
    your_move: bool
    online: PublicTerms | None
    is_maker: bool
    chosen: dict[str, Chosen]
    """Before the start, what each seat will play with, as far as the caller may know."""
    bot_players: list[str]
    """The seats whose players are bots that play over HTTP."""
    clock: ClockView | None
    can_claim: list[str]
    """The rivals who have been silent for long enough."""
    takeback: TakebackView | None
    can_ask_takeback: bool
    can_hint: bool
    chat: int
    """Grows when the chat changes."""
    seen: int
    """The first log id that this seat has not looked at."""
    rematch: str | None
    """A table's id."""
    rematch_offer: RematchOffer | None
    rematch_of: str | None
    former_seats: list[str]
    """The caller's seats that a bot has taken over."""
    outcome: OutcomeView | None
    on_leaving: dict[str, Literal["called_off", "bot", "win", "resign"]]
    """By seat, what would follow if its player left now."""
    takeback_refused: RefusedTakeback | None


class TableFields(GameFields, RosterFields):
    """All that a table's view holds besides its game's own view."""

    daily: NotRequired[str]
    """For a try at the daily challenge, its date."""
    sealed: NotRequired[bool]
    """Whether the replay of that try, or of an attempt at a meet, is still closed."""
    meet: NotRequired[str]
    """For an attempt or a heat, its meet's id."""


class ToldGame(TypedDict):
    view: AnyView
    log: list[AnyEntry]
    outcome: OutcomeView | None


class Replay(ToldGame):
    frames: list[AnyFrame]
    hinted: NotRequired[list[str]]
    """The seats that had hints."""


class ReplayPage(ToldGame):
    """Part of a replay's frames and of its log. The other fields are the same on every page."""

    changes: list[Any]
    """Each frame as its change from the one before."""
    pages: int
    hinted: list[str]


class LobbyRow(TypedDict):
    id: str
    game: str
    status: Status
    turn: int
    scores: dict[str, float]
    ranked: bool
    over: bool
    hinted: list[str]
    title: str
    created: str
    updated: str
    bots: dict[str, str]
    online: PublicTerms | None
    players: dict[str, ListedOccupant]


class TableListing(LobbyRow):
    summary: Summary
    my_seats: list[str]
    former_seats: list[str]
    """The caller's seats that a bot has taken over."""
    your_move: bool
    practice: bool
    outcome: ListedOutcome | None
    rules: int
    designed: bool
    meet: str | None
    """For an attempt or a heat, its meet's id."""


class Lobby(TypedDict):
    open: list[LobbyRow]
    watch: list[LobbyRow]


class BestScore(TypedDict):
    score: float
    table: str


class ChatMessage(TypedDict):
    number: int
    seat: str
    name: str | None
    text: str
    created: str
