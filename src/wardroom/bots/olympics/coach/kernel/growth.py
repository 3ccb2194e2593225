"""One layer of the beam search: the positions that follow, and which of them to keep."""

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.olympics.coach.kernel import model
from wardroom.bots.olympics.coach.kernel.compiling import compiled, copy_record
from wardroom.bots.olympics.coach.kernel.evaluation import assess, shot_moves
from wardroom.bots.olympics.coach.kernel.figures import IMPULSES
from wardroom.bots.olympics.coach.kernel.layout import (
    AHEAD,
    BUMP,
    GRAB,
    HET,
    KEEP,
    MANEUVERS,
    NETS,
    RELEASE,
    ROTATE,
    ROW,
    TUMBLE,
    Record,
)
from wardroom.bots.olympics.coach.kernel.moves_to_goal import Needs

Positions = NDArray[np.void]
MOST_CHILDREN = 400
"""Of one position."""
MOST_AIMS = 4
"""The events with nets for which shots are tried, so that the children fit."""
BINS, WIDEST_GAP = 2048, 4
PLACE_WEIGHT = 0.45
"""The share of a place's lag behind the best place that counts against it."""
CROWDING = 0.06
"""In points, what all but the best position of a place lose for each doubling of those in it."""
SCRAMBLE = 0x2545F4914F6CDD1D
"""A product with this has high bits that make a good hash."""


@compiled
def _offer(w: Record, needs: Needs, out: Positions, size: int, impulse: int, floor: float) -> int:
    """Judge the position at `size`, and give the number of positions with it, or without it if it is hopeless."""
    p: Record = out[size]
    assess(w, needs, p, impulse)
    if p.merit < floor:
        return size
    if p.held:
        puck = p.puck - p.hex
    else:
        puck = (
            4096
            + p.puck // ROW // 3 * 32
            + p.puck % ROW // 3
            + (1024 * (1 + p.heading) if p.glide > 0 else 0)
        )
    key = ((p.hex * 6 + p.facing) * 16 + min(p.count, w.cap)) * 2 + p.footing
    key = (key * 32 + p.debt) * 64 + w.plot_like[p.plot, impulse]
    key = ((key * 4 + p.bonuses) * 256 + p.taken) * 32 + p.tumbling + p.spins
    p.key = ((key * 32768 + puck) * SCRAMBLE + p.progress) * SCRAMBLE
    return size + 1


@compiled
def _try_deed(
    w: Record, needs: Needs, out: Positions, size: int, p: Record, impulse: int, deed: int, floor: float
) -> int:
    copy_record(p, out[size])
    model.handle(w, out[size], impulse, deed)
    return _offer(w, needs, out, size, impulse, floor)


@compiled
def _try_deeds(
    w: Record, needs: Needs, out: Positions, size: int, p: Record, impulse: int, floor: float
) -> int:
    """Grabbing; letting go, to take a new hold; and the shots that score, both hard and just hard enough."""
    if model.can_grab(w, p):
        size = _try_deed(w, needs, out, size, p, impulse, GRAB, floor)
    if not (p.held or model.can_bump(p)):
        return size
    verb, top = RELEASE if p.held else BUMP, w.speed[p.plot, impulse]
    if p.held and p.beams and p.energy:
        size = _try_deed(w, needs, out, size, p, impulse, RELEASE + 32 * p.aim, floor)
    aimed_at = 0
    for event in range(w.events):
        if w.kind[event] == NETS and w.glide and aimed_at < MOST_AIMS:
            aimed_at += 1
            for side in (5, 0, 1):
                direction = (p.aim + side) % 6
                least = (shot_moves(w, p, event, direction) * IMPULSES + w.glide - 1) // w.glide
                if least <= top:
                    size = _try_deed(w, needs, out, size, p, impulse, verb + 32 * direction + top, floor)
                if least < top:
                    size = _try_deed(w, needs, out, size, p, impulse, verb + 32 * direction + least, floor)
    return size


@compiled
def _is_worth_trying(w: Record, p: Record, impulse: int, maneuver: int) -> bool:
    """Gambles are planned only for the present turn and the last, and a tumble only to end the game spinning."""
    if maneuver == AHEAD:
        return True
    turn = w.plot_turn[p.plot]
    is_last_turn, is_sure_footed = turn == w.turns_left - 1, p.footing or not w.ice
    if maneuver == TUMBLE:
        return bool(is_last_turn and impulse >= w.tumbles_from and not p.taken >> w.spinning & 1)
    if maneuver >= HET:
        return bool(is_sure_footed and (p.bonuses or not turn or is_last_turn))
    return bool(is_sure_footed or not turn or is_last_turn)


@compiled
def grow(
    w: Record,
    needs: Needs,
    beam: Positions,
    first: int,
    last: int,
    out: Positions,
    impulse: int,
    moves: bool,
    floor: float,
) -> tuple[int, int]:
    """Play an impulse from some of the beam, or with `moves` false only what follows its movement.

    Gives the number of positions written, and the number looked at.
    """
    size = seen = 0
    spare = len(out) - 1
    for parent in range(first, last):
        if size + MOST_CHILDREN > spare:
            break
        before: Record = beam[parent]
        is_due = moves and model.is_due(w, before, impulse)
        for maneuver in range((MANEUVERS if before.hets else HET) if is_due else 1):
            if not (
                _is_worth_trying(w, before, impulse, maneuver)
                and model.can_make(w, before, impulse, maneuver)
            ):
                continue
            copy_record(before, out[spare])
            p: Record = out[spare]
            p.parent, p.deed, p.maneuver = parent, KEEP, AHEAD
            if moves:
                model.skate(w, p, impulse, maneuver)
                model.glide(w, p, impulse)
                if not w.plot_turn[p.plot]:
                    p.peril += w.danger[impulse, p.hex]
                p.peril += w.exposure[w.plot_turn[p.plot], p.hex]
            model.take_aim(w, p, impulse)
            copy_record(p, out[size])
            start, size = size, _offer(w, needs, out, size, impulse, floor)
            seen += 1
            if p.puck and out[start].merit > floor - 1 and (is_due or not moves or impulse == 1):
                start, size = size, _try_deeds(w, needs, out, size, p, impulse, floor)
                seen += size - start
    return size, seen


@compiled
def open_turn(
    w: Record, needs: Needs, beam: Positions, first: int, last: int, out: Positions, plots: bool, floor: float
) -> tuple[int, int]:
    """As `grow`, for impulse 0: each plot that may follow, unless energy is allocated already, and each rotation."""
    size = seen = 0
    spare = len(out) - 1
    for parent in range(first, last):
        before: Record = beam[parent]
        for plot in range(w.plots):
            if size + MOST_CHILDREN > spare or not (
                w.follows[before.plot, plot] if plots else plot == before.plot
            ):
                continue
            copy_record(before, out[spare])
            p: Record = out[spare]
            p.parent, p.deed, p.maneuver = parent, KEEP, AHEAD
            if plots:
                model.start_turn(w, p, plot)
            copy_record(p, out[size])
            size = _offer(w, needs, out, size, 0, floor)
            seen += 1
            for direction in range(6):
                if model.can_rotate(w, p, direction):
                    size = _try_deed(w, needs, out, size, p, 0, ROTATE + direction, floor)
                    seen += 1
    return size, seen


@compiled
def _bits_to_hash(count: int) -> int:
    """Those of a hash table that so many keys leave half empty."""
    bits = 4
    while 1 << bits < 2 * count:
        bits += 1
    return bits


@compiled
def _place(p: Record, bits: int) -> int:
    """A hash of a block of four hexes, the facing, the hold on the puck and the events done. Two may collide."""
    block = p.hex // ROW // 2 * ROW + p.hex % ROW // 2
    key = ((block * 6 + p.facing) * 2 + p.held) * 256 + p.taken
    return int(key * SCRAMBLE >> 64 - bits & (1 << bits) - 1)


@compiled
def _distinct(positions: Positions, numbers: NDArray[np.int32]) -> NDArray[np.int32]:
    """The best position with each key."""
    bits = _bits_to_hash(len(numbers))
    slots = np.full(1 << bits, -1, dtype=np.int32)
    kept, size = np.empty(len(numbers), dtype=np.int32), 0
    for number in numbers:
        p: Record = positions[number]
        slot = p.key >> 64 - bits & len(slots) - 1
        while slots[slot] >= 0 and positions[kept[slots[slot]]].key != p.key:
            slot = slot + 1 & len(slots) - 1
        if slots[slot] < 0:
            slots[slot], kept[size] = size, number
            size += 1
        elif p.merit > positions[kept[slots[slot]]].merit:
            kept[slots[slot]] = number
    return kept[:size]


@compiled
def prune(positions: Positions, numbers: NDArray[np.int32], width: int) -> NDArray[np.int32]:
    """The numbers of up to `width` to keep. Merit says little of later turns, so the best of each place gains."""
    numbers = _distinct(positions, numbers)
    if len(numbers) <= width:
        return numbers
    places, top = np.empty(len(numbers), dtype=np.int32), np.float32(-1e9)
    bits = _bits_to_hash(len(numbers))
    best, crowd = np.full(1 << bits, -1e9, dtype=np.float32), np.zeros(1 << bits, dtype=np.float32)
    for index, number in enumerate(numbers):
        p: Record = positions[number]
        places[index] = place = _place(p, bits)
        best[place] = max(best[place], p.merit)
        crowd[place] += 1
        top = max(top, p.merit)
    bins, counts = np.empty(len(numbers), dtype=np.int32), np.zeros(BINS, dtype=np.int32)
    for index, number in enumerate(numbers):
        p, place = positions[number], places[index]
        behind = PLACE_WEIGHT * (top - best[place]) + best[place] - p.merit
        if p.merit < best[place]:
            behind += CROWDING * np.log2(crowd[place])
        bins[index] = min(BINS - 1, int(behind * BINS / WIDEST_GAP) + (1 if p.merit < top else 0))
        counts[bins[index]] += 1
    cut, room = 0, width
    while counts[cut] < room:
        room -= counts[cut]
        cut += 1
    kept, size = np.empty(width, dtype=np.int32), 0
    for index, number in enumerate(numbers):
        if bins[index] < cut or (bins[index] == cut and room > 0):
            kept[size] = number
            size += 1
            if bins[index] == cut:
                room -= 1
    return kept[:size]
