"""What a play does to a duel, up to the next card drawn or die rolled. A test holds this to the engine."""

from wardroom.bots.squadrons.pursuit.duel import (
    ATTACKED,
    BRIDGE,
    CHOOSING,
    CONFUSION,
    DAMAGE_CONTROL,
    DUD,
    ENDED,
    EVADE,
    FIRE,
    LONG,
    MOVED,
    NONE,
    OVER,
    REINFORCEMENT,
    SMOKE,
    TORPEDO,
    Duel,
    Ship,
    Side,
)
from wardroom.bots.squadrons.pursuit.plays import (
    ATTACK,
    BREAK_OFF,
    EXTINGUISH,
    MOVE,
    REINFORCE,
    REPAIR,
    Play,
    asked,
    at_distance,
    distance,
    largest_guns,
    next_in_reserve,
)

_KEEP_UNLESS_FULL = 3.5
"""A critical or a reaction card is discarded after an attack of fewer hits, and before one of more."""


def make(duel: Duel, play: Play) -> None:
    """The asked side makes the play."""
    side = duel.sides[asked(duel)]
    if play.card != NONE:
        spend(side, play.card)
    if duel.phase == ATTACKED:
        _answer_attack(duel, play)
    elif duel.phase == MOVED:
        if play.verb == MOVE:
            side.posture = play.posture
        _end_turn(duel, duel.draw + duel.draw_for_move)
    else:
        _take_turn(duel, side, play)


def foresee(duel: Duel, play: Play) -> None:
    """As `make`, but an attack also shows its damage, as if unanswered. The phase still says that it may be."""
    make(duel, play)
    if play.verb == ATTACK:
        hits = at_distance(duel.attack_hits, distance(duel))
        _land(duel, duel.sides[1 - duel.player].ships[play.target], hits, duel.attack_critical)


def spend(side: Side, card: int) -> None:
    side.hand[card] -= 1
    side.hand_size -= 1


def take_hits(ship: Ship, hits: int) -> None:
    ship.hits += hits
    if ship.hits >= ship.hit_points:
        sink(ship)


def sink(ship: Ship) -> None:
    ship.afloat, ship.sunk, ship.fires = False, True, 0


def _take_turn(duel: Duel, side: Side, play: Play) -> None:
    duel.has_played = True
    if play.verb == ATTACK:
        duel.phase, duel.has_fired = ATTACKED, True
        side.ships[play.ship].ready = False
        duel.attack_hits, duel.attack_target = duel.faces[play.card].hits, play.target
        duel.attack_critical = NONE
        if play.critical != NONE:
            spend(side, play.critical)
            duel.attack_critical = duel.faces[play.critical].kind
    elif play.verb == MOVE:
        duel.phase, side.posture = MOVED, play.posture
    elif play.verb == REPAIR:
        side.ships[play.ship].hits = max(0, side.ships[play.ship].hits - duel.faces[play.card].hits)
    elif play.verb == EXTINGUISH:
        side.ships[play.ship].fires -= 1
    elif play.verb == REINFORCE:
        side.ships[next_in_reserve(side)].afloat = True
    elif play.verb == BREAK_OFF:
        duel.phase, duel.loses_ties = OVER, duel.player
    else:
        for _ in range(play.discards):
            spend(side, _poorest_card(duel, side))
        _end_turn(duel, duel.draw)


def _poorest_card(duel: Duel, side: Side) -> int:
    largest, poorest, least = largest_guns(side), NONE, 0.0
    for card, held in enumerate(side.hand):
        if held:
            face = duel.faces[card]
            useless = face.calibre > largest or (face.kind == REINFORCEMENT and next_in_reserve(side) == NONE)
            worth = 0.0 if useless else face.hits if face.kind <= TORPEDO else _KEEP_UNLESS_FULL
            if poorest == NONE or worth < least:
                poorest, least = card, worth
    return poorest


def _answer_attack(duel: Duel, play: Play) -> None:
    defender = duel.sides[1 - duel.player]
    answer = NONE if play.card == NONE else duel.faces[play.card].kind
    hits, target = at_distance(duel.attack_hits, distance(duel)), duel.attack_target
    if answer == EVADE:
        hits = max(0, hits - duel.faces[play.card].hits)
    elif answer == DUD:
        hits = 0
    elif answer == SMOKE:
        duel.smoke = True
    elif answer == CONFUSION:
        target = play.ship
    _land(duel, defender.ships[target], hits, NONE if answer == DAMAGE_CONTROL else duel.attack_critical)
    duel.phase = CHOOSING
    if not largest_guns(defender):
        duel.phase = OVER
    elif answer == CONFUSION:
        _end_turn(duel, duel.draw)


def _land(duel: Duel, ship: Ship, hits: int, critical: int) -> None:
    take_hits(ship, hits)
    if hits and ship.afloat and critical != NONE:
        if critical == BRIDGE:
            ship.ready = False
        elif critical == FIRE:
            ship.fires += 1
        ship.plunging = distance(duel) == LONG


def _end_turn(duel: Duel, cards_due: int) -> None:
    side = duel.sides[duel.player]
    for ship in side.ships:
        ship.ready = True
    if distance(duel) == LONG:
        side.long_turns += 1
    else:
        duel.sides[0].long_turns = duel.sides[1].long_turns = 0
    side.to_draw = min(cards_due, duel.hand_limit - side.hand_size, duel.deck)
    duel.has_played = duel.has_fired = duel.smoke = False
    duel.phase = OVER if duel.player == 1 and side.to_draw == duel.deck else ENDED
