"""How good a position is for a seat, once a search has gone as far as it can afford."""

from functools import lru_cache
from math import sqrt, tanh
from statistics import fmean

from wardroom.bots.squadrons import habits, worth
from wardroom.squadrons.cards import ATTACKS, CRITICALS, REACTIONS, Card
from wardroom.squadrons.ranges import at_range
from wardroom.squadrons.scoring import winners
from wardroom.squadrons.state import Battle

# In victory points. Most are rounded from a logistic regression on the results of games between greedy bots.
# A card's value is against that of a gap in the hand, which draws a new one.
_HELD = {"evade": 0.1, "smoke": 0.6, "dud": 2.4, "confusion": 3.0, "damage-control": 2.2}
_HELD |= {"bridge": 0.9, "fire": 2.0, "reinforcement": 2.0}
_LEFT_OVER = -1.4
"""A reaction card is worth less to the seat whose turn comes next, since it blocks a draw."""
_REACTION_AT_CLOSE_RANGE = 2.5
_ENOUGH_REACTIONS = 2
_GLUT = -1.5
"""For each reaction card beyond enough."""
_PLUNGING_CRITICAL = 4.9
_ATTACK_CARD = -3.0
"""Its hits come on top."""
_DEAD_CARD = -2.6
_FIRE = -4.9
_BRIDGE = -1.8
_FEW_SHIPS = -41.0
_LARGEST_GUNS = 8.0
_TEMPO = {"close": 9.7, "medium": 4.9, "long": 5.0}
_LAST_WORD = 4.8
_LEAD_AT_LONG_RANGE = 0.8
_SAVED_HIT, _SAVED_CARD = 0.8, 1.5
"""In Pursuit: for each hit of an attack card that is held, and for any other card that is or will be drawn."""
_STEEPNESS = 0.105
_LAST_CARDS = 30
"""From here on, the steps of rule 2.8 count for more and more, and hits between them for less."""


def outlook(battle: Battle, seat: str) -> float:
    """About the seat's chance of winning, between a turn's last card and its draw, or at the end."""
    late = 1.0 if battle.over else 1 - min(1, battle.deck / _LAST_CARDS)
    seats = battle.setup.seats
    standing = dict(zip(seats, _points(battle, late), strict=True))
    if not battle.over:
        share = 1 / (len(seats) - 1)
        for survivor in battle.survivors():
            standing[survivor] += share * _prospects(battle, survivor, late)
    margin = standing.pop(seat) - max(standing.values())
    if battle.over:
        won = winners(battle)
        return (seat in won) / len(won) + margin / 1000
    return (1 + tanh(_STEEPNESS * margin / sqrt(1 + battle.deck / 12))) / 2 + margin / 1000


def _points(battle: Battle, late: float) -> list[float]:
    totals = list(battle.setup.head_starts)
    firm = 0.05 + 0.5 * late
    locked_in = _LEAD_AT_LONG_RANGE if battle.range == "long" else 0
    for name, hull in battle.ships.items():
        if hull.hits:
            step = 1 if hull.sunk else worth.scored(hull.hits, hull.hit_points)
            slope = 1 if hull.sunk else hull.hits / hull.hit_points
            given = (
                battle.setup.ships[name].points
                * ((firm + locked_in) * step + (1 - firm) * slope)
                * (1 + late)
            )
            for number, hits in enumerate(hull.credit):
                totals[number] += given * hits / sum(hull.credit)
    return totals


def _prospects(battle: Battle, seat: str, late: float) -> float:
    """What the seat's ships, cards and place in the round promise."""
    setup, has_played = battle.setup, seat == battle.player
    heaviest = max([card.calibre for card in setup.deck])
    value = 0 if has_played else _TEMPO[battle.range]
    if seat == setup.seats[-1]:
        value += _LAST_WORD * late
    largest, ships, heavy_hit_points = 0, 0.0, 0
    for name in battle.afloat(seat):
        hull, calibre = battle.ships[name], setup.ships[name].calibre
        largest = max(largest, calibre)
        ships += 1 - 0.4 * hull.hits / hull.hit_points
        if calibre >= heaviest:
            heavy_hit_points += hull.hit_points - hull.hits
        silenced = hull.bridge and not has_played
        value += _FIRE * len(hull.fires) * (1 - late / 2) + (_BRIDGE if silenced else 0)
    value += (1 - late) * (
        _FEW_SHIPS / (ships + 0.2) + _LARGEST_GUNS * 1.4 * heavy_hit_points / (heavy_hit_points + 6)
    )
    hand = battle.hands[seat]
    if setup.edition.saves_cards:
        return value + _saved_cards(battle, seat, largest)
    held, drawn = _card_values(setup.deck, largest, battle.range, has_played=has_played)
    value += _GLUT * max(0, sum([card in REACTIONS for card in hand]) - _ENOUGH_REACTIONS)
    to_draw = min(setup.edition.hand_limit - len(hand), battle.deck) if has_played else 0
    return value + sum([held[card] for card in hand]) + to_draw * drawn


def _saved_cards(battle: Battle, seat: str, largest: int) -> float:
    """A hand in Pursuit with three or more players, with the room that it leaves for the next draw."""
    edition, hand = battle.setup.edition, [battle.setup.cards[card] for card in battle.hands[seat]]
    hits = sum(card.hits for card in hand if card.kind in ATTACKS and card.calibre <= largest)
    others = sum(card.kind not in ATTACKS for card in hand)
    to_draw = min(edition.draw, edition.hand_limit - len(hand), battle.deck)
    return min(1, battle.deck / _LAST_CARDS) * (_SAVED_HIT * hits + _SAVED_CARD * (others + to_draw))


def poor_cards(battle: Battle) -> list[str]:
    """Those of the player's cards that are worth less than an average draw. In Pursuit a discard draws no more."""
    if battle.setup.edition.saves_cards:
        return habits.in_the_way(battle)
    largest = max(battle.setup.ships[name].calibre for name in battle.afloat(battle.player))
    held, drawn = _card_values(battle.setup.deck, largest, battle.range, has_played=True)
    return [card for card in battle.hands[battle.player] if held[card] < drawn]


@lru_cache(maxsize=256)
def _card_values(
    deck: tuple[Card, ...], largest: int, distance: str, *, has_played: bool
) -> tuple[dict[str, float], float]:
    """Each card's value in the hand of a squadron with guns up to `largest`, and that of an average draw."""

    def value(card: Card) -> float:
        if card.kind in REACTIONS:
            stale = not has_played and card.kind != "damage-control"
            left_over = _LEFT_OVER if stale else 0
            return _HELD[card.kind] + left_over + (_REACTION_AT_CLOSE_RANGE if distance == "close" else 0)
        if card.kind not in ATTACKS:
            return _PLUNGING_CRITICAL if card.kind in CRITICALS and distance == "long" else _HELD[card.kind]
        if card.calibre > largest or (card.kind == "torpedo" and distance == "long"):
            return _DEAD_CARD
        return _ATTACK_CARD + at_range(card.hits, distance)

    values = {card.id: value(card) for card in deck}
    return values, fmean(values.values(), [card.copies for card in deck])
