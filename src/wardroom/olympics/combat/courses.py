"""Which move a seeker makes: the next of the course that its owner has set, or else its own choice."""

from collections.abc import Iterator, Sequence

from wardroom.core.orders import Order
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import LETTERS, ON_MAP, neighbour, read_direction
from wardroom.olympics.combat import homing
from wardroom.olympics.combat.bearings import Unit, facing_toward, standpoints
from wardroom.olympics.combat.homing import Move, Pose
from wardroom.olympics.movement.snow import bars_slip, drifts
from wardroom.olympics.state import Rink, Seeker

FIXED_FACING = "under version 1 of the rules a seeker takes its own facing"


def pose_of(rink: Rink, seeker: Seeker) -> Pose:
    motion, can_het = seeker.motion, seeker.can_het
    if rink.setup.rulings.owners_steer_seekers:
        can_het = can_het and seeker.flown > 0 and rink.now >= seeker.last_het + IMPULSES
    return Pose(
        seeker.hex,
        seeker.facing,
        can_turn=motion.turn_count > 0,
        can_slip=motion.can_slip and not bars_slip(rink, seeker),
        can_het=can_het,
        on_thin_ice=not motion.footing and rink.setup.options.ice,
    )


def ways_of(rink: Rink, seeker: Seeker, quarry: Unit) -> Iterator[tuple[Move, ...]]:
    return _ways_from(rink, seeker, pose_of(rink, seeker), quarry)


def _ways_from(rink: Rink, seeker: Seeker, pose: Pose, quarry: Unit) -> Iterator[tuple[Move, ...]]:
    hazards = {*rink.setup.course.poles, *drifts(rink, seeker.name)}
    return homing.ways_from(pose, quarry.hex, hazards, ice=rink.setup.options.ice)


def way_to(rink: Rink, seeker: Seeker, quarry: Unit, goal: int) -> tuple[Move, ...]:
    """The safest way to that hex. It is empty if there is none."""
    return next((way for way in ways_of(rink, seeker, quarry) if way[-1].hex == goal), ())


def course_ahead(rink: Rink, seeker: Seeker, quarry: Unit) -> list[int]:
    """The hexes of its course, as far as guidance allows it if the target stays where it is."""
    pose, hexes = pose_of(rink, seeker), []
    for step in seeker.course:
        if step == pose.hex:
            continue
        if isinstance(step, int):
            moves = next((way for way in _ways_from(rink, seeker, pose, quarry) if way[-1].hex == step), ())
        else:
            moves = tuple(move for move in homing.allowed_moves(pose, quarry.hex) if move.order == step)
        for move in moves:
            pose = homing.pose_after(pose, move, ice=rink.setup.options.ice)
            hexes.append(move.hex)
        if not moves or pose.hex == quarry.hex:
            break
    return hexes


def next_move(rink: Rink, seeker: Seeker, quarry: Unit) -> Order:
    """A step that guidance does not allow ends the course."""
    pose = pose_of(rink, seeker)
    if not rink.setup.rulings.owners_steer_seekers:
        return homing.own_choice(pose, homing.free_moves(pose), quarry.hex)
    moves = homing.allowed_moves(pose, quarry.hex)
    while seeker.course and seeker.course[0] == seeker.hex:
        seeker.course = seeker.course[1:]
    if seeker.course:
        step = seeker.course[0]
        if isinstance(step, int):
            moves_wanted = way_to(rink, seeker, quarry, step)
        else:
            moves_wanted = tuple(move for move in moves if move.order == step)
            seeker.course = seeker.course[1:]
        if moves_wanted:
            return moves_wanted[0].order
        seeker.course = ()
        rink.tell_seat(rink.ships[seeker.owner].seat, "off-course", unit=seeker.name)
    return homing.own_choice(pose, moves, quarry.hex)


# Launching


def launch_facings(source: Unit, targets: Sequence[Unit], rows: Sequence[int] = range(6)) -> list[int]:
    """Those of the rows that have every target in FA (FD1.21). The truest that is clear of the wall comes first."""
    lines = [standpoints(source, target) for target in targets]
    widest = {row: max(homing.angle_off(here, row, there) for here, there in lines) for row in rows}
    return sorted(
        (row for row in rows if widest[row] <= homing.FA),
        key=lambda row: (neighbour(source.hex, row) not in ON_MAP, widest[row]),
    )


def own_facing(rink: Rink, source: Unit, target: Unit) -> int:
    """As straight at the target as it can."""
    facing = facing_toward(*standpoints(source, target))
    if rink.setup.rulings.owners_steer_seekers and neighbour(source.hex, facing) not in ON_MAP:
        return launch_facings(source, [target])[0]
    return facing


def why_not_face(rink: Rink, source: Unit, target: str, facing: int | None) -> str | None:
    if facing is None:
        return None
    if not rink.setup.rulings.owners_steer_seekers:
        return FIXED_FACING
    facings = launch_facings(source, [rink.ship_or_seeker(target)])
    return None if facing in facings else f"the target must be in its forward arc, so {only_facings(facings)}"


def only_facings(facings: Sequence[int]) -> str:
    return f"it can face only {' or '.join(LETTERS[facing] for facing in sorted(facings))}"


def split_facing(words: Sequence[str]) -> tuple[Sequence[str], int | None]:
    """A launch order without the `facing B` that may end it, and that facing."""
    match words:
        case ["launch", *_, "facing", letter] if letter.upper() in tuple(LETTERS):
            return words[:-2], read_direction(letter)
    return words, None


def write_facing(facing: int | None) -> str:
    return "" if facing is None else f" facing {LETTERS[facing]}"
