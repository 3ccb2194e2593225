"""The rules for one ship and the puck, compiled. Every roll is taken to hold, and its odds are noted.

A property test holds this to the engine, impulse by impulse. It leaves out reversing and what damage does,
and knows a tumble only if it lasts to the end of the game.
"""

import numpy as np

from wardroom.bots.olympics.coach.kernel import figures
from wardroom.bots.olympics.coach.kernel.compiling import compiled
from wardroom.bots.olympics.coach.kernel.figures import (
    BEAM_REST,
    HET_GAP,
    IMPACT_STRENGTH,
    IMPULSES,
    LONGEST_TURN_MODE,
    POLE_DAMAGE,
    REACH,
    ROTATION_STRENGTH,
    WALL_DAMAGE,
)
from wardroom.bots.olympics.coach.kernel.layout import (
    AHEAD,
    BUMP,
    FACING_CHANGES,
    GATES,
    GRAB,
    HET,
    HEXES_MOVED,
    KEEP,
    LEFT,
    MOVES_LOST,
    NETS,
    NO_PUCK,
    OFFSETS,
    RELEASE,
    RIGHT,
    ROTATE,
    ROW,
    SIDESLIPS,
    SLACKS,
    SLIP_LEFT,
    SLIP_RIGHT,
    SURE,
    TUMBLE,
    Record,
)

MOVES_ON = np.array(figures.MOVES_ON, dtype=np.uint8)
SLIDE_SETBACK, CRASH_SETBACK = 0.3, 1.9
"""The turns of ordinary scoring that a slide costs, and a tumble or a breakdown."""
RECOVERY, LATER_RECOVERY = 0.7, 0.92
"""What a slide leaves, at most, of a line's points after the next: in the same turn, and in later ones."""
MANEUVER_COST, DEED_COST, TUMBLE_COST, RISK_COST = 0.0002, 0.002, 0.01, 0.05
"""In points. Of lines that score alike, the plainest and safest is chosen."""


@compiled
def distance(one: int, other: int) -> int:
    across, down = one // ROW - other // ROW, one % ROW - other % ROW
    return (abs(across) + abs(down) + abs(across + down)) // 2


@compiled
def progress_in(p: Record, event: int) -> int:
    return int(p.progress >> 8 * event & 255)


@compiled
def _set_progress(p: Record, event: int, value: int) -> None:
    p.progress ^= (progress_in(p, event) ^ value) << 8 * event


@compiled
def pay_now(w: Record, p: Record, impulse: int) -> float:
    """What a point counts for, if it is earned on this impulse."""
    return np.float64(w.pay[w.plot_turn[p.plot], SLACKS // 2 + w.moves_left[p.plot, impulse]])


@compiled
def _earn(w: Record, p: Record, impulse: int, points: float) -> None:
    p.value += p.weight * points * pay_now(w, p, impulse)
    if points > 0.5:
        p.weight, p.slid = p.weight + p.slid, 0


@compiled
def _risk(w: Record, p: Record, impulse: int, slides: float, crashes: float) -> None:
    """What would follow a failure is not searched, and is taken to earn a share of what the line goes on to earn.

    So a risk never pays by itself.
    """
    holds = 1 - slides - crashes
    p.value -= RISK_COST * (slides + crashes)
    p.slid = p.slid * holds + p.weight * slides * RECOVERY
    p.odds *= holds
    p.weight *= holds
    later = w.turns_left - w.plot_turn[p.plot] - 1
    if later:
        turns = later + 1 - impulse / IMPULSES
        after_slide = min(LATER_RECOVERY, (turns - SLIDE_SETBACK) / later)
        p.later_weight *= holds + slides * after_slide + crashes * max(0.0, turns - CRASH_SETBACK) / later


@compiled
def _hurt(w: Record, p: Record, damage: int) -> None:
    p.damage = min(255, p.damage + damage)
    p.value -= w.damage_cost * damage


@compiled
def _tally(w: Record, p: Record, impulse: int, measure: int, amount: int) -> None:
    """Rules 7.5, 7.6 and 7.9. The point is counted as soon as the tally would win it."""
    turn = w.plot_turn[p.plot]
    for event in range(w.events):
        if w.measure[event] == measure and (w.judged[p.hex] & ~p.taken) >> event & 1:
            before = progress_in(p, event)
            after = min(before + amount, w.enough[turn, event])
            _set_progress(p, event, after)
            _earn(w, p, impulse, w.worth[turn, event, after] - w.worth[turn, event, before])
            if after == w.enough[turn, event]:
                p.taken |= 1 << event


@compiled
def gates_entered(w: Record, origin: int, target: int) -> int:
    """Rule 7.2: the gates and nets that this step passes, laid out like a position's progress."""
    if origin // ROW != target // ROW:
        return int(w.gates[target])
    return int(w.gates_along[target]) if origin != target else 0


@compiled
def _pass_gates(w: Record, p: Record, impulse: int, entered: int) -> None:
    for event in range(w.events):
        gates = entered >> 8 * event & 255
        if w.ordered[event]:
            gates &= progress_in(p, event) + 1
        if gates and w.kind[event] == GATES and not p.taken >> event & 1:
            passed = progress_in(p, event) | gates
            if passed == (1 << w.size[event]) - 1:
                p.taken |= 1 << event
                _earn(w, p, impulse, w.stake[w.plot_turn[p.plot], event, impulse])
            _set_progress(p, event, passed)


@compiled
def _step_puck(w: Record, p: Record, impulse: int, direction: int) -> bool:
    """True if it hit the wall."""
    origin = p.puck
    p.puck = w.step[origin, direction]
    if p.puck != origin:
        p.puck_debt, p.puck_lost = w.snow[p.puck], 0
    if w.gates[p.puck] and p.ours:
        entered = gates_entered(w, origin, p.puck)
        for event in range(w.events):
            nets = entered >> 8 * event & progress_in(p, event)
            if nets and w.kind[event] == NETS and not p.taken >> event & 1:
                p.taken |= 1 << event
                first = nets & -nets
                _set_progress(p, event, 1 if first == 1 << w.size[event] - 1 else first << 1)
                _earn(w, p, impulse, w.stake[w.plot_turn[p.plot], event, impulse])
    return bool(w.hits_wall[origin, direction])


@compiled
def _snow_between(w: Record, p: Record) -> bool:
    offset = p.puck - p.hex + OFFSETS // 2
    for pair in (0, 2):
        left, right = w.between[offset, pair], w.between[offset, pair + 1]
        if left and w.snow[p.hex + left] and w.snow[p.hex + right]:
            return True
    return False


@compiled
def _let_go(p: Record, impulse: int) -> None:
    p.held = 0
    if impulse + BEAM_REST > IMPULSES + 1:
        p.resting += 1


@compiled
def _travel(w: Record, p: Record, impulse: int, direction: int) -> None:
    origin, target = p.hex, w.step[p.hex, direction]
    if w.hits_wall[origin, direction]:
        _hurt(w, p, WALL_DAMAGE)
        if target == origin:
            return
        for way in range(6):
            if w.step[origin, way] == target and not w.hits_wall[origin, way]:
                direction = way
    p.hex, p.aim, p.entered, p.debt = target, direction, not p.held, w.snow[target]
    p.lost, p.has_moved = 0, 1
    if w.measuring[HEXES_MOVED]:
        _tally(w, p, impulse, HEXES_MOVED, 1)
    if w.pole[target]:
        _hurt(w, p, POLE_DAMAGE)
    if w.gates[target]:
        _pass_gates(w, p, impulse, gates_entered(w, origin, target))
    if p.held and (_step_puck(w, p, impulse, direction) or _snow_between(w, p)):
        _let_go(p, impulse)
    force = min(p.debt, w.speed[p.plot, impulse])
    if force >= IMPACT_STRENGTH and not w.snow[origin]:
        _hurt(w, p, force - IMPACT_STRENGTH)
        _strain(w, p, impulse)


@compiled
def _strain(w: Record, p: Record, impulse: int) -> None:
    _risk(w, p, impulse, 0.0, 1 - w.het_odds[min(p.bonuses, 1)])
    p.bonuses = max(0, p.bonuses - 1)


@compiled
def is_due(w: Record, p: Record, impulse: int) -> bool:
    return bool(MOVES_ON[w.speed[p.plot, impulse], impulse])


@compiled
def _is_stuck(p: Record) -> bool:
    return bool(p.debt > 0 or (p.held and p.puck_debt > 0))


@compiled
def can_make(w: Record, p: Record, impulse: int, maneuver: int) -> bool:
    """With no move due, AHEAD stands for waiting."""
    if maneuver == AHEAD:
        return True
    if p.tumbling or not is_due(w, p, impulse):
        return False
    if maneuver == TUMBLE:
        return True
    if maneuver in (LEFT, RIGHT):
        return bool(p.count >= w.turn_mode[w.speed[p.plot, impulse]])
    if maneuver in (SLIP_LEFT, SLIP_RIGHT):
        return bool(p.can_slip) and not _is_stuck(p) and not (w.snow_bars_slips and w.snow[p.hex])
    return bool(p.hets > 0 and p.het_wait <= 1 and maneuver - HET != p.facing)


@compiled
def _lapse(p: Record, impulse: int) -> None:
    """Rule 6.2: a move lost on this impulse of the last turn is owed again by a unit that is still stuck."""
    bit = 1 << impulse - 1
    if p.debt and p.lost & bit:
        p.debt += 1
        p.lost ^= bit
    if p.puck_debt and p.puck_lost & bit:
        p.puck_debt += 1
        p.puck_lost ^= bit


@compiled
def _pay_for_puck(p: Record, impulse: int) -> None:
    p.puck_debt -= 1
    p.puck_lost |= 1 << impulse - 1


@compiled
def _lose_move(w: Record, p: Record, impulse: int, turned: bool) -> None:
    """Rules 6.2 and 6.3."""
    if turned:
        p.count = p.can_slip = p.footing = 0
    if w.lost_moves_count_for_turning:
        p.count = min(p.count + 1, LONGEST_TURN_MODE)
    _tally(w, p, impulse, MOVES_LOST, 1)
    if p.debt:
        p.debt -= 1
        p.lost |= 1 << impulse - 1
    if p.held and p.puck_debt:
        _pay_for_puck(p, impulse)


@compiled
def _start_tumble(w: Record, p: Record, impulse: int) -> None:
    """Rule 4.3. The position's facing stays the way that it travels."""
    p.tumbling, p.footing, p.hets, p.beams = 1, 0, 0, 0
    p.value -= TUMBLE_COST
    if p.held:
        _let_go(p, impulse)
    if w.spinning >= 0:
        p.taken |= 1 << w.spinning


@compiled
def _tumble_on(w: Record, p: Record, impulse: int) -> None:
    """Rules 4.2 and 7.5. A spin earns what it adds to the mean worth of the tally."""
    if is_due(w, p, impulse):
        if _is_stuck(p):
            _lose_move(w, p, impulse, turned=False)
        else:
            _travel(w, p, impulse, p.facing)
    p.entered = 0
    if w.spinning >= 0 and w.judged[p.hex] >> w.spinning & 1:
        tally = progress_in(p, w.spinning)
        gain = w.spun[tally, p.spins + 1] - w.spun[tally, p.spins]
        p.value += p.weight * gain * pay_now(w, p, impulse)
        p.spins += 1


@compiled
def skate(w: Record, p: Record, impulse: int, maneuver: int) -> None:
    """The ship's part of an impulse."""
    p.maneuver, p.entered, p.het_wait = maneuver, 0, max(0, p.het_wait - 1)
    if w.lost_moves_lapse:
        _lapse(p, impulse)
    if not w.speed[p.plot, impulse]:
        p.count = p.can_slip = p.footing = 0
    if maneuver == TUMBLE:
        _start_tumble(w, p, impulse)
    if p.tumbling:
        _tumble_on(w, p, impulse)
        return
    if not is_due(w, p, impulse):
        return
    if maneuver != AHEAD:
        p.value -= MANEUVER_COST
    if maneuver != AHEAD and w.ice and not p.footing:
        _risk(w, p, impulse, 1 / 3, 1 / 6)
    facing, side = p.facing, 0
    if maneuver >= HET:
        facing, p.het_wait = maneuver - HET, HET_GAP
        p.hets -= 1
        _strain(w, p, impulse)
    elif maneuver in (LEFT, RIGHT):
        facing = (facing + (5 if maneuver == LEFT else 1)) % 6
    elif maneuver != AHEAD:
        side = 5 if maneuver == SLIP_LEFT else 1
    turned = facing != p.facing
    if turned:
        sides = (facing - p.facing + 6) % 6
        _tally(w, p, impulse, FACING_CHANGES, min(sides, 6 - sides))
        p.facing = facing
        if not p.has_moved:
            p.aim = facing
    if _is_stuck(p):
        _lose_move(w, p, impulse, turned)
        return
    p.count = 1 if turned else min(p.count + 1, LONGEST_TURN_MODE)
    p.can_slip, p.footing = side == 0, maneuver == AHEAD
    if side and w.measuring[SIDESLIPS]:
        _tally(w, p, impulse, SIDESLIPS, 1)
    _travel(w, p, impulse, (facing + side) % 6)


@compiled
def take_aim(w: Record, p: Record, impulse: int) -> None:
    """Rule 7.7. A line has one shot at the target, and earns the share of a point that its best chance is."""
    if w.shooting >= 0 and not w.plot_turn[p.plot] and not p.tumbling:
        chance, before = int(w.chance[impulse, w.cell[p.hex], p.facing]), progress_in(p, w.shooting)
        if chance > before:
            _set_progress(p, w.shooting, chance)
            p.value += p.weight * (chance - before) / SURE


@compiled
def glide(w: Record, p: Record, impulse: int) -> None:
    """A loose puck's part of an impulse."""
    if p.glide:
        if MOVES_ON[p.glide, impulse]:
            if p.puck_debt:
                _pay_for_puck(p, impulse)
            else:
                _step_puck(w, p, impulse, p.heading)
        p.glide_left -= 1
        if not p.glide_left:
            p.glide = 0
        p.entered = 0  # a bump would have come before this, and is not searched


@compiled
def can_grab(w: Record, p: Record) -> bool:
    if p.held or p.puck == NO_PUCK or p.beams <= 0:
        return False
    hexes = distance(p.hex, p.puck)
    return bool(hexes <= REACH and p.energy >= max(1, hexes)) and not _snow_between(w, p)


@compiled
def can_bump(p: Record) -> bool:
    return bool(p.entered and p.puck == p.hex and not p.held)


@compiled
def _rotation_price(w: Record, p: Record, direction: int) -> int:
    grip = max(1, distance(p.hex, p.puck))
    return max(0, ROTATION_STRENGTH * max(1, distance(p.hex, w.step[p.puck, direction])) - grip)


@compiled
def can_rotate(w: Record, p: Record, direction: int) -> bool:
    in_snow = w.snow[p.puck] if w.snow_bars_rotation else p.puck_debt
    if not p.held or in_snow or w.hits_wall[p.puck, direction]:
        return False
    return distance(p.hex, w.step[p.puck, direction]) <= REACH and p.energy >= _rotation_price(
        w, p, direction
    )


@compiled
def handle(w: Record, p: Record, impulse: int, deed: int) -> None:
    """Grab, rotate, release or bump the puck."""
    p.deed = deed
    if deed != KEEP:
        p.value -= DEED_COST
    if deed == GRAB:
        p.energy -= max(1, distance(p.hex, p.puck))
        p.beams -= 1
        p.held, p.ours, p.glide = 1, 1, 0
    elif ROTATE <= deed < RELEASE:
        p.energy -= _rotation_price(w, p, deed - ROTATE)
        _step_puck(w, p, impulse, deed - ROTATE)
        if _snow_between(w, p):
            _let_go(p, impulse)
    elif deed >= RELEASE:
        if deed < BUMP:
            _let_go(p, impulse)
        p.heading, p.glide = deed % RELEASE // 32, deed % 32 if w.glide else 0
        p.ours, p.glide_left = 1, w.glide


@compiled
def start_turn(w: Record, p: Record, plot: int) -> None:
    """Allocate energy by one of the world's plots, and pay for the beam again."""
    for event in range(w.events):
        if w.kind[event] != NETS:
            _set_progress(p, event, 0)
    p.plot, p.hets, p.energy, p.taken, p.entered = plot, w.plot_hets[plot], w.plot_energy[plot], 0, 0
    p.beams, p.resting = w.beams - p.resting - p.held, 0
    if p.held:
        price = max(1, distance(p.hex, p.puck))
        if price > p.energy:
            p.held = 0
        else:
            p.energy -= price
    p.energy += w.plot_battery[plot]
    p.weight, p.slid = p.later_weight, 0
    p.value += p.weight * w.prospect[w.plot_turn[plot], p.hex, p.facing]
