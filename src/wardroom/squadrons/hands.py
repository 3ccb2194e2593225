"""Rules 1.1, 2.2, 2.7 and 3.1 to 3.3: dealing, drawing, and playing cards from a hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import all_of, counted
from wardroom.squadrons.cards import UNKNOWN
from wardroom.squadrons.setup import FIRST_DISCARDS
from wardroom.squadrons.state import Battle


def without(cards: Sequence[str], taken: Iterable[str]) -> tuple[str, ...]:
    left = list(cards)
    for card in taken:
        if card != UNKNOWN:
            left.remove(card)
    return tuple(left)


def deal(battle: Battle) -> None:
    setup = battle.setup
    if setup.options.movement:
        battle.deck -= FIRST_DISCARDS
        battle.tell("first-discards", count=FIRST_DISCARDS)
    fixed = dict(setup.hands)
    # Rule 3.3: the first player may be dealt fewer.
    sizes = {seat: setup.edition.opening_hand(place) for place, seat in enumerate(setup.seats)}
    for seat, size in sizes.items():
        chosen = fixed.pop(seat, ())
        _draw(battle, seat, size, chosen, kept_back=[card for hand in fixed.values() for card in hand])
    for seat, size in sizes.items():
        _fill(battle, seat, size)


def draw_after_turn(battle: Battle) -> None:
    """Rule 3.1. Rule 3.2: the card spent on a move is replaced. Classic's draw always fills the hand."""
    edition = battle.setup.edition
    due = edition.draw + (edition.draw_for_move if battle.action == "move" else 0)
    _fill(battle, battle.player, min(edition.hand_limit, len(battle.hands[battle.player]) + due))


def _fill(battle: Battle, seat: str, size: int) -> None:
    """With Automatic Reinforcements, such a card is played as it is drawn, and replaced."""
    while True:
        while battle.setup.options.auto_reinforcements and "reinforcement" in battle.hands[seat]:
            reinforce(battle, seat)
        if len(battle.hands[seat]) >= size or not battle.deck:
            return
        _draw(battle, seat, size)


def _draw(
    battle: Battle, seat: str, size: int, chosen: Sequence[str] = (), kept_back: Sequence[str] = ()
) -> None:
    """One draw, to bring the hand up to `size`."""
    count = min(size - len(battle.hands[seat]), battle.deck)

    def pick(die: Callable[[int], int]) -> tuple[str, ...]:
        pool = list(without(battle.unseen, (*chosen, *kept_back)))
        return (*chosen, *(pool.pop(die(len(pool)) - 1) for _ in range(count - len(chosen))))

    def check(stated: tuple[str, ...]) -> None:
        if len(stated) != count:
            raise IllegalOrder(f"{seat} draws {counted(count, 'card')} here, not {len(stated)}.", "2.2")
        for card in stated:
            if card != UNKNOWN and stated.count(card) + kept_back.count(card) > battle.unseen.count(card):
                raise IllegalOrder(f"The deck has no {card} left to draw.", "2.2")
        if lacking := Counter(chosen) - Counter(stated):
            raise IllegalOrder(f"This draw lacks {all_of(lacking)} of {seat}'s `hand:` line.", "2.2")

    drawn = battle.draw("draw", seat, pick, check=check, masked=lambda cards: _as_rivals_see(battle, cards))
    battle.unseen = without(battle.unseen, drawn)
    battle.deck -= count
    battle.hands[seat] += drawn
    battle.tell("draw", seat=seat, count=count, left=battle.deck)
    battle.tell_seat(seat, "drawn", seat=seat, cards=drawn)


def _as_rivals_see(battle: Battle, cards: Sequence[str]) -> tuple[str, ...]:
    """Only an automatic reinforcement is shown."""
    automatic = battle.setup.options.auto_reinforcements
    shown = tuple(card for card in cards if automatic and card == "reinforcement")
    return shown + (UNKNOWN,) * (len(cards) - len(shown))


def check_holds(battle: Battle, seat: str, *cards: str) -> None:
    """An unknown card, from a seat's own record, may turn out to be any that nobody has seen."""
    hand = battle.hands[seat]
    blanks = hand.count(UNKNOWN)
    for card in dict.fromkeys(cards):
        missing = max(0, cards.count(card) - hand.count(card))
        if missing and (missing > blanks or missing > battle.unseen.count(card)):
            raise IllegalOrder(f"{seat} holds {'too few' if card in hand else 'no'} {card} cards.", "2.2")
        blanks -= missing


def play(battle: Battle, seat: str, *cards: str) -> None:
    """From the hand to the discard pile, face up."""
    hand = list(battle.hands[seat])
    for card in cards:
        if card not in hand:
            battle.unseen = without(battle.unseen, [card])
            battle.shown_unknowns += ((seat, card),)
        hand.remove(card if card in hand else UNKNOWN)
    battle.hands[seat] = tuple(hand)
    battle.played += cards
    battle.reveals += 1


def reinforce(battle: Battle, seat: str) -> None:
    """Rule 2.7: the next ship of the reserve joins."""
    play(battle, seat, "reinforcement")
    if reserve := battle.reserve(seat):
        battle.join(seat, reserve[0])
    battle.tell("reinforce", seat=seat, ship=reserve[0] if reserve else None)
