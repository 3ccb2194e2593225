"""The bot `admiral`: it plays each promising order out against many guesses at the hidden hands.

In a Pursuit game of two, what counts lies several turns ahead, so there it asks the network of `pursuit/` instead.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, log2

from wardroom.bots.chance import dice_for
from wardroom.bots.squadrons import habits
from wardroom.bots.squadrons.evaluation import outlook, poor_cards
from wardroom.bots.squadrons.pursuit.judge import can_judge, rate_orders
from wardroom.core.orders import PASS, Order
from wardroom.core.search import Lookahead
from wardroom.core.shapes import seat_of
from wardroom.squadrons import attacks, orders
from wardroom.squadrons.cards import ATTACKS
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.ranges import TURNS_TO_BREAK_OFF
from wardroom.squadrons.shapes.view import View
from wardroom.squadrons.state import Attack, Battle

_HOPELESS_MOVE = -2
"""A move that habit rates below this is not searched."""
_ENDGAME_CARDS = 6
"""With no more than this in the deck, a search runs to the end of the round."""


@dataclass(frozen=True)
class Admiral:
    seed: int = 0
    effort: int = 150
    """Positions to look at for a decision. Within a volley it takes a third of that."""

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        if len(legal) == 1:
            return legal[0]
        _, battle = imagine(view, 0)
        if can_judge(battle):
            return next((option.order for option in rate_orders(battle) if option.order in legal), legal[0])
        totals = dict.fromkeys((order for order in _shortlist(battle) if order in legal), 0.0)
        if len(totals) < 2:
            return next(iter(totals), legal[0])
        dice = dice_for(self.seed, view["turn"], view["played"])
        rounds = ceil(log2(len(totals)))
        effort = self.effort / rounds / (3 if battle.action == "fire" else 1)
        for _ in range(rounds):  # successive halving, with the same guesses for every order
            positions = 0
            while positions < effort:
                rules, guess = imagine(view, dice.getrandbits(64))
                for order in totals:
                    end = guess.copy()
                    positions += play_out(Lookahead(rules, end), order)
                    totals[order] += outlook(end, seat_of(view))
            better_half = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
            totals = {order: totals[order] for order in better_half}
        return next(iter(totals))


def play_out(game: Lookahead[Battle], order: Order) -> int:
    """Give the order, and let every seat follow its habits to the end of the turn. Returns the positions seen.

    It stops short of the draw, which would only add noise. If the game is about to end, it plays on.
    """
    battle = game.state
    near_end = battle.deck <= _ENDGAME_CARDS or max(battle.long_turns.values()) >= TURNS_TO_BREAK_OFF
    horizon = battle.turn + len(battle.hands) - 1 if near_end else battle.turn
    positions = 0
    while True:
        game.answer(game.decision.units[0], order)
        positions += 1
        if not battle.pending and battle.turn >= horizon and battle.deck:
            return positions
        game.run()
        if battle.over:
            return positions
        order = next(habits.preferences(battle))


def _shortlist(battle: Battle) -> Iterator[Order]:
    """The orders worth a search. Habit's choice comes first, and so wins a tie."""
    (seat,) = battle.pending[-1].units
    habitual = list(habits.preferences(battle))
    yield habitual[0]
    if battle.attack:
        yield from (order for _, order in habits.reactions(battle, battle.attack, seat))
        yield PASS
        return
    if battle.setup.options.movement and battle.action in (None, "move"):
        counter = battle.action == "move"
        yield from (order for value, order in habits.moves(battle, seat) if counter or value > _HOPELESS_MOVE)
        yield orders.BREAK_OFF
    if battle.action == "move":
        yield PASS
        return
    shots = [order for order in habitual if order.verb in ATTACKS]
    yield from shots
    if shots:
        yield from _other_targets(battle, shots[0])
    if len(shots) < 2 and battle.action:  # to pass a whole turn could stall the game
        yield PASS
    if len(shots) < 3 and battle.action != "fire" and (poor := poor_cards(battle)):
        yield orders.discard(poor)


def _other_targets(battle: Battle, shot: Order) -> Iterator[Order]:
    """The same attack on the ships nearest to sinking, and on the most valuable."""
    attack = Attack(*shot.args)
    targets = attacks.targets(battle, battle.setup.cards[attack.card])
    weakest = sorted(targets, key=lambda name: battle.ships[name].hit_points - battle.ships[name].hits)
    for target in (*weakest[:2], max(targets, key=lambda name: battle.setup.ships[name].points)):
        yield orders.attack(*attack._replace(target=target))
