"""The shapes of a plan for the turn, and of the map of where it could go next."""

from typing import Literal, TypedDict

from wardroom.olympics.shapes.previews import IceOdds, MoveNotes, RouteNode

WayKind = Literal["safe", "het", "pole", "snow", "drop", "wall", "risky"]
"""The worst thing about a way. Only the first two are safe: no roll can spoil them, and they lose nothing."""


class Stop(TypedDict, total=False):
    """One wish of the player's. It has `to`, `steps` or `earn`."""

    to: str
    """A waypoint."""
    facing: str
    by: Literal["het", "risky"]
    """Lets the route take a HET, or one ice roll, to be there sooner."""
    way: list[str]
    """The very moves from the stop before. They are kept for as long as they end in `to`."""
    steps: list[str]
    """Orders to give as they stand."""
    earn: str
    """An event's id."""


class Pose(TypedDict):
    order: str
    hex: str
    facing: str
    impulse: int


class NotedMove(Pose):
    notes: MoveNotes


class PuckMark(TypedDict):
    hex: str
    turn: int
    impulse: int
    held: bool


class Score(TypedDict):
    event: str
    turn: int
    impulse: int
    hex: str


class PlanOffer(TypedDict):
    """Something that can be done at one point of a route."""

    kind: Literal["grab", "shoot", "bump", "swing", "het"]
    order: str
    """A shot or bump is at its top speed. Any lower number may take the place of the last word."""
    label: str
    direction: str | None
    top_speed: int | None
    path: list[str]
    """The hexes that the puck would enter."""
    goal: Score | None


class Chances(TypedDict):
    """What can be done at one point of a route."""

    offers: list[PlanOffer]
    moves: list[str]
    """The straight move, turns and slips that can come next."""
    barred: dict[str, str]
    """Why not, by `grab`, `het`, or a turn or slip."""


class PlanStep(NotedMove):
    """One order of a route, and the ship after it."""

    stop: int
    """The number of the stop that it belongs to, from 0."""
    is_move: bool
    puck: str
    holding: bool
    batteries: str | None
    """What a grab takes from the batteries, for want of beam energy."""
    next: Chances


class Problem(TypedDict):
    stop: int
    reason: str
    rule: str | None


class Coasting(TypedDict):
    """The rest of the turn, if the ship goes straight on from the plan's end."""

    order: str
    """The plan's route, and then `coast`."""
    moves: list[NotedMove]
    points: list[Score]
    warning: str | None
    """Of the wall. There is none while nothing is plotted."""


class Plan(TypedDict):
    stops: list[Stop]
    """As they were asked for, with any that were typed spelt out."""
    order: str | None
    """The `route` for this turn. It is null if there are no steps."""
    start: Chances
    steps: list[PlanStep]
    next_moves: list[NotedMove]
    """Each move or HET that could follow the last step."""
    moves_left: int
    kind: WayKind
    safe: bool
    title: str
    points: list[Score]
    """With the goal of a puck that is still gliding at the route's end."""
    puck: list[PuckMark]
    """From where it lies, every hex that it enters."""
    coast: Coasting | None
    ghost: list[Pose]
    """The next turn's moves, at the speed with which this one ends."""
    rest: list[Stop]
    """The stops that are left for the next turn."""
    problem: Problem | None
    """The first stop that cannot be met. The plan ends before it."""
    odds: IceOdds


class Reach(TypedDict):
    """The ways to one more waypoint."""

    kept: int
    """How many of the plan's steps come before the tree's root. The later ones are chosen afresh for each hex."""
    nodes: list[RouteNode]
    best: dict[str, int]
    kinds: dict[str, WayKind]
    """By hex, for the whole route."""
    titles: dict[str, str]
    """By kind."""
    gates: dict[str, list[int | None]]
    """By event, the first impulse on which the ship can be in each gate or net."""
