"""One seeded random game, stored order by order as a server would store it."""

import random

import wardroom
from conformance.players import PLAYERS
from conformance.promises import PROMISES, assert_same
from wardroom import games
from wardroom.core import journal, replay

MOST_ORDERS_A_TURN = 1000
NONSENSE = ("", "dance", "pass pass", "1.04 pass", "\x00", "x" * 3000)


class Playout:
    """Iterating plays the game, and yields it before each order and at the end.

    Seeds take the versions of the rules in pairs, newest first, unless `rules` is given.
    """

    def __init__(self, name, seed, turns, *, weighted=True, **options):
        self.rng = random.Random(f"{name} {seed}")
        self.player, self.weighted, self.turns = PLAYERS[name], weighted, turns
        self.seed = self.rng.getrandbits(256)
        game = name.partition("-")[0]
        newest = games.definition(game).newest_rules
        rules = options.pop("rules") if "rules" in options else newest - seed // 2 % newest
        self.game = wardroom.new(
            game, self.seed, rules=rules, **self.player.options(self.rng, turns) | options
        )
        self.chunks = [journal.lines_since(self.game, 0)]
        self.crowding = len(self.game._rules.seats) ** 3 if "-" in name else 1
        """Each ship adds positions, views to compare and length to the record, so fewer positions are checked."""
        self.seen = {}
        """Some order of each verb that was legal earlier, to try where it may not be."""
        self.refusals = 0

    def __iter__(self):
        while not self.game.over:
            assert len(self.chunks) < MOST_ORDERS_A_TURN * self.turns * len(self.game._rules.seats), (
                "the game stalls"
            )
            yield self.game
            mark = journal.mark(self.game)
            self.give_an_order()
            self.chunks.append(journal.lines_since(self.game, mark))
        yield self.game

    def give_an_order(self):
        game, rng = self.game, self.rng
        if self.weighted:
            for seat in (rng.choice(game.seats), *game.waiting[:1] * (len(game.seats) > 1)):
                if any(self.attempt(seat, str(idea)) for idea in self.ideas(seat)):
                    return
        seat = rng.choice(game.waiting)
        game.apply(seat, rng.choice(game.legal(seat)))

    def ideas(self, seat):
        if legal := self.game.legal(seat):
            order = self.rng.choice(legal)
            self.seen[order.verb] = order
        if self.rng.random() < 0.2:
            strays = [order for order in self.seen.values() if order not in legal]
            yield self.rng.choice(strays or NONSENSE)
            yield self.rng.choice(NONSENSE)
        yield from self.player.ideas(self.rng, self.game, seat)

    def attempt(self, seat, text):
        """Whether the order was taken. A refusal must change nothing, down to the dice."""
        before = self.game.copy()
        try:
            self.game.apply(seat, text)
        except wardroom.WardroomError:
            self.refusals += 1
            assert self.game._state == before._state, f"refusing {text!r} changed the game"
            return False
        return True

    def resumed(self):
        return games.resume(journal.heading(self.game), self.seed, self.chunks)

    def check(self, promises=PROMISES, share=1.0):
        """Play to the end, checking that share of the positions. A failure carries the record."""
        sampler = random.Random(self.seed)
        follower, followed = self.resumed(), 1
        try:
            for game in self:
                if game.over or sampler.random() < share / self.crowding:
                    for promise in promises:
                        promise(game)
                    for chunk in self.chunks[followed:]:
                        replay.follow(follower, chunk)
                    followed = len(self.chunks)
                    assert_same(game, follower)
            assert_same(self.game, self.resumed())
        except Exception as error:
            error.add_note(self.game.record())
            raise
        return self
