"""The plays that are worth a look, and what each does to a duel before any card is drawn or die rolled."""

from typing import NamedTuple

from wardroom.bots.squadrons.pursuit.duel import (
    ATTACKED,
    BRIDGE,
    CHOOSING,
    CLOSE,
    CONFUSION,
    DAMAGE_CONTROL,
    EVADE,
    FIRE,
    LONG,
    MEDIUM,
    MOVED,
    NONE,
    REINFORCEMENT,
    SALVO,
    TORPEDO,
    Duel,
    Ship,
    Side,
)
from wardroom.squadrons.ranges import PLUNGE_SINKS, TURNS_TO_BREAK_OFF

PLUNGE_ODDS = (101 - PLUNGE_SINKS) / 100
HOLD, ATTACK, REACT, MOVE, REPAIR, EXTINGUISH, REINFORCE, BREAK_OFF = range(8)


class Play(NamedTuple):
    verb: int
    card: int
    ship: int
    """One's own: the ship that fires, is repaired, or draws the fire."""
    target: int
    critical: int
    posture: int
    discards: int
    """For HOLD: how many of the poorest cards make room for the draw."""


def new_play(
    verb: int,
    card: int = NONE,
    ship: int = NONE,
    target: int = NONE,
    critical: int = NONE,
    posture: int = MEDIUM,
    discards: int = 0,
) -> Play:
    """Numba cannot give a named tuple defaults or keywords."""
    return Play(verb, card, ship, target, critical, posture, discards)


# Reading a duel


def asked(duel: Duel) -> int:
    return duel.player if duel.phase == CHOOSING else 1 - duel.player


def distance(duel: Duel) -> int:
    return max(CLOSE, min(LONG, duel.sides[0].posture + duel.sides[1].posture))


def at_distance(hits: int, how_far: int) -> int:
    if how_far == CLOSE:
        return 2 * hits
    return max(1, hits // 2) if how_far == LONG else hits


def is_reaction(kind: int) -> bool:
    return kind >= EVADE


def largest_guns(side: Side) -> int:
    """0 if it has no ship afloat."""
    largest = 0
    for ship in side.ships:
        if ship.afloat and ship.calibre > largest:
            largest = ship.calibre
    return largest


def next_in_reserve(side: Side) -> int:
    for number, ship in enumerate(side.ships):
        if ship.hit_points and not (ship.afloat or ship.sunk):
            return number
    return NONE


def gunner(side: Side, calibre: int, busy: int) -> int:
    """The ready ship with the smallest guns that will do. `busy` has a bit set for each ship to leave out."""
    best, smallest = NONE, 0
    for number, ship in enumerate(side.ships):
        able = ship.afloat and ship.ready and ship.calibre >= calibre and not busy >> number & 1
        if able and (best == NONE or ship.calibre < smallest):
            best, smallest = number, ship.calibre
    return best


def points_given(ship: Ship) -> float:
    """Rule 2.8."""
    if ship.sunk:
        return ship.points
    return ship.points / 2 if ship.afloat and 2 * ship.hits >= ship.hit_points else 0.0


def lead(duel: Duel, seat: int) -> float:
    own, rival = duel.sides[seat], duel.sides[1 - seat]
    total = own.head_start - rival.head_start
    for ship in rival.ships:
        total += points_given(ship)
    for ship in own.ships:
        total -= points_given(ship)
    return total


def result(duel: Duel, seat: int) -> float:
    """Its share of the win, if the game ended here."""
    ahead = lead(duel, seat)
    if ahead == 0 and duel.loses_ties == NONE:
        return 0.5
    if ahead == 0:
        return 0.0 if seat == duel.loses_ties else 1.0
    return 1.0 if ahead > 0 else 0.0


def _likely_share(ship: Ship, hits: int) -> float:
    """Of its points, what a ship with so many hits is likely to give up: rule 2.8's steps, on a slope."""
    if hits >= ship.hit_points:
        return 1.0
    return 0.6 * hits / ship.hit_points + (0.25 if 2 * hits >= ship.hit_points else 0.0)


def harm(ship: Ship, hits: int, plunging: bool) -> float:
    """Roughly what an attack that lands costs the ship's owner, in points."""
    after = _likely_share(ship, ship.hits + hits)
    if plunging:
        after += PLUNGE_ODDS * (1 - after)
    return ship.points * (after - _likely_share(ship, ship.hits))


# Listing plays


def list_plays(duel: Duel) -> list[Play]:
    """Never empty."""
    side = duel.sides[asked(duel)]
    plays = [new_play(HOLD)]
    if duel.phase == ATTACKED:
        _add_reactions(duel, side, plays)
    elif duel.phase == MOVED:
        _add_moves(duel, side, plays)
    else:
        excess = side.hand_size + min(duel.draw, duel.deck) - duel.hand_limit
        if excess > 0 and not duel.has_fired:
            if side.hand_size >= duel.hand_limit:
                plays.pop()  # a pass would draw nothing, and two of them would stall the game
            plays.append(new_play(HOLD, discards=excess))
        if duel.movement and not duel.has_played:
            _add_moves(duel, side, plays)
            if side.long_turns >= TURNS_TO_BREAK_OFF:
                plays.append(new_play(BREAK_OFF))
        _add_attacks(duel, side, plays)
        _add_support(duel, side, plays)
    return plays


def _add_moves(duel: Duel, side: Side, plays: list[Play]) -> None:
    for card, held in enumerate(side.hand):
        if held and is_reaction(duel.faces[card].kind):
            for posture in range(CLOSE, LONG + 1):
                if posture != side.posture:
                    plays.append(new_play(MOVE, card=card, posture=posture))


def _add_reactions(duel: Duel, side: Side, plays: list[Play]) -> None:
    for card, held in enumerate(side.hand):
        if not held:
            continue
        kind = duel.faces[card].kind
        if kind == CONFUSION:
            for number, decoy in enumerate(side.ships):
                if decoy.afloat and number != duel.attack_target:
                    plays.append(new_play(REACT, card=card, ship=number))
        elif is_reaction(kind) and (kind != DAMAGE_CONTROL or duel.attack_critical != NONE):
            plays.append(new_play(REACT, card=card))


def can_fire(duel: Duel, kind: int) -> bool:
    """Whether range and smoke let the player fire a card of this kind."""
    return (kind == SALVO and not duel.smoke) or (kind == TORPEDO and distance(duel) != LONG)


def _add_attacks(duel: Duel, side: Side, plays: list[Play]) -> None:
    for card, held in enumerate(side.hand):
        if not (held and can_fire(duel, duel.faces[card].kind)):
            continue
        ship = gunner(side, duel.faces[card].calibre, 0)
        if ship == NONE:
            continue
        _add_best_targets(duel, card, ship, NONE, plays)
        if duel.faces[card].kind == SALVO:
            for critical, in_hand in enumerate(side.hand):
                if in_hand and BRIDGE <= duel.faces[critical].kind <= FIRE:
                    _add_best_targets(duel, card, ship, critical, plays)


def _add_best_targets(duel: Duel, card: int, ship: int, critical: int, plays: list[Play]) -> None:
    """The two that this attack would harm most."""
    hits = at_distance(duel.faces[card].hits, distance(duel))
    plunging = critical != NONE and distance(duel) == LONG
    best, second, most, next_most = NONE, NONE, -1.0, -1.0
    for number, target in enumerate(duel.sides[1 - duel.player].ships):
        if target.afloat:
            cost = harm(target, hits, plunging)
            if cost > most:
                best, second, most, next_most = number, best, cost, most
            elif cost > next_most:
                second, next_most = number, cost
    plays.append(new_play(ATTACK, card=card, ship=ship, target=best, critical=critical))
    if second != NONE:
        plays.append(new_play(ATTACK, card=card, ship=ship, target=second, critical=critical))


def _add_support(duel: Duel, side: Side, plays: list[Play]) -> None:
    for card, held in enumerate(side.hand):
        if held and duel.faces[card].kind == REINFORCEMENT and next_in_reserve(side) != NONE:
            plays.append(new_play(REINFORCE, card=card))
        elif held and duel.faces[card].kind == DAMAGE_CONTROL:
            for number, ship in enumerate(side.ships):
                if ship.afloat and ship.hits:
                    plays.append(new_play(REPAIR, card=card, ship=number))
                if ship.afloat and ship.fires:
                    plays.append(new_play(EXTINGUISH, card=card, ship=number))
