"""A battle of two squadrons as plain numbers, as one of them sees it."""

from dataclasses import dataclass
from functools import lru_cache

from wardroom.squadrons.cards import ATTACKS, Card
from wardroom.squadrons.ranges import POSTURES
from wardroom.squadrons.state import Battle, Hull

NONE = -1
"""In place of the number of a card or a ship."""
CLOSE, MEDIUM, LONG = POSTURES["close"], POSTURES["medium"], POSTURES["long"]

SALVO, TORPEDO, BRIDGE, FIRE, REINFORCEMENT, EVADE, SMOKE, DUD, CONFUSION, DAMAGE_CONTROL = range(10)
_KINDS = {
    "salvo": SALVO,
    "torpedo": TORPEDO,
    "bridge": BRIDGE,
    "fire": FIRE,
    "reinforcement": REINFORCEMENT,
    "evade": EVADE,
    "smoke": SMOKE,
    "dud": DUD,
    "confusion": CONFUSION,
    "damage-control": DAMAGE_CONTROL,
}

# The phases of a turn. The player chooses, its rival answers an attack or a move, and the turn ends before its draw.
CHOOSING, ATTACKED, MOVED, ENDED, OVER = range(5)
_PHASES = {"turn": CHOOSING, "reaction": ATTACKED, "counter": MOVED}


@dataclass(slots=True, frozen=True)
class Face:
    """A kind of card."""

    kind: int
    calibre: int
    hits: int


@dataclass(slots=True)
class Ship:
    calibre: int
    firepower: float
    """The hits that it could fire from an average card of the deck."""
    points: int
    hit_points: int
    hits: int
    afloat: bool
    sunk: bool
    """A ship in reserve is neither afloat nor sunk."""
    fires: int
    ready: bool
    """It has not fired in this turn, and has no hit on its bridge."""
    plunging: bool
    """A roll for plunging fire is due."""

    def copy(self) -> "Ship":
        return Ship(
            self.calibre,
            self.firepower,
            self.points,
            self.hit_points,
            self.hits,
            self.afloat,
            self.sunk,
            self.fires,
            self.ready,
            self.plunging,
        )


@dataclass(slots=True)
class Side:
    ships: list[Ship]
    """The line, and then the reserve."""
    hand: list[int]
    """How many it holds of each face. A rival's are all 0."""
    hand_size: int
    to_draw: int
    posture: int
    long_turns: int
    head_start: float

    def copy(self) -> "Side":
        return Side(
            [ship.copy() for ship in self.ships],
            self.hand.copy(),
            self.hand_size,
            self.to_draw,
            self.posture,
            self.long_turns,
            self.head_start,
        )


@dataclass(slots=True)
class Duel:
    faces: tuple[Face, ...]
    """Most hits first."""
    hand_limit: int
    draw: int
    draw_for_move: int
    movement: bool
    automatic_reinforcements: bool
    line_points: float
    """The mean of the two lines, against which a lead is measured."""

    sides: list[Side]
    deck: int
    player: int
    phase: int
    loses_ties: int
    """The side that has broken off, or NONE."""
    has_played: bool
    has_fired: bool
    smoke: bool
    attack_hits: int
    attack_target: int
    attack_critical: int
    """The kind of the critical that goes with the open attack, or NONE."""


def cards_of(battle: Battle) -> tuple[Card, ...]:
    """In the order of the duel's faces."""
    return _heaviest_first(battle.setup.deck)


def names_of(battle: Battle, side: int) -> list[str]:
    """In the order of that side's ships."""
    squadron = battle.setup.squadrons[side]
    return [ship.name for ship in (*squadron.line, *squadron.reserve)]


def duel_of(battle: Battle, seat: str | None) -> Duel:
    """Only `seat`'s hand is read."""
    setup, attack = battle.setup, battle.attack
    player = setup.seats.index(battle.player) if battle.player else 0
    return Duel(
        faces=_faces(setup.deck),
        hand_limit=setup.edition.hand_limit,
        draw=setup.edition.draw,
        draw_for_move=setup.edition.draw_for_move,
        movement=setup.options.movement,
        automatic_reinforcements=setup.options.auto_reinforcements,
        line_points=max(1, sum(ship.points for squadron in setup.squadrons for ship in squadron.line) / 2),
        sides=[_side(battle, number, seat) for number in range(2)],
        deck=battle.deck,
        player=player,
        phase=_PHASES[battle.pending[-1].question] if battle.pending else ENDED,
        loses_ties=NONE,
        has_played=battle.action is not None,
        has_fired=battle.action == "fire",
        smoke=bool(battle.smoke),
        attack_hits=battle.setup.cards[attack.card].hits if attack else 0,
        attack_target=names_of(battle, 1 - player).index(attack.target) if attack else NONE,
        attack_critical=_KINDS[attack.critical] if attack and attack.critical else NONE,
    )


def _side(battle: Battle, number: int, seen_by: str | None) -> Side:
    seat = battle.setup.seats[number]
    known = battle.hands[seat] if seat == seen_by else ()
    return Side(
        ships=[_ship(battle, seat, name) for name in names_of(battle, number)],
        hand=[known.count(card.id) for card in cards_of(battle)],
        hand_size=len(battle.hands[seat]),
        to_draw=0,
        posture=POSTURES[battle.postures[seat]],
        long_turns=battle.long_turns[seat],
        head_start=battle.setup.head_starts[number],
    )


def _ship(battle: Battle, seat: str, name: str) -> Ship:
    design = battle.setup.ships[name]
    hull = battle.ships.get(name) or Hull(seat, battle.setup.hit_points(name))
    return Ship(
        calibre=design.calibre,
        firepower=_firepower(battle.setup.deck, design.calibre),
        points=design.points,
        hit_points=hull.hit_points,
        hits=hull.hits,
        afloat=name in battle.ships and not hull.sunk,
        sunk=hull.sunk,
        fires=len(hull.fires),
        ready=not (hull.bridge or name in battle.fired),
        plunging=False,
    )


@lru_cache(maxsize=64)
def _heaviest_first(deck: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(deck, key=lambda card: (-card.hits, -card.calibre)))


@lru_cache(maxsize=64)
def _faces(deck: tuple[Card, ...]) -> tuple[Face, ...]:
    return tuple(Face(_KINDS[card.kind], card.calibre, card.hits) for card in _heaviest_first(deck))


@lru_cache(maxsize=1024)
def _firepower(deck: tuple[Card, ...], calibre: int) -> float:
    usable = [card for card in deck if card.kind in ATTACKS and card.calibre <= calibre]
    return sum(card.copies * card.hits for card in usable) / sum(card.copies for card in deck)
