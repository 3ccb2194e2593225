"""The shapes of a view, a replay's frame and a log entry. A hex is written as in `0113`, and a facing as `A` to `F`."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from wardroom.core.shapes import BaseEntry, BaseFrame, Narration, RefereeFields, Summary

SeekerKind = Literal["drone", "plasma", "shuttle", "weasel", "target"]


# What play does not change


class BoundsView(TypedDict):
    shape: Annotated[str, Literal["below", "within"]]
    hexes: Annotated[list[str], tuple[str, str]]


class EventView(TypedDict):
    """It has either gates, or an area and a measure."""

    id: str
    name: str
    kind: Annotated[str, Literal["gates", "nets", "most", "targets"]]
    rule: str
    goal: str
    line: str
    """What follows `event:` in a record."""
    gates: NotRequired[Annotated[list[list[str]], list[tuple[str, str]]]]
    """The top and bottom pole of each."""
    ordered: NotRequired[bool]
    area: NotRequired[list[str] | None]
    """Null is the whole rink."""
    least: NotRequired[int]
    measure: NotRequired[str | None]
    bounds: NotRequired[BoundsView]
    shortest_run: NotRequired[int]


class CourseView(TypedDict):
    columns: int
    rows: int
    poles: list[str]
    events: list[EventView]


class SheetSystem(TypedDict):
    id: str
    name: str
    group: str
    boxes: int
    kind: NotRequired[str]
    """Of a weapon."""
    arc: NotRequired[Annotated[list[list[int]], list[tuple[int, int]]]]
    """A weapon's spans, each from and to in degrees clockwise from the bow."""
    arc_name: NotRequired[str]
    """The same in the rules' letters, such as `LF+L`."""
    track: NotRequired[list[int]]
    """For a rated system, the rating of each box, best first."""


class MountChoice(TypedDict):
    kind: str
    name: str
    word: str
    """As a `ship:` line names it: the kind, and a side if there is a choice of two."""
    label: str
    mounts: int
    """How many mounts of one place it fills. The line names it for each of them."""


class MountView(TypedDict):
    """A place for a weapon that is chosen at set-up."""

    name: str
    place: str
    arc: str
    default: str
    choices: list[MountChoice]


class SheetCraft(TypedDict):
    top_speed: int
    crippled_at: int
    hets: int


class Admission(TypedDict):
    """The options under which a ship may enter a game, if its seat can pay for it."""

    fighters_only: bool
    """What that option is in a game that it enters."""
    needs_budget: bool
    empires: list[str]
    """If the option names any empires, it must name one of these."""
    usual: int | None
    """Its place among the ships that enter where none is named."""


class SheetView(TypedDict):
    id: str
    key: str
    """Two ships of one type have different keys if their option mounts differ."""
    name: str
    hull: str
    """Names its silhouette."""
    empire: str
    points: int
    tournament: bool
    craft: SheetCraft | None
    blurb: str
    shields: list[int]
    crew: int
    move_cost: str
    turn_category: str
    turn_modes: list[int]
    """The lowest speed at which it needs one hex between turns, then two, and so on."""
    breakdown: int
    het_bonuses: int
    doubles: bool
    parties: int
    cloak: int
    """What its cloak costs, or 0 if it has none."""
    uim: bool
    scatter_packs: int
    mounts: list[MountView]
    fit: list[str]
    systems: list[SheetSystem]
    sourced: str
    reconstructed: str
    admission: NotRequired[Admission]
    """Only in the catalog."""


class OptionsView(TypedDict):
    turns: int
    ice: bool
    storms: bool
    snowballs: str
    spins: bool
    glide: int
    setup: str
    tiebreak: str
    periods: int
    start_distance: int
    reinforcement: int
    craft_points: str
    biathlon: bool
    events: list[str]
    own_events: list[str]
    fighters_only: bool
    budget: int
    """Each seat's points to spend. With 0, ships come from the tournament list."""
    empires: list[str]
    """With none, all are allowed."""


# What everyone sees


class Ring(TypedDict):
    """An ESG's field."""

    radius: int
    strength: int


class SystemReport(TypedDict):
    """What a system tells of itself: a line of text, and whatever its drawing needs."""

    text: str
    fields: NotRequired[list[Ring]]
    level: NotRequired[int]
    """How far a cloak has faded, from 1 to 5."""
    exposed: NotRequired[bool]
    locks: NotRequired[list[str]]
    """The ships that keep their lock-on through the cloak."""
    held: NotRequired[list[int]]
    """The charge of each bank of panels."""
    room: NotRequired[list[int]]
    targets: NotRequired[list[str]]
    """Of a PPD's pulses."""
    aboard: NotRequired[dict[str, int]]
    """Small craft, by kind."""
    weasel: NotRequired[str | None]
    courses: NotRequired[dict[str, list[str]]]
    """The hexes that each steered seeker will fly through, if its target stays where it is."""


class SystemView(SystemReport):
    name: str
    rule: str


class CraftView(TypedDict):
    top_speed: int
    crippled: bool


class ShipView(TypedDict):
    kind: Literal["ship"]
    type: str
    sheet: str
    """Its key in the view's `sheets`."""
    seat: str
    mother: str | None
    """The ship that launched it."""
    craft: CraftView | None
    dropped: list[int]
    """Shields, numbered from 1."""
    systems: dict[str, SystemView]
    hex: str | None
    facing: str
    speed: int
    reverse: bool
    next_speed: int | None
    tumbling: bool
    destroyed: bool
    in_play: bool
    shields: list[int]
    bruises: int
    """Damage taken in this period of the tie-break."""
    negative_tractor: int
    lock_on: bool
    uncontrolled: bool
    internals: int
    crew: int
    footing: bool
    turn_mode: int
    turn_count: int
    can_turn_in: int
    """Hexes still to travel before it may turn."""
    can_slip: bool
    debt: int
    snowbound: str | None
    """Why the ship will never get out of the snow at its present speed."""
    het_bonuses: int
    breakdown: int
    doubled: list[str]
    boxes: dict[str, int]
    next_shots: dict[str, list[str]]
    """By mount, for each weapon that must wait: when it may fire again, as in `2.05`, or `never`."""


class SeekerView(TypedDict):
    kind: SeekerKind
    owner: str
    target: str
    hex: str
    facing: str
    speed: int
    tumbling: bool
    title: str
    warhead: int
    hit_points: int


class Glide(TypedDict):
    direction: str
    speed: int
    impulses_left: int


class PuckView(TypedDict):
    kind: Literal["puck"]
    hex: str | None
    held_by: str | None
    debt: int
    glide: Glide | None


UnitView = ShipView | SeekerView | PuckView


class LinkView(TypedDict):
    holder: str
    target: str


class WebView(TypedDict):
    owner: str
    hexes: list[str]
    strength: int
    hard: bool


class PointView(TypedDict):
    turn: int
    impulse: int
    event: str
    seat: str
    unit: str
    assist: str | None
    worth: float


class Progress(TypedDict):
    """How an event stands in this turn."""

    taken_by: str | None
    leader: str | None
    passed: NotRequired[dict[str, list[bool]]]
    """By ship, for each gate."""
    next: NotRequired[list[int]]
    """The nets that count."""
    counts: NotRequired[dict[str, int]]
    enough: NotRequired[list[str]]
    """The ships whose count has reached the event's least."""


class Frame(BaseFrame):
    impulse: int
    units: dict[str, UnitView]
    """By name. The puck's is `puck`."""
    links: list[LinkView]
    gloves: list[str]
    """The seats still in the tie-break."""
    snow: dict[str, int]
    """Strength by hex."""
    snowballs: list[str]
    snowball_strengths: list[int]
    webs: list[WebView]
    points: list[PointView]
    progress: dict[str, Progress]


# What only a ship's owner sees


class GunView(TypedDict):
    system: str
    load: str
    loaded: bool
    """Whether it has what a shot takes, without the batteries."""
    ready: bool
    rounds: int | None
    in_volley: bool
    """Whether it could fire now along with all the others so marked. The capacitor pays for heavier phasers first."""


class FireRuleView(TypedDict):
    weapon: str
    within: int
    target: str
    """A ship, `seekers`, or empty for the nearest rival."""


class StandingView(TypedDict):
    rival: int | None
    seeker: int | None
    wake: list[str]
    fire: list[FireRuleView]
    defend: bool
    bid: int | None
    grab: bool
    bump: bool
    reinforce: bool


class RouteLeft(TypedDict):
    steps: list[str]
    """One order for each item, with `ahead 3` as three."""
    steering: list[str]
    """Those that take a move, and `coast`."""


class StopSide(TypedDict):
    side: str
    """As `decelerate` names it."""
    shields: list[int]
    """Numbered from 1, clockwise. The middle one gets whatever is not given to the others."""


class StopOffer(TypedDict):
    points: int | None
    """Null if the stop would take hold in the next turn, whose plot decides them."""
    sides: list[StopSide]


class Secrets(TypedDict):
    shield_power: Annotated[str, Literal["full", "minimum", "off"]]
    shields_up: list[int]
    """The boxes of each shield that would stop a hit now."""
    by_wall: bool
    """Whether a move of one hex could hit the wall."""
    reinforcement: list[int]
    general: int
    brace: int
    batteries: str
    reserve_warp: str
    tractor_energy: str
    hets: int
    het_part: str
    """The warp put toward one more HET."""
    tacs: int
    moves_left: int
    capacitor: str
    guns: list[GunView]
    systems: dict[str, SystemView]
    seekers: dict[str, SeekerView]
    """Its own seekers, as they really are."""
    free_turn: bool
    """Whether it is on course for the free turn of impulse 32."""
    stop: NotRequired[StopOffer]
    """The reinforcement that an emergency stop announced on this impulse would give it to divide."""
    beam_bid: NotRequired[int]
    """In an auction, the most that it can bid without its batteries."""
    route: NotRequired[RouteLeft]
    """What is left of its route."""
    standing: NotRequired[StandingView]
    woken: NotRequired[list[str]]
    """Why the route has paused."""


class OwnFields(Frame):
    """The part of a view that the Olympics makes."""

    options: OptionsView
    rink: CourseView
    sheets: dict[str, SheetView]
    crowded: bool
    """Whether there is anything to meet or fire at."""
    summary: Summary
    own: dict[str, Secrets]
    books: dict[str, Any]
    """What `wardroom.imagine` needs. Its layout is not public."""


class View(RefereeFields, OwnFields):
    pass


class Drawn(Narration, total=False):
    """A log entry's words, and what the page needs to draw it."""

    unit: str
    target: str
    seeker: str
    what: str
    """What a seeker seems to be at its launch."""
    weapon: str
    hex: str
    facing: str
    direction: str
    shield: int
    amount: int
    boxes: int
    """What a hit takes off the shield."""
    inside: int
    """What it does to the ship behind the shield."""
    system: str
    """The name of one that loses a box."""
    left: int
    """The boxes that the shield or system still has."""
    radius: int
    speed: int
    event: str
    gate: int
    """Its place among the event's gates, from 0."""


class Entry(BaseEntry, Drawn):
    pass
