"""What damage and cards are worth to a bot, in victory points. Nothing here looks at a rival's cards."""

from collections.abc import Callable
from functools import lru_cache

from wardroom.squadrons.cards import ATTACKS, CRITICALS, Card
from wardroom.squadrons.ranges import PLUNGE_SINKS, at_range
from wardroom.squadrons.state import Battle, Hull

PLUNGE_ODDS = (101 - PLUNGE_SINKS) / 100
CRITICAL = 1.5
"""A critical, apart from plunging fire."""
FRESH_CARDS = 3.5
"""About how many cards a player draws in a turn of Classic."""


@lru_cache(maxsize=4096)
def forfeit(hits: int, hit_points: int) -> float:
    """The share of its points that a ship is likely to give up: rule 2.8's steps, on a slope."""
    if hits >= hit_points:
        return 1
    return 0.6 * hits / hit_points + (0.25 if 2 * hits >= hit_points else 0)


@lru_cache(maxsize=65536)
def harm(hull: Hull, points: int, hits: int, critical: bool, distance: str) -> float:
    """What an attack that lands costs the ship's owner."""
    after = forfeit(hull.hits + hits, hull.hit_points)
    cost = points * (after - forfeit(hull.hits, hull.hit_points))
    if critical and hits and after < 1:
        cost += CRITICAL + (PLUNGE_ODDS * points * (1 - after) if distance == "long" else 0)
    return cost


def scored(hits: int, hit_points: int) -> float:
    """The share that it would give up if the game ended now."""
    if hits >= hit_points:
        return 1
    return 0.5 if 2 * hits >= hit_points else 0


def lead(battle: Battle, seat: str, share: Callable[[int, int], float] = scored) -> float:
    """In a game of two, how far ahead the seat is."""
    starts = zip(battle.setup.seats, battle.setup.head_starts, strict=True)
    total = sum(points if owner == seat else -points for owner, points in starts)
    for name, hull in battle.ships.items():
        points = battle.setup.ships[name].points * (1 if hull.sunk else share(hull.hits, hull.hit_points))
        total += -points if hull.seat == seat else points
    return total


def volleys(battle: Battle, seat: str) -> dict[str, float]:
    """For each range, what the seat's hand could do in one turn."""
    ships, cards = battle.setup.ships, battle.setup.cards
    guns = sorted(ships[name].calibre for name in battle.afloat(seat))
    hand = [cards[card] for card in battle.hands[seat]]
    fired = []
    for card in sorted((card for card in hand if card.kind in ATTACKS), key=lambda card: -card.hits):
        for calibre in guns:
            if calibre >= card.calibre:
                guns.remove(calibre)
                fired.append(card)
                break
    criticals = min(sum(card.kind in CRITICALS for card in hand), sum(card.kind == "salvo" for card in fired))
    hits = sum(card.hits for card in fired)
    return {
        "close": at_range(hits, "close"),
        "medium": hits,
        "long": sum(map(_hits_from_afar, fired)) + criticals * _plunge(battle, seat),
    }


def usual_volleys(battle: Battle, seat: str) -> dict[str, float]:
    """The same for a seat whose hand is secret: that of an average draw."""
    calibres = [battle.setup.ships[name].calibre for name in battle.afloat(seat)]
    attacks, hits, from_afar, criticals = _average_card(battle.setup.deck, max(calibres))
    held = len(battle.hands[seat])
    cards = min(
        held if battle.setup.edition.saves_cards else FRESH_CARDS, held, len(calibres) / max(attacks, 0.01)
    )
    return {
        "close": 2 * hits * cards,
        "medium": hits * cards,
        "long": (from_afar + criticals * _plunge(battle, seat)) * cards,
    }


def _hits_from_afar(card: Card) -> int:
    return at_range(card.hits, "long") if card.kind == "salvo" else 0


def _plunge(battle: Battle, seat: str) -> float:
    """One of the seat's criticals at long range, aimed at the best ship."""
    return PLUNGE_ODDS * max(
        battle.setup.ships[name].points * (1 - hull.hits / hull.hit_points)
        for name, hull in battle.ships.items()
        if hull.seat != seat and not hull.sunk
    )


@lru_cache(maxsize=64)
def _average_card(deck: tuple[Card, ...], calibre: int) -> tuple[float, float, float, float]:
    size = sum(card.copies for card in deck)
    usable = [card for card in deck if card.kind in ATTACKS and card.calibre <= calibre]
    return (
        sum(card.copies for card in usable) / size,
        sum(card.copies * card.hits for card in usable) / size,
        sum(card.copies * _hits_from_afar(card) for card in usable) / size,
        sum(card.copies for card in deck if card.kind in CRITICALS) / size,
    )
