"""The beam search: impulse by impulse through this turn and the next few, on as many cores as it is given."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.advice import Cancelled
from wardroom.bots.olympics.coach.kernel import growth, model
from wardroom.bots.olympics.coach.kernel.growth import Positions
from wardroom.bots.olympics.coach.kernel.layout import POSITION, Record
from wardroom.bots.olympics.coach.world import Start, World
from wardroom.olympics.board.chart import IMPULSES

SHARES = 8
"""The pieces into which a wide layer is cut. It does not depend on the cores, so neither does the result."""
WIDE = 2000
LEAST_BRANCHING = 2.2
"""The beam is never wider than the effort allows if so many positions follow from each."""
ROOM = 10
"""For the positions that follow from one and are worth keeping."""
NARROWEST = 4
LATER_WIDTH = 0.6
HOPELESS = 1.5
"""How far behind the best a position is dropped at once."""

Moment = tuple[int, int, bool]
"""As the turn, impulse and `moves` of a Stride."""


class Stride(NamedTuple):
    """One impulse of a line of play."""

    turn: int
    """From the present one, which is 0."""
    impulse: int
    position: Record
    moves: bool
    """Whether this step has the impulse's movement in it, or on impulse 0, the allocation."""


class Line(NamedTuple):
    """The best way on that was found."""

    root: Record
    steps: list[Stride]
    positions: int


def _moments(start: Start, turns: int) -> Iterator[Moment]:
    yield 0, start.impulse, start.moves
    for clock in range(start.impulse + 1, turns * (IMPULSES + 1)):
        yield *divmod(clock, IMPULSES + 1), True


def search(
    world: World, start: Start, effort: int, *, threads: int = 1, stop: Callable[[], bool] | None = None
) -> Line:
    """It looks at about `effort` positions, or at fewer when the game ends before the horizon."""
    ends = _explore(world, start, effort, threads, stop)
    return ends.line_to(int(ends.beam["merit"].argmax()))


def lines_of_this_turn(
    world: World, start: Start, effort: int, most: int, stop: Callable[[], bool] | None
) -> list[tuple[float, Line]]:
    """The best way to each set of events that this turn can win, with its merit. The best come first."""
    ends = _explore(world._replace(horizon=1, sight=1), start, effort, 1, stop, opens_next_turn=False)
    beam, w = ends.beam, world.record
    won = beam["taken"].astype(np.int64)
    for event in range(w["events"]):
        if w["measure"][event]:
            won |= np.where(beam["progress"] >> 8 * event & 255 >= w["mark"][0][event], 1 << event, 0)
    best_first = np.argsort(-beam["merit"], kind="stable")
    _, firsts = np.unique(won[best_first], return_index=True)
    return [(float(beam["merit"][end]), ends.line_to(int(end))) for end in best_first[np.sort(firsts)[:most]]]


class _Ends(NamedTuple):
    """The last layer of a search, and the way back from it."""

    world: World
    start: Start
    moments: list[Moment]
    trail: list[list[NDArray[np.integer]]]
    beam: Positions
    seen: int

    def line_to(self, number: int) -> Line:
        choices = []
        for parents, *fields in reversed(self.trail):
            choices.append([int(column[number]) for column in fields])
            number = int(parents[number])
        root = self.start.positions[number : number + 1]
        return Line(root[0], _play_again(self.world.record, root, self.moments, choices[::-1]), self.seen)


def _explore(
    world: World,
    start: Start,
    effort: int,
    threads: int,
    stop: Callable[[], bool] | None,
    *,
    opens_next_turn: bool = True,
) -> _Ends:
    w, needs = world.record, world.needs
    moments = list(_moments(start, world.horizon))
    if opens_next_turn and world.horizon < w["turns_left"]:
        moments.append((world.horizon, 0, True))
    shares = [1 if turn == 0 else LATER_WIDTH for turn, *_ in moments]
    per_share = effort / max(sum(shares), (IMPULSES + 1) * (1 + LATER_WIDTH * (world.sight - 1)))
    budget, widest = per_share * sum(shares), max(NARROWEST, int(per_share / LEAST_BRANCHING))
    pieces = SHARES if widest > WIDE else 1
    room = max(widest, len(start.positions)) * ROOM // pieces + 2 * growth.MOST_CHILDREN
    out = np.empty(pieces * room, dtype=POSITION)
    beam, floor, seen, trail = start.positions, -np.inf, 0, []
    branching = 2.0 * LEAST_BRANCHING

    def grow(share: int, impulse: int, moves: bool) -> tuple[int, int]:
        first, last = len(beam) * share // pieces, len(beam) * (share + 1) // pieces
        mine = out[share * room : (share + 1) * room]
        if impulse:
            return growth.grow(w, needs, beam, first, last, mine, impulse, moves, floor)
        return growth.open_turn(w, needs, beam, first, last, mine, moves, -np.inf)

    with ThreadPoolExecutor(threads) as pool:
        for layer_number, (turn, impulse, moves) in enumerate(moments):
            if stop and stop():
                raise Cancelled
            layer = partial(grow, impulse=impulse, moves=moves)
            run = pool.map if threads > 1 and len(beam) > 500 else map
            sizes = list(run(layer, range(pieces)))
            if not any(size for size, _ in sizes):
                floor = -np.inf
                sizes = list(run(layer, range(pieces)))
            numbers = np.concatenate(
                [np.arange(n * room, n * room + size, dtype=np.int32) for n, (size, _) in enumerate(sizes)]
            )
            looked = sum(considered for _kept, considered in sizes)
            seen, branching = seen + looked, 0.8 * branching + 0.2 * looked / len(beam)
            width = (budget - seen) / branching * shares[layer_number] / sum(shares[layer_number:])
            beam = out.take(growth.prune(out, numbers, max(NARROWEST, min(widest, int(width)))))
            beam = _forked(world, beam, turn, impulse)
            floor = float(beam["merit"].max()) - HOPELESS
            trail.append([beam[name].copy() for name in ("parent", "maneuver", "deed", "plot")])

    return _Ends(world, start, moments, trail, beam, seen)


def judged_afresh(w: Record, line: Line) -> Line:
    """The same orders, valued by another world's stakes."""
    moments = [(step.turn, step.impulse, step.moves) for step in line.steps]
    choices = [[int(step.position[name]) for name in ("maneuver", "deed", "plot")] for step in line.steps]
    return line._replace(steps=_play_again(w, np.array([line.root], dtype=POSITION), moments, choices))


def _forked(world: World, beam: Positions, turn: int, impulse: int) -> Positions:
    """With a copy of each position for each plot that parts from its own after this impulse."""
    for fork in world.forks:
        if (fork.turn, fork.impulse) == (turn, impulse):
            copies = beam[beam["plot"] == fork.trunk]
            copies["plot"] = fork.branch
            beam = np.concatenate([beam, copies], dtype=POSITION)
    return beam


def _play_again(w: Record, root: Positions, moments: list[Moment], choices: list[list[int]]) -> list[Stride]:
    """Only the choices of each layer are kept, since the positions would fill the memory."""
    steps, now = [], root
    for (turn, impulse, moves), (maneuver, deed, plot) in zip(moments, choices, strict=True):
        now = now.copy()
        if moves and impulse:
            model.skate(w, now[0], impulse, maneuver)
            model.glide(w, now[0], impulse)
        elif moves:
            model.start_turn(w, now[0], plot)
        if impulse:
            model.take_aim(w, now[0], impulse)
        model.handle(w, now[0], impulse, deed)
        now["plot"] = plot
        steps.append(Stride(turn, impulse, now[0], moves))
    return steps
