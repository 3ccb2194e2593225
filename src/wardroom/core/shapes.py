"""The shapes of the plain data that every game gives out. Each game extends them in its own `shapes`.

mypy checks the code against them, the server describes them in OpenAPI, and the page's types are made from that.
`Annotated[str, Literal[...]]` is text that Python holds as a plain `str`, and that is described as one of a few.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NamedTuple, TypedDict

from wardroom.core import lookup
from wardroom.core.errors import WardroomError


class ByGame(NamedTuple):
    """Marks data whose shape depends on the game."""

    part: str


AnyView = Annotated[Any, ByGame("view")]
"""Code that serves every game passes a view on as this. A game's own code takes it as that game's `View`."""
AnyFrame = Annotated[Any, ByGame("frame")]
AnyEntry = Annotated[Any, ByGame("entry")]
AnyPreview = Annotated[Any, ByGame("preview")]
AnyMenu = Annotated[Any, ByGame("menu")]


class BaseFrame(TypedDict):
    """The public state at one moment of a replay."""

    turn: int
    over: bool
    winners: list[str]
    scores: dict[str, float]


class OpenQuestion(TypedDict):
    name: str
    unit: str
    prompt: str
    default: str
    pace: float
    """Seconds for which a bot's answer is held back."""


class Summary(TypedDict):
    """What a list of games says of this one."""

    title: str
    tallies: dict[str, float]


class RefereeFields(TypedDict):
    """What the core puts in every view, before the game's own fields."""

    game: str
    rules: int
    """The version of the rules."""
    seat: str | None
    """Null for a spectator."""
    seats: list[str]
    waiting: list[str]
    resigned: list[str]
    question: OpenQuestion | None
    """Null unless this seat is waited for."""
    plans: dict[str, dict[str, str]]
    """The seat's own plans, by unit and then by verb."""
    standard: bool


class BaseView(RefereeFields, BaseFrame):
    """What every game's view holds."""

    summary: Summary


def question_of(view: RefereeFields) -> OpenQuestion:
    """For code that runs only when the view's seat is waited for."""
    if view["question"] is None:
        raise WardroomError("This view's seat has nothing to decide.")
    return view["question"]


def seat_of(view: RefereeFields) -> str:
    """For code that never gets a spectator's view."""
    if view["seat"] is None:
        raise WardroomError("This is a spectator's view, and a seat's is needed.")
    return view["seat"]


class Narration(TypedDict):
    text: str
    rule: str | None
    dice: list[int]


class BaseEntry(Narration):
    """What every game's log entry holds."""

    id: int
    turn: int
    impulse: int
    kind: str


class BaseCatalog(TypedDict):
    """What there is to choose from at set-up."""


class BaseMenu(TypedDict):
    """What a player may choose from in the waiting room."""


class Shapes(NamedTuple):
    """One game's TypedDicts. A game that has more than the base ones names them `SHAPES`, in `shapes/index.py`."""

    view: type = BaseView
    frame: type = BaseFrame
    entry: type = BaseEntry
    catalog: type = BaseCatalog
    menu: type = BaseMenu
    previews: tuple[type, ...] = ()
    constant: tuple[str, ...] = ()
    """The fields of a view that play seldom or never changes. A lean view sends them once."""
    without_unread: Callable[[AnyView], AnyView] | None = None
    """Cuts from the lists of a table's view what the page never reads. A lean view goes through it."""


@cache
def shapes_of(game: str) -> Shapes:
    return lookup.optional(f"wardroom.{game}.shapes.index", "SHAPES") or Shapes()
