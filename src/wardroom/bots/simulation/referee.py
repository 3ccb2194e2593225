"""One game of a batch, with each bot held to the rules. It runs in a child process."""

import pickle
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wardroom import bots
from wardroom.bots.bot import Bot
from wardroom.bots.simulation import trail
from wardroom.bots.simulation.batch import Batch, Forfeit, Result
from wardroom.bots.simulation.players import Player, make_own, own_traceback
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.referee import written_moment
from wardroom.core.words import quoted

MOST_ORDERS_AT_ONCE = 200
"""For one unit at one moment. Honest play needs a dozen or so."""


class _Forfeits(Exception):
    pass


class Referee:
    def __init__(self, batch: Batch, note: Callable[..., None]) -> None:
        """Loads the bots' files. `note` adds an entry to the trail."""
        self._batch, self._note = batch, note
        self._classes = {}
        for player in batch.players:
            if player.file:
                note(trail.LOADING, player.name)
                self._classes[player.name] = player.file.load()

    def play(self, seed: int) -> Result:
        game, seating = self._batch.start(seed), self._batch.seating(seed)
        _seed_generators(seed)
        try:
            made = {seat: self._make(seat, player) for seat, player in seating.items()}
            given: Counter[tuple[str, str]] = Counter()
            while not game.over:
                seat = game.waiting[0]
                self._decide(game, seat, made[seat], given, trusted=not seating[seat].file)
        except _Forfeits as forfeit:
            return self._batch.result(seed, game, Forfeit(*forfeit.args))
        return self._batch.result(seed, game)

    @contextmanager
    def _running(self, doing: str, seat: str) -> Iterator[None]:
        """Whatever goes wrong in here is the bot's fault."""
        self._note(doing, seat)
        try:
            yield
        except BaseException as error:
            where = " in its constructor" if doing == trail.STARTING else ""
            reason = f"raised {type(error).__name__}{where}."
            raise _Forfeits(seat, "crash", reason, own_traceback(error)) from None
        finally:
            self._note(trail.CHOSEN, seat)

    def _make(self, seat: str, player: Player) -> Bot:
        batch = self._batch
        with self._running(trail.STARTING, seat):
            if player.file:
                kind = self._classes[player.name]
                return make_own(kind, seed=random.getrandbits(32), goal=batch.goal, effort=batch.effort)
            # A built-in bot's dice follow from its view, so it needs nothing of the game's secret seed.
            place = batch.seats.index(seat)
            return bots.make(batch.game, player.name, place, goal=batch.goal, effort=batch.effort)

    def _decide(
        self, game: Game, seat: str, bot: Bot, given: Counter[tuple[str, str]], *, trusted: bool
    ) -> None:
        view, legal = game.view(seat), game.legal(seat)
        asked, default = (written_moment(game), view["question"]["unit"]), view["question"]["default"]
        if not trusted:  # the engine shares and caches parts of both
            view, legal = pickle.loads(pickle.dumps(view)), [Order(choice, *choice.args) for choice in legal]
        with self._running(trail.CHOOSING, seat):
            order = bot.choose(view, legal)
        if not isinstance(order, str):
            what = "None" if order is None else f"a value of type {type(order).__name__}"
            raise _Forfeits(seat, "illegal", f"returned {what}, where an order is text.")
        text = str.__str__(order)
        try:
            game.apply(seat, order if trusted else text)
        except WardroomError as error:
            raise _Forfeits(seat, "illegal", f"gave the illegal order {quoted(text)}. {error}") from None
        self._note(trail.ORDER, seat, text)
        if text != default:  # a rival's endless orders may have this seat decline as often
            given[asked] += 1
        if given[asked] >= MOST_ORDERS_AT_ONCE and written_moment(game) == asked[0] and not game.over:
            reason = (
                f"gave {MOST_ORDERS_AT_ONCE} orders without moving the game on. The last was {quoted(text)}."
            )
            raise _Forfeits(seat, "stall", reason)


def _seed_generators(seed: int) -> None:
    """Seed `random` and NumPy, so that a bot that uses them plays the same game in any process."""
    random.seed(f"bots {seed}")
    for_numpy = random.getrandbits(32)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(for_numpy)
