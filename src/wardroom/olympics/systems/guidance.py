"""Steering one's own seekers. A course is set ahead of its moves, so that nobody is asked for them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import ClassVar

from wardroom.core.errors import MalformedOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Templates
from wardroom.core.words import counted, quoted, whole
from wardroom.olympics.board.hexes import label, read_direction, read_hex
from wardroom.olympics.combat import courses
from wardroom.olympics.combat.bearings import Unit
from wardroom.olympics.combat.cover import quarry_of
from wardroom.olympics.combat.homing import LONGEST_WAY, Move
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Course, Rink, Seeker, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.systems.offers import Field, Offer, Values
from wardroom.olympics.text.fire_orders import Names
from wardroom.olympics.text.orders import AHEAD, HETS, MAX_ROUTE_ITEMS

_USAGE = "`steer SEEKER via HEX`, `steer SEEKER ahead 2 left slip right het C` or `steer SEEKER auto`"
_TEMPLATES: Templates = {
    "course": ("steering", "{unit} is set to fly {course}."),
    "seeker-het": ("steering", "{unit} spends its move on a high-energy turn, to face {facing}."),
    "off-course": ("steering", "{unit} cannot keep to its course and still home in, so it steers itself."),
}


def _read_course(words: Sequence[str]) -> Course:
    steps: list[str | int] = []
    rest = [] if list(words) == ["auto"] else list(words)
    while rest:
        match rest:
            case ["via", at, *rest]:
                steps.append(read_hex(at))
            case ["ahead", number, *rest] if number.isdigit():
                steps += [str(AHEAD)] * whole(number, "The number of moves", 1, MAX_ROUTE_ITEMS)
            case ["slip", "left" | "right" as side, *rest]:
                steps.append(f"slip {side}")
            case ["het", facing, *rest]:
                steps.append(str(HETS[read_direction(facing)]))
            case ["ahead" | "left" | "right" as move, *rest]:
                steps.append(move)
            case _:
                raise MalformedOrder(f"Cannot read {quoted(' '.join(words))} as a course. Write {_USAGE}.")
        if len(steps) > MAX_ROUTE_ITEMS:
            raise MalformedOrder(f"A course has {MAX_ROUTE_ITEMS} steps at most.")
    return tuple(steps)


def _write_course(course: Course) -> str:
    parts = []
    for step, run in groupby(course):
        text, repeats = f"via {label(step)}" if isinstance(step, int) else step, len(list(run))
        parts += [f"{AHEAD} {repeats}"] if step == AHEAD and repeats > 1 else [text] * repeats
    return " ".join(parts) or "auto"


def _chasers(rink: Rink, ship: Ship) -> dict[str, Seeker]:
    return {
        name: seeker for name, seeker in rink.seekers.items() if seeker.owner == ship.name and seeker.target
    }


def _describe_way(rink: Rink, seeker: Seeker, way: Sequence[Move]) -> str:
    first, *_ = way
    rolls = sum(AHEAD not in (before.order, move.order) for before, move in pairwise(way))
    if courses.pose_of(rink, seeker).on_thin_ice and first.order != AHEAD:
        rolls += 1
    risk = f", with {counted(rolls, 'ice roll')}" if rolls and rink.setup.options.ice else ""
    return f"It gets there in {counted(len(way), 'move')}{risk}, if its target stays where it is."


def _steering_offer(rink: Rink, seeker: Seeker, quarry: Unit) -> Offer | None:
    if not (next_moves := next(courses.ways_of(rink, seeker, quarry), ())):
        return None

    def way(values: Values) -> tuple[Move, ...]:
        return courses.way_to(rink, seeker, quarry, read_hex(values["hex"]))

    return Offer(
        f"Steer {seeker.name}",
        f"Send it through a hex on its way to {quarry.name}, to go round snow or come in on another shield.",
        f"steer {seeker.name} via {{hex}}",
        [Field("hex", "Through", "hex", label(next_moves[-1].hex))],
        marks=lambda values: {move.hex for move in way(values)},
        hexes=lambda _: {moves[-1].hex for moves in courses.ways_of(rink, seeker, quarry)},
        forecast=lambda values: _describe_way(rink, seeker, way(values)),
    )


class Guidance(ShipSystem):
    """It never has a ship asked, and its orders are too many to list as legal."""

    id, name, rule, templates = "guidance", "Seeker guidance", "steering", _TEMPLATES
    usage: ClassVar = {"steer": _USAGE}

    def fits(self, sheet: Sheet) -> bool:
        return not sheet.craft

    def usage_for(self, sheet: Sheet) -> Iterator[str]:
        if sheet.rulings.owners_steer_seekers:
            yield from (_USAGE, "`facing C` at the end of a launch at a target")

    def steering(self, seeker: str, course: Course) -> Order:
        return self.order(f"steer {seeker} {_write_course(course)}", seeker, course)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["steer", name, *steps] if steps:
                return self.steering(names(name), _read_course(" ".join(steps).replace(",", " ").split()))
        return None

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        if not rink.setup.rulings.owners_steer_seekers:
            return
        for name, seeker in _chasers(rink, ship).items():
            if (quarry := quarry_of(rink, seeker)) and (offer := _steering_offer(rink, seeker, quarry)):
                yield offer
            if seeker.course:
                about = f"Drop its course, which is {_write_course(seeker.course)}."
                yield Offer(f"Let {name} steer itself", about, f"steer {name} auto")

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        """Each step is judged again when it is flown, since the target moves first."""
        _, name, course = order.args
        if not rink.setup.rulings.owners_steer_seekers:
            return "under version 1 of the rules a seeker steers itself"
        if not (seeker := _chasers(rink, ship).get(name)) or not (quarry := quarry_of(rink, seeker)):
            return "that is not a seeker of its own that is chasing a target"
        match course:
            case (int(goal), *_) if not courses.way_to(rink, seeker, quarry, goal):
                return (
                    f"it must keep closing on {quarry.name}, "
                    f"and no such way of {LONGEST_WAY} moves or fewer leads through {label(goal)}"
                )
            case (str(move), *_) if move != AHEAD and not (seeker.flown or seeker.motion.debt):
                return "its first move is straight"
        return None

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        _, name, course = order.args
        rink.seekers[name].course = course
        rink.tell_seat(
            ship.seat, "course", unit=name, course=_write_course(course) if course else "by itself"
        )

    def disguise(self, order: Order) -> None:
        """That a seeker has a course is as secret as the course."""

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        steered = [seeker for seeker in _chasers(rink, ship).values() if seeker.course]
        text = ", ".join(f"{seeker.name} {_write_course(seeker.course)}" for seeker in steered)
        ahead = {
            seeker.name: [label(at) for at in courses.course_ahead(rink, seeker, quarry)]
            for seeker in steered
            if (quarry := quarry_of(rink, seeker))
        }
        return {"text": text, "courses": ahead} if text else None


SYSTEM = Guidance()
