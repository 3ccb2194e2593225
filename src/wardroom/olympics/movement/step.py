"""The movement step: each ship's maneuver, as the ice and the snow allow it."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.board.hexes import hexsides
from wardroom.olympics.board.steering import count_after_lost_move, modes_after, new_facing, travel_direction
from wardroom.olympics.events.event import FACING_CHANGES, SIDESLIPS
from wardroom.olympics.events.scoring import tally
from wardroom.olympics.movement.breakdown import survives_strain
from wardroom.olympics.movement.ice import Footing, keep_footing
from wardroom.olympics.movement.maneuvers import (
    VERBS,
    check_maneuver,
    is_due,
    maneuvers,
    might_turn_in_place,
    reserve_for_het,
    why_not_het,
)
from wardroom.olympics.movement.snowbound import why_snowbound
from wardroom.olympics.movement.speed import take_up_speed
from wardroom.olympics.movement.stopping import lose_momentum
from wardroom.olympics.movement.tacs import has_free_turn, pay_for_tac, tacs_wait, why_not_tac
from wardroom.olympics.movement.travel import is_stuck, lose_move, travel
from wardroom.olympics.movement.tumbling import start_tumble
from wardroom.olympics.state import Pull, Rink, Ship
from wardroom.olympics.text.orders import AHEAD, TAC_LATER, TAC_LEFT, TAC_RIGHT, TUMBLE
from wardroom.olympics.tractors.links import free_from_beams, group_of, is_carried

LATE_TAC = "late tac"
"""Marks the question that `tac later` brings, and the alert that keeps a route from passing it."""


def move_ships(rink: Rink) -> None:
    """One ship at a time, so that each sees where those before it went."""
    impulse, lineup = rink.impulse, rink.lineup
    for ship in lineup[rink.unit :] if rink.unit else lineup:
        power = ship.power
        # With contact, `line_up` has put the speed in force.
        if power.plot[impulse] != ship.speed and not ship.motion.tumble_end and not rink.setup.has_contact:
            take_up_speed(rink, ship, impulse, power.plot[impulse])
        if ship.motion.tumble_end:
            tumble_on(rink, ship)
        elif (
            ship.speed and MOVES_ON[abs(ship.speed)][impulse] and not (rink.links and is_carried(rink, ship))
        ):
            rink.ask("move", ship.name, default=AHEAD)
        elif rink.setup.contested:
            if might_turn_in_place(rink, ship):
                rink.ask("move", ship.name)
        elif _can_turn_in_place(rink, ship):
            rink.ask("move", ship.name)
        if rink.pending:
            rink.unit = 0 if ship is lineup[-1] else lineup.index(ship) + 1
            return
    rink.unit = 0


def next_moving_impulse(rink: Rink, ship: Ship) -> int:
    """The first impulse of this turn in which the ship has yet to move."""
    open_question = rink.pending[0].question if rink.pending else None
    is_asked = open_question == "move" and ship.name in rink.pending[0].units
    comes_later = open_question in ("move", "bump") and rink.unit and ship in rink.lineup[rink.unit :]
    return rink.impulse if is_asked or comes_later else rink.impulse + 1


def _can_turn_in_place(rink: Rink, ship: Ship) -> bool:
    power = ship.power
    if (power.hets or power.reserve_warp) and not why_not_het(rink, ship):
        return True
    may_tac = power.tacs or power.impulse_tac or power.reserve_warp or has_free_turn(rink, ship)
    return bool(may_tac) and not why_not_tac(rink, ship)


def make_tacs(rink: Rink) -> None:
    """After seekers move and before they strike (C1.313). A ship that put off its choice is asked for it here."""
    asked = []
    for ship in rink.lineup:
        if ship.helm.tac_due:
            order, ship.helm.tac_due = ship.helm.tac_due, ""
            if not ship.in_play or ship.motion.tumble_end or why_not_tac(rink, ship):
                continue
            if order == TAC_LATER:
                asked.append(ship.name)
            else:
                attempt(rink, ship, TAC_LEFT if order == TAC_LEFT else TAC_RIGHT)
    for name in reversed(asked):
        rink.alert(name, LATE_TAC)
        rink.ask("move", name, about=LATE_TAC)


def tumble_on(rink: Rink, ship: Ship) -> None:
    """Rule 4.2: the same way on the usual impulses, whatever the facing."""
    if is_due(rink, ship):
        ship.power.has_moved = True
        if is_stuck(rink, ship):
            lose_move(rink, ship)
        else:
            travel(rink, ship, ship.motion.heading)


def attempt(rink: Rink, ship: Ship, order: Order) -> None:
    """Rules 3.2 to 3.4: the maneuver, or a slide or a tumble in its place."""
    if order not in (AHEAD, PASS):
        _pay_for(rink, ship, order)
        footing = Footing.TUMBLES if order == TUMBLE else keep_footing(rink, ship, order)
        if footing is Footing.TUMBLES:
            start_tumble(rink, ship, travel_direction(AHEAD, ship.facing, ship.speed), rink.now)
            tumble_on(rink, ship)
            return
        if footing is Footing.SLIDES:
            rink.wake(ship.name, "route")
            order = AHEAD
        elif order.verb == "tac":
            _note_swerve(rink, ship, order)
        elif order.verb == "het":
            _note_swerve(rink, ship, order)
            ship.helm.last_het = rink.now
            if ship.sheet.craft:
                free_from_beams(rink, ship.name, "it broke away with a high-energy turn")
            elif not survives_strain(rink, ship, penalty=_is_linked(rink, ship), may_tumble=True):
                if ship.motion.tumble_end:
                    tumble_on(rink, ship)
                return
    _carry_out(rink, ship, order)


def _note_swerve(rink: Rink, ship: Ship, order: Order) -> None:
    if rink.setup.has_contact and rink.setup.rulings.maneuvers_count_as_speed:
        recent = [(verb, when) for verb, when in ship.helm.swerves if when > rink.now - IMPULSES]
        ship.helm.swerves = (*recent, (order.verb, rink.now))


def _pay_for(rink: Rink, ship: Ship, order: Order) -> None:
    """Rule 3.3: the energy is spent whether or not the maneuver comes off."""
    power = ship.power
    if order.verb == "het":
        if power.hets:
            power.hets -= 1
        else:
            ship.spend_reserve_warp(reserve_for_het(ship))
            power.het_part = 0
    elif order.verb == "tac":
        pay_for_tac(rink, ship)


def _carry_out(rink: Rink, ship: Ship, order: Order) -> None:
    due = is_due(rink, ship)
    moves = due and not is_stuck(rink, ship)
    ship.power.has_moved |= due
    if order.args:
        facing = new_facing(order, ship.facing)
        rink.tell("maneuver", unit=ship.name, order=order, facing=facing)
        tally(rink, ship, FACING_CHANGES, hexsides(ship.facing, facing))
        ship.facing = facing
        if not moves:  # Rule 6.3: a turn in place
            lose_momentum(ship)
            rink.tell("move", unit=ship.name, hex=ship.hex, facing=facing)
    if moves:
        order = AHEAD if order == PASS else order
        ship.motion.turn_count, ship.motion.can_slip, ship.motion.footing = modes_after(
            order, ship.motion.turn_count
        )
        direction = travel_direction(order, ship.facing, ship.speed)
        if order.verb == "slip":
            tally(rink, ship, SIDESLIPS, 1)
        if _is_linked(rink, ship):
            rink.pulls += (Pull(ship.name, direction, rink.now),)
        else:
            travel(rink, ship, direction)
    elif due:
        if rink.setup.rulings.lost_moves_count_for_turning:
            ship.motion.turn_count = count_after_lost_move(order, ship.motion.turn_count)
        lose_move(rink, ship)


def _is_linked(rink: Rink, ship: Ship) -> bool:
    return bool(rink.links) and len(group_of(rink, ship)) > 1


def _prompt(rink: Rink, decision: Decision, name: str) -> str:
    ship = rink.ships[name]
    if decision.about == LATE_TAC:
        return f"The other units have moved. {name} may turn left or right where it stands, or pass."
    if has_free_turn(rink, ship) and not why_not_tac(rink, ship):
        return (
            f"{name} has lain still all turn. It may turn left or right where it stands for nothing, or pass."
        )
    if not is_due(rink, ship):
        return f"{name} has no move on this impulse. It may turn where it stands, or pass."
    risk = (
        ""
        if ship.motion.footing or not rink.setup.options.ice
        else " With no footing, a turn or slip takes an ice roll."
    )
    if not is_stuck(rink, ship):
        return f"{name} moves now.{risk}"
    too_slow = why_snowbound(rink, ship)
    return f"{name} loses this move to snow.{f' {too_slow}' if too_slow else ''}{risk}"


def _resolve(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    if order.verb == "tac" and tacs_wait(rink) and decision.about != LATE_TAC:
        rink.ships[name].helm.tac_due = str(order)
    else:
        attempt(rink, rink.ships[name], order)


def _legal(rink: Rink, decision: Decision, name: str) -> list[Order]:
    return [PASS, TAC_LEFT, TAC_RIGHT] if decision.about == LATE_TAC else maneuvers(rink, rink.ships[name])


def _check(rink: Rink, decision: Decision, name: str, order: Order) -> None:
    if decision.about == LATE_TAC and order not in _legal(rink, decision, name):
        raise IllegalOrder(
            f"{name} has waited for the others, and can only `tac left`, `tac right` or pass.", "tacs"
        )
    check_maneuver(rink, rink.ships[name], order)


MOVE = Question[Rink](
    name="move",
    verbs=VERBS,
    prompt=_prompt,
    legal=_legal,
    check=_check,
    resolve=_resolve,
)
