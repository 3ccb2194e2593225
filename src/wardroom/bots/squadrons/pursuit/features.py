"""What the network is told of a duel, just after one side's play. Most figures lie between -1 and 1.

Any change here needs new weights, from `scripts/learn_pursuit.py`.
"""

from math import exp, tanh

from wardroom.bots.squadrons.pursuit.duel import (
    ATTACKED,
    BRIDGE,
    CHOOSING,
    CLOSE,
    CONFUSION,
    DAMAGE_CONTROL,
    DUD,
    ENDED,
    EVADE,
    FIRE,
    LONG,
    MOVED,
    NONE,
    REINFORCEMENT,
    SALVO,
    SMOKE,
    TORPEDO,
    Duel,
    Side,
)
from wardroom.bots.squadrons.pursuit.plays import (
    PLUNGE_ODDS,
    at_distance,
    distance,
    gunner,
    is_reaction,
    largest_guns,
    lead,
    next_in_reserve,
    points_given,
)


def features(duel: Duel, seat: int) -> list[float]:
    """They read the seat's own hand, and no more of its rival's than its size."""
    own, rival = duel.sides[seat], duel.sides[1 - seat]
    return (
        _moment(duel, seat)
        + _score(duel, seat)
        + _squadron(duel, own)
        + _squadron(duel, rival)
        + _hand(duel, seat)
    )


def _moment(duel: Duel, seat: int) -> list[float]:
    own_turn, how_far = duel.player == seat, distance(duel)
    deck = duel.deck - duel.sides[duel.player].to_draw
    attacking = duel.phase == ATTACKED
    return [
        min(deck, 120) / 50 - 1,
        exp(-deck / 12),
        exp(-deck / 3),
        deck == 0,
        seat == 1,
        duel.movement,
        duel.automatic_reinforcements,
        how_far == CLOSE,
        how_far == LONG,
        own_turn and duel.phase == CHOOSING,
        own_turn and duel.phase == ENDED,
        not own_turn and duel.phase == CHOOSING,
        not own_turn and duel.phase == ENDED,
        duel.phase == MOVED,
        duel.smoke,
        attacking,
        min(at_distance(duel.attack_hits, how_far), 12) / 5 if attacking else 0,
        attacking and duel.attack_critical != NONE,
        attacking and duel.sides[1 - seat].ships[duel.attack_target].sunk,
    ]


def _score(duel: Duel, seat: int) -> list[float]:
    ahead = lead(duel, seat) / duel.line_points
    coming = (_unscored(duel.sides[1 - seat]) - _unscored(duel.sides[seat])) / duel.line_points
    return [
        3 * ahead,
        tanh(10 * ahead),
        ahead > 0,
        ahead < 0,
        3 * (ahead + coming),
        tanh(8 * (ahead + coming)),
    ]


def _unscored(side: Side) -> float:
    """The points that its damage would give up if every hit counted, beyond those that rule 2.8 gives."""
    total = 0.0
    for ship in side.ships:
        if ship.afloat and ship.hits:
            share = ship.hits / ship.hit_points
            if ship.plunging:
                share += PLUNGE_ODDS * (1 - share)
            total += ship.points * share - points_given(ship)
    return total


def _squadron(duel: Duel, side: Side) -> list[float]:
    ships = ready = fires = hit_points = 0
    at_stake = frail = richest = softest = best_guns = all_guns = plunging = 0.0
    for ship in side.ships:
        if ship.afloat:
            left = ship.hit_points - ship.hits
            stake = (ship.points - points_given(ship)) / duel.line_points
            ships += 1
            if ship.ready:
                ready += 1
            fires += ship.fires
            hit_points += left
            at_stake += stake
            frail += stake if left <= 4 else 0.0
            plunging += stake if ship.plunging else 0.0
            richest = max(richest, stake)
            softest = max(softest, stake / max(left, 3))
            best_guns = max(best_guns, ship.firepower)
            all_guns += ship.firepower * left
    cards = side.hand_size + side.to_draw
    return [
        min(ships, 8) / 3 - 1,
        1 / (ships + 0.5),
        min(ships - ready, 4) / 2,
        min(fires, 4) / 2,
        min(hit_points, 90) / 25 - 1,
        exp(-hit_points / 10),
        2 * at_stake - 1,
        4 * frail,
        4 * plunging,
        3 * richest,
        20 * softest,
        min(best_guns, 3) - 1.5,
        min(all_guns / max(hit_points, 1), 3) - 1.5,
        next_in_reserve(side) != NONE,
        side.posture == CLOSE,
        side.posture == LONG,
        side.long_turns >= 1,
        side.long_turns >= 2,
        side.long_turns >= 3,
        cards / 3 - 1,
        exp(-side.hand_size),
        side.to_draw / 2,
    ]


def _hand(duel: Duel, seat: int) -> list[float]:
    side = duel.sides[seat]
    largest, screened = largest_guns(side), duel.smoke and duel.player == seat
    of_kind = [0] * (DAMAGE_CONTROL + 1)
    useless = reactions = all_hits = torpedo_hits = heaviest = 0
    busy = attacks = volley = long_volley = 0
    for card, held in enumerate(side.hand):
        if not held:
            continue
        face = duel.faces[card]
        if face.calibre > largest or (face.kind == REINFORCEMENT and next_in_reserve(side) == NONE):
            useless += held
            continue
        of_kind[face.kind] += held
        if is_reaction(face.kind):
            reactions += held
        elif face.kind <= TORPEDO:
            all_hits += held * face.hits
            torpedo_hits += held * face.hits if face.kind == TORPEDO else 0
            heaviest = max(heaviest, face.hits)
            for _ in range(0 if screened and face.kind == SALVO else held):
                ship = gunner(side, face.calibre, busy)
                if ship != NONE:
                    busy |= 1 << ship
                    attacks += 1
                    volley += face.hits
                    long_volley += at_distance(face.hits, LONG) if face.kind == SALVO else 0
    criticals = of_kind[BRIDGE] + of_kind[FIRE]
    return [
        of_kind[SALVO] / 2,
        of_kind[BRIDGE],
        of_kind[FIRE],
        of_kind[REINFORCEMENT],
        of_kind[EVADE],
        of_kind[SMOKE],
        of_kind[DUD],
        of_kind[CONFUSION],
        of_kind[DAMAGE_CONTROL],
        useless / 2,
        reactions >= 1,
        reactions >= 2,
        min(all_hits, 30) / 8,
        min(torpedo_hits, 15) / 5,
        min(heaviest, 8) / 4,
        attacks / 2,
        min(volley, 24) / 8,
        min(volley, 24) / 8 if distance(duel) == CLOSE else 0,
        min(long_volley, 12) / 4,
        min(criticals, of_kind[SALVO]),
        min(criticals, of_kind[SALVO]) if distance(duel) == LONG else 0,
    ]
