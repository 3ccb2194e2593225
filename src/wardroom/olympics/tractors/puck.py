"""Section 8: how the puck moves, loose or held."""

from functools import cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.core.words import one_of
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import MOVES_ON
from wardroom.olympics.board.hexes import LETTERS
from wardroom.olympics.events.scoring import pass_nets
from wardroom.olympics.movement.snow import pay, sink_in, stops_beam
from wardroom.olympics.state import PUCK, Rink, Ship
from wardroom.olympics.text.orders import shot


def step_puck(rink: Rink, direction: int) -> bool:
    """Move the puck one hex. It rebounds and sticks in snow like any unit. True if it hit the wall."""
    puck = rink.puck
    origin = puck.hex
    puck.hex, hit_wall = wall.step(origin, direction)
    if puck.hex != origin:
        rink.tell("move", unit=PUCK, hex=puck.hex)
        sink_in(rink, puck)
        pass_nets(rink, origin)
    return hit_wall


def glide(rink: Rink) -> None:
    """Rule 8.2: a struck puck moves on the next 16 impulses and then lies still."""
    puck = rink.puck
    if not puck.speed or puck.motion.struck == rink.now:
        return
    if MOVES_ON[puck.speed][rink.impulse]:
        if puck.motion.debt:
            pay(rink, puck)
        elif step_puck(rink, puck.motion.heading):
            rink.tell("puck-wall", hex=puck.hex)
    if rink.now >= puck.motion.struck + rink.setup.options.glide:
        puck.speed = 0
        rink.tell("puck-still", hex=puck.hex)


def tow(rink: Rink, direction: int) -> None:
    """Rules 8.3 and 5.3: a held puck makes its carrier's step, and the wall breaks the link."""
    if step_puck(rink, direction):
        break_link(rink, "the puck hit the wall")
    else:
        break_link_in_snow(rink)


def break_link_in_snow(rink: Rink) -> None:
    """Rule 6.4."""
    puck = rink.puck
    if puck.held_by and stops_beam(rink, rink.ships[puck.held_by], puck.hex):
        break_link(rink, "snow came between them")


def drop_puck(rink: Rink, ship: Ship, cause: str) -> None:
    """Break the link if this ship holds the puck."""
    if rink.puck.held_by == ship.name:
        break_link(rink, cause)


def break_link(rink: Rink, cause: str) -> None:
    """Rule 8.4: the puck lies still."""
    rink.tell("link-broken", unit=rink.puck.held_by, hex=rink.puck.hex, cause=cause)
    rink.puck.knocked_from = rink.puck.held_by or "", rink.now
    let_go(rink)


def let_go(rink: Rink) -> None:
    puck = rink.puck
    if puck.held_by:
        rink.ships[puck.held_by].tractors.rest_beam(rink.turn, rink.now, worked=puck.grip > 0)
        puck.held_by, puck.grip = None, 0


@cache
def shots(verb: str, aim: int, top_speed: int) -> tuple[Order, ...]:
    return tuple(shot(verb, (aim + side) % 6, speed) for side in (-1, 0, 1) for speed in range(top_speed + 1))


def check_shot(name: str, aim: int, top_speed: int, order: Order) -> None:
    """Rules 8.2 and 8.4: up to the striker's own speed, within 60 degrees of its last step."""
    direction, speed = order.args
    directions = [(aim + side) % 6 for side in (-1, 0, 1)]
    if direction not in directions:
        raise IllegalOrder(
            f"The puck goes the way that {name} last moved (or faces, if it has not), or 60 degrees to "
            f"either side: {one_of(LETTERS[way] for way in directions)}.",
            "8.2",
        )
    if speed > top_speed:
        raise IllegalOrder(f"The puck cannot go faster than {name}, which has speed {top_speed}.", "8.2")


def shoot(rink: Rink, ship: Ship, order: Order) -> None:
    let_go(rink)
    puck = rink.puck
    puck.motion.heading, speed = order.args
    puck.speed = speed if rink.setup.options.glide else 0
    puck.motion.struck, puck.knocked_from = rink.now, None
    puck.touch(ship.name)
    rink.tell(order.verb, unit=ship.name, hex=puck.hex, direction=puck.motion.heading, speed=speed)


def _reach(rink: Rink, decision: Decision, name: str) -> tuple[int, int]:
    """The aim and top speed of a bump. After a check they are those of whatever did most damage (rule 9.3)."""
    return decision.about or (rink.ships[name].aim, abs(rink.ships[name].speed))


def _check_bump(rink: Rink, decision: Decision, name: str, order: Order) -> None:
    if order != PASS:
        check_shot(name, *_reach(rink, decision, name), order)


def _resolve_bump(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    if order != PASS:
        shoot(rink, rink.ships[name], order)


def _prompt(rink: Rink, decision: Decision, name: str) -> str:
    how = "has knocked the puck loose" if decision.about else "has reached the puck"
    return f"{name} {how}. Bump it, or pass."


BUMP = Question[Rink](
    name="bump",
    verbs=frozenset({"bump", "pass"}),
    prompt=_prompt,
    legal=lambda rink, decision, name: (PASS, *shots("bump", *_reach(rink, decision, name))),
    check=_check_bump,
    resolve=_resolve_bump,
)
