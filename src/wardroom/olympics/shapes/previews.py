"""The shapes of the previews' answers. An amount of energy is text, such as `2 1/3`."""

from typing import Annotated, Literal, NotRequired, TypedDict

from wardroom.core.orders import Order

# energy


class SpeedChange(TypedDict):
    impulse: int
    speed: int


class FormArming(TypedDict):
    weapon: str
    number: int
    mode: str


class EnergyForm(TypedDict):
    speed: int
    changes: list[SpeedChange]
    double: list[str]
    hets: int
    het_part: int
    tacs: int
    impulse_tac: bool
    tractor: int
    reinforce: list[int]
    general: int
    reserve: int
    recharge: int
    brake: int | None
    shields: str
    fire_control: bool
    hold: int | None
    repair_shields: list[int]
    repair: str | None
    capacitor: int
    arm: list[FormArming]
    lose: list[str]
    systems: dict[str, str]
    """What follows each part that is named."""


class FormPart(TypedDict):
    """A part that a system adds to the form."""

    name: str
    label: str
    bought: str
    help: str
    takes: Annotated[str, Literal["switch", "number", "boxes"]]
    most: int
    times: int
    """How many numbers it may take, with spaces between them, each for a thing of its own."""
    repeats: bool
    """Whether a suggested allocation among rivals takes it over from the last one."""
    rule: str


class ModeView(TypedDict):
    mode: str
    label: str
    about: str


class Armable(TypedDict):
    weapon: str
    name: str
    number: int
    loaded: int
    """How many of them have a load that lasts with no arming."""
    modes: list[str]
    loads: list[ModeView]
    """Every mode that this game's rules allow, in a player's words."""


class EnergyLimits(TypedDict):
    top_speed: int
    craft: bool
    free_reinforcement: int
    can_double: list[str]
    batteries: int
    het_part: int
    """The most that may be put toward a part-paid HET."""
    loaded: int
    capacitor: int
    armable: list[Armable]
    systems: list[FormPart]
    repair_energy: int
    repairable: list[str]


class BudgetLine(TypedDict):
    name: str
    amount: str


class BudgetView(TypedDict):
    lines: list[BudgetLine]
    power: str
    warp: str
    warp_spent: str
    """On what only warp can pay for, such as speed and high-energy turns."""
    impulse: str
    reactors: str
    spent: str
    left: str


class EnergyPreview(TypedDict):
    form: EnergyForm
    order: str
    limits: EnergyLimits
    last: EnergyForm | None
    """The last allocation that was written out, from turn 2 on."""
    legal: bool
    error: str | None
    rule: str | None
    words: list[str]
    budget: BudgetView | None


# routes


class RouteHit(TypedDict):
    """One collision, after the route's earlier ones have worn the defences down, if no battery is spent."""

    cause: str
    shield: int
    damage: int
    through: int
    """The part that reinforcement does not stop."""
    inside: int
    """The part that shields, armor and panels do not stop either."""


class MoveNotes(TypedDict, total=False):
    """What one move risks, costs and earns, if every roll holds."""

    roll: Literal[1]
    lost: Literal[1]
    drops: Literal[1]
    damage: int
    shield: int
    cause: str
    hits: list[RouteHit]
    """Each collision by itself. `damage` is their sum, and `shield` and `cause` are the first one's."""
    breakdown: float
    points: list[str]
    gate: list[str]


RouteNode = tuple[int, Annotated[Order, str], str, str, int, MoveNotes | Literal[0]]
"""A move's parent, order, hex, facing, impulse and notes. A map has thousands, so they are not named."""


class IceOdds(TypedDict):
    holds: float
    slides: float
    tumbles: float


class BarredStep(TypedDict):
    reason: str
    rule: str | None


class RouteMap(TypedDict):
    nodes: list[RouteNode]
    """A tree of moves, each with its parent's number, order, hex, facing, impulse and notes."""
    start: int
    moves_left: int
    ends: dict[str, dict[str, int]]
    """The number of the first move that gets there, by hex and facing."""
    best: dict[str, int]
    steps: dict[str, int]
    """By each order that can come next."""
    barred: dict[str, BarredStep]
    """By each turn or slip that cannot."""
    coast: int | None
    odds: IceOdds


# shots


class Effect(TypedDict):
    weapons: int
    expected: float
    chance: float
    """Of a check, or of killing a seeker or craft."""
    guarded: float
    """The same, against a likely amount of reinforcement."""


class Broadside(Effect):
    order: str
    words: str
    """The weapons that it fires."""


class Readiness(TypedDict):
    ready: int
    """How many can fire as they are."""
    most: int
    """How many can with the batteries."""
    expected: float
    """The mean damage of the best one, or for a weapon that does no harm the chance that it works."""
    why_not: str | None


class WeaponOffer(ModeView, Readiness):
    weapon: str
    name: str
    title: str
    """Its name when it fires straight at a unit."""
    harms: bool


class ShotsAtTarget(TypedDict):
    range: int
    bearing: float
    shield: int | None
    all: Broadside
    enough: Broadside
    """No more than the target needs. A ship needs all."""
    weapons: list[WeaponOffer]


class FireVerdict(TypedDict):
    """An illegal order has an error and a rule, and a legal one the rest."""

    legal: bool
    error: NotRequired[str]
    rule: NotRequired[str | None]
    effects: NotRequired[dict[str, Effect]]
    batteries: NotRequired[str]


class ShotsPreview(TypedDict):
    bar: str | None
    """Why the ship cannot fire at all."""
    guard: int
    targets: dict[str, ShotsAtTarget]
    threats: dict[str, str]
    """For each seeker that chases the ship, when and where it will hit."""
    order: NotRequired[FireVerdict]


# actions


class ActionField(TypedDict):
    name: str
    label: str
    kind: Annotated[str, Literal["choice", "number", "facing", "hex"]]
    default: str
    options: Annotated[list[list[str]], list[tuple[str, str]]]
    """Each value, with its label."""


class ActionVerdict(TypedDict):
    order: str
    why_not: str | None
    rule: str
    moves_first: int
    """How many of a route's moves must stand ahead of the order."""
    next_impulse: bool


class Action(ActionVerdict):
    id: str
    group: str
    name: str
    about: str
    target: str | None
    prominent: bool
    fields: list[ActionField]


class ActionList(TypedDict):
    actions: list[Action]


class WorkedOutAction(ActionVerdict):
    """One action, with the player's choices filled in."""

    marks: list[str]
    hexes: list[str]
    """Those that may be picked."""
    forecast: str
