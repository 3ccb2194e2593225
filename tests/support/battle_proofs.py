"""Plays a lesson against its rival, and tries every way to play a puzzle of Squadrons."""

from wardroom import bots
from wardroom.lessons.judging import judge

MOST_POSITIONS = 600


class TooWideError(Exception):
    pass


def give(lesson, game, order, seed=0):
    """The verdict once the rival has answered."""
    game.apply(lesson.seat, order)
    while game.waiting and lesson.seat not in game.waiting:
        rival = game.waiting[0]
        game.apply(
            rival, bots.make(game.name, lesson.rival, seed).choose(game.view(rival), game.legal(rival))
        )
    return judge(lesson, game)["verdict"]


def idea_of(question, order):
    if order.verb == "move":
        return "counter-move" if question == "counter" else "move"
    return "break-off" if order.verb == "break" else None


def solve(lesson, without=()):
    """The fewest orders that win, or None. Discards are left out: they only make room for luckier draws."""
    layer, seen = [(lesson.start(), [])], set()
    while layer:
        following = []
        for game, orders in layer:
            question = game._state.pending[-1].question
            for order in game.legal(lesson.seat):
                if order.verb == "discard" or idea_of(question, order) in without:
                    continue
                after = game.copy()
                verdict = give(lesson, after, order)
                if verdict and verdict["won"]:
                    return [*orders, str(order)]
                if verdict is None and (key := _key(after._state)) not in seen:
                    seen.add(key)
                    following.append((after, [*orders, str(order)]))
            if len(seen) > MOST_POSITIONS:
                raise TooWideError
        layer = following
    return None


def _key(battle):
    return (
        (battle.turn, battle.pending[-1].question, battle.action, battle.attack, battle.smoke),
        frozenset(battle.fired),
        tuple(battle.ships.values()),
        tuple(tuple(sorted(hand)) for hand in battle.hands.values()),
        tuple(battle.postures.values()),
        tuple(battle.long_turns.values()),
    )
