"""The shapes of a view, a replay's frame and a log entry."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from wardroom.core.shapes import BaseEntry, BaseFrame, Narration, RefereeFields, Summary

Range = Annotated[str, Literal["close", "medium", "long"]]
"""A posture, or the range that two of them make."""


class WarshipView(TypedDict):
    name: str
    navy: str
    era: str
    type: str
    guns: int
    calibre: int
    hits: int
    points: int
    role: str


class CardView(TypedDict):
    id: str
    kind: str
    calibre: int
    hits: int
    copies: int
    title: str
    text: str


class OptionsView(TypedDict):
    movement: bool
    criticals: bool
    dud_confusion: bool
    auto_reinforcements: bool
    tough_ships: bool


class EditionView(TypedDict):
    name: str
    title: str
    about: str
    first_hand: int
    other_hands: int
    hand_limit: int
    draw: int
    draw_for_move: int
    automatic_reinforcements: int
    break_off_loses_ties: bool


class NamedBattleView(TypedDict):
    id: str
    title: str
    year: int
    story: str
    head_starts: dict[str, float]
    """In a view by seat, and in the catalog by navy."""


class SquadronView(TypedDict):
    line: list[str]
    reserve: list[str]


class HullView(TypedDict):
    seat: str
    hits: int
    sunk: bool
    hit_points: int
    fires: list[str]
    """For each fire, the seat that set it."""
    bridge: bool
    fired: bool
    credit: list[int]
    """The hits that each seat has done to it, in the order of play."""


class AttackView(TypedDict):
    card: str
    ship: str
    target: str
    critical: str | None
    hits: int


class Frame(BaseFrame):
    range: Range
    range_effect: str
    postures: dict[str, Range]
    long_turns: dict[str, int]
    ships: dict[str, HullView]
    player: str
    action: str | None
    smoke: list[str]
    attack: AttackView | None
    deck: int
    discards: int
    hand_sizes: dict[str, int]
    ending: str | None


class Use(TypedDict):
    order: str
    label: str
    ship: NotRequired[str | None]
    posture: NotRequired[Range]
    range: NotRequired[Range]


class HeldCard(TypedDict):
    """What a card in hand can do now, or why it can do nothing."""

    card: str
    firers: list[str]
    targets: list[str]
    sinks: list[str]
    """The targets that it would sink, unless it is answered."""
    criticals: list[str]
    """The cards in hand that could go with it."""
    hits: int | None
    """Of an attack. 0 if it is out of range."""
    uses: list[Use]
    """Its orders other than attacks."""
    why_not: str | None


class BroadsideView(TypedDict):
    attacks: int
    hits: int
    plunges: int
    """The criticals that could go with its salvos and roll for plunging fire."""


class MoveForecast(TypedDict):
    range: Range
    counters: dict[str, Range]
    """The range after each posture with which the rival could answer."""


class Forecast(TypedDict):
    broadsides: dict[str, BroadsideView]
    """By range."""
    moves: dict[str, MoveForecast]
    """By posture."""


class OwnFields(Frame):
    """The part of a view that Squadrons makes."""

    edition: EditionView
    drawing_rule: str
    """How cards come, in a player's words."""
    battle: NamedBattleView | None
    options: OptionsView
    turns_to_break_off: int
    squadrons: dict[str, SquadronView]
    fleet: dict[str, WarshipView]
    cards: dict[str, CardView]
    played: dict[str, int]
    unseen: dict[str, int]
    forecast: Forecast | None
    """Null unless the seat is asked and could move."""
    attack_sinks: bool
    """Whether the open attack would sink its target, unless it is answered."""
    hand: list[HeldCard]
    summary: Summary
    books: dict[str, Any]
    """What `wardroom.imagine` needs. Its layout is not public."""


class View(RefereeFields, OwnFields):
    pass


class Drawn(Narration, total=False):
    """A log entry's words, and what the page needs to draw it."""

    seat: str
    ship: str | None
    target: str
    card: str
    critical: str | None
    amount: int
    posture: Range
    range: Range


class Entry(BaseEntry, Drawn):
    pass
