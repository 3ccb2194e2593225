"""What a game provides so that the core can run, show, save and load it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from wardroom.core.chance import Moment
from wardroom.core.choosing import Choosing
from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.programme import Programme
from wardroom.core.settings import Setting
from wardroom.core.shapes import AnyFrame, AnyPreview, AnyView, BaseCatalog, Narration
from wardroom.core.state import Alert, Decision, Drawn, Given, Happening, State

S = TypeVar("S", bound=State)
Json = dict[str, Any]
Step = Callable[[S], None]
Facts = Mapping[str, Any]
Templates = dict[str, tuple[str | None, str | Callable[[Facts], str]]]
"""For each kind of happening, its rule and its sentence."""


@dataclass(frozen=True)
class Question(Generic[S]):
    """One kind of decision. Its functions get the state, the decision and the unit that is asked."""

    name: str
    verbs: frozenset[str]
    """The orders that answer it. In a record, it takes the unit's next line with one of these."""
    prompt: Callable[[S, Decision, str], str]
    legal: Callable[[S, Decision, str], Sequence[Order]]
    check: Callable[[S, Decision, str, Order], None]
    """Raises IllegalOrder, and changes nothing."""
    resolve: Callable[[S, Decision], None]
    """Acts on the answers, once all are in. It may ask further questions."""
    secret: bool = False
    """Whether the answers stay secret after they have taken effect."""
    spread: bool = False
    """Whether `legal` is only a sample of what `check` accepts."""
    merge: Callable[[Sequence[Order]], Order] | None = None
    """Joins several lines of a record into one answer, where an answer may have many parts."""
    disguise: Callable[[Order], Order | None] | None = None
    """An answer as rivals saw it, where some answers have a secret part. None if they saw nothing of it."""
    pace: float = 0.0
    """Seconds for which a bot's answer is held back, so that its speed tells nothing of its secrets."""


class Briefing(NamedTuple):
    """The open question, as a unit's plans see it."""

    question: str
    verbs: frozenset[str]
    default: Order
    about: Any
    alerts: tuple[Alert, ...]
    legal: Callable[[], Sequence[Order]]
    allows: Callable[[Order], bool]
    """Whether an order would be taken, where `legal` is only a sample."""
    glance: Callable[[], Json]


@dataclass(frozen=True)
class Planner(Generic[S]):
    """A game's plans: secret orders that answer questions for a unit, from what its seat can see."""

    verbs: frozenset[str]
    """A unit has at most one plan with each."""
    glance: Callable[[S, str], Json]
    """As much of its seat's view as a unit's plans need."""
    follow: Callable[[Briefing, Mapping[str, Order]], tuple[Order | None, Mapping[str, Order]]]
    """The answer, or None to ask the player, and the plans that are left."""
    standing: frozenset[str] = frozenset()
    """Plans that can be laid without answering the open question."""
    ended_by: Mapping[str, str] = field(default_factory=dict)
    """Verbs that end a plan when the player gives them, or answers in their place."""
    exists: Callable[[S, str], bool] | None = None
    """Whether a unit is there to be given a plan, in a game that launches them."""


def schedule(names: Sequence[str], work: Iterable[tuple[str, Step[S]]]) -> tuple[Step[S], ...]:
    """The work registered for the steps `names`, in their order. A step with no work drops out."""
    registered = list(work)
    return tuple(run for name in names for step, run in registered if step == name)


class Notation(Protocol):
    """How one game, as it was set up, is written in a record."""

    in_order: ClassVar[bool]
    """Whether a moment's lines take effect as written, rather than each at its own step."""

    def settings(self, *, secrets: bool) -> list[tuple[str, str]]: ...

    def read_moment(self, word: str) -> Moment: ...

    def write_moment(self, turn: int, impulse: int) -> str: ...

    def read_order(self, text: str) -> Order:
        """Raises MalformedOrder."""

    def read_chance(self, words: Sequence[str]) -> tuple[str, str, Sequence[Any]] | None:
        """The kind, unit and outcomes that a line states, or None if it is not a line of chance."""

    def write_chance(self, kind: str, unit: str, outcomes: Sequence[Any]) -> str: ...


class Rules(Protocol[S]):
    """One game, as it was set up. It holds no state, so copies of a game share it."""

    name: str
    version: int
    standard: bool
    seats: Mapping[str, str]
    """The seat of each unit that takes orders. It lists those that start the game, and may look up others."""
    questions: Mapping[str, Question[S]]
    planner: "Planner[S] | None"
    sequence_rule: str
    """What a refusal cites for an order that is not this seat's to give."""
    ending_rule: str
    """What it cites after the end, or a resignation."""

    @property
    def notation(self) -> Notation: ...

    def start(self, seed: int) -> S: ...

    def steps(self, state: S) -> Sequence[Step[S]]:
        """The steps of the present moment. One that leaves `state.unit` above 0 is run again."""

    def skip_idle(self, state: S) -> None:
        """Move on past any moments in which nothing can happen. It saves time, and a replay does without it."""

    def next_moment(self, state: S) -> None: ...

    def why_not(self, state: S, unit: str, order: Order) -> IllegalOrder:
        """The refusal for an order that no open question takes."""

    def resign(self, state: S, seat: str) -> None:
        """The seat has joined `state.resigned`, perhaps in mid-step. Tell of it, and end the game if need be."""

    def scores(self, state: S) -> dict[str, float]: ...

    def winners(self, state: S) -> list[str]: ...

    def frame(self, state: S) -> AnyFrame | None:
        """The summary to keep in a replay now that this moment is done, or None to keep none."""

    def summary(self, state: S) -> AnyFrame:
        """The public state, as `wardroom replay --json` prints it."""

    def view(self, state: S, seat: str | None) -> Mapping[str, Any]:
        """The summary and all else that this seat may know, each field named on purpose."""

    def draw(self, view: AnyView, frames: Sequence[AnyFrame] = ()) -> str:
        """A view as an SVG picture."""

    def narrate(self, log: Sequence[Happening], since: int) -> Iterable[Narration]:
        """For each entry from number `since` on, its `text`, `rule`, `dice` and whatever a page needs to draw it."""


@dataclass(frozen=True, slots=True)
class Definition:
    """A game before it is set up."""

    title: str
    """Its name as it reads within a sentence."""
    set_up: Callable[[Sequence[Setting], int], Rules[Any]]
    """The rules for some settings, in a version from 1 to `newest_rules`."""
    repeated: Mapping[str, str]
    """Options of `wardroom.new` that are lists, with the setting that each item becomes."""
    catalog: Callable[[Json], BaseCatalog]
    """What a set-up page needs, given any files of the player's own that it has."""
    imagine: Callable[[AnyView, int], tuple[Rules[Any], Any]]
    """Rules and a state that agree with a seat's view, with fresh dice from the given seed."""
    previews: Mapping[str, Callable[[AnyView, Json], AnyPreview]]
    """Answers to "what if", each worked out from a seat's view and some arguments."""
    programme: Programme = field(default_factory=Programme)
    """What the hall of records keeps."""
    choosing: Choosing | None = None
    """What each player may choose in an online table's waiting room."""
    unmasked: Callable[[Any], list[Given | Drawn]] = lambda state: state.journal
    """A state's journal, with a guess for each outcome that a seat's own record has masked."""
    designing: frozenset[str] = frozenset()
    """The settings with which players design a board of their own. Lists mark the games that have one."""
    is_fair: Callable[[Any], bool] = lambda rules: True
    """Whether these standard rules favour no seat, so that a table with them may be ranked."""
    only_answer: Callable[[str, Sequence[Order]], Order | None] = lambda question, legal: None
    """From a question's name and its legal orders, the answer if the player has nothing to choose or to plan."""
    warnings: Callable[[Sequence[Setting], Any], list[str]] = lambda settings, rules: []
    """What was accepted among these settings, but left out of the rules that they gave."""
    newest_rules: int = 1
    """The version of the rules that a new game takes."""
