"""Playing a tactic out to the end of the turn on the real engine, over guesses at the rivals' secrets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wardroom.bots.advice import Cancelled
from wardroom.bots.olympics.coach.contact.appraisal import appraise
from wardroom.bots.olympics.coach.contact.pilot import Memory, Pilot, Steering, Tactic
from wardroom.core.chance import Dice
from wardroom.core.search import Lookahead
from wardroom.core.shapes import question_of
from wardroom.core.state import Drawn
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import free_reinforcement
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink
from wardroom.olympics.view.imagine import imagine

CHECK_ROLLS = ((1, 1 / 2), (4, 1 / 3), (6, 1 / 6))
"""A check's three outcomes, with their odds. A tactic meets each once, since a rare tumble decides its worth."""
CLEARLY_BETTER = 0.03
"""In points. Short of this, the plainer tactic stays."""
_NO_STORM, _HOLDS = 6, 1
_ROUTINE_ROLLS = ("snow", "order", "ice", "breakdown", "facing")


@dataclass(slots=True)
class _StagedDice(Dice):
    """No storm falls and ships keep their feet, since the search has weighed those odds already."""

    check: int = 1
    ships: frozenset[str] = frozenset()

    def throw(self, turn: int, impulse: int, kind: str, unit: str, sides: int) -> int:
        if kind == "snow":
            return _NO_STORM
        if kind in ("ice", "breakdown") and unit in self.ships:
            return _HOLDS
        if kind == "check":
            return self.check
        return Dice.throw(self, turn, impulse, kind, unit, sides)


class Outcome(NamedTuple):
    tactic: Tactic
    value: float
    pilot: Pilot
    """The ship's own, in the likeliest rollout."""
    end: Rink
    """Of that rollout."""


class Rollouts:
    """For one decision. It counts its games, and `best` tries no more tactics once they pass `most`."""

    def __init__(
        self, view: View, rivals: Mapping[str, Tactic], most: int, stop: Callable[[], bool] | None
    ) -> None:
        self.name, self.rivals, self.most, self.stop = question_of(view)["unit"], rivals, most, stop
        guesses = [imagine(view, seed) for seed in range(len(CHECK_ROLLS))]
        self.rules, self.starts = guesses[0][0], [rink for _, rink in guesses]
        self.seat = self.starts[0].ships[self.name].seat
        for start in self.starts:
            self._unseal(start)
        if self.starts[0].gloves:
            for start in self.starts[:-1]:
                self._guess_guarded_bows(start)
        self.memory: Memory = {}
        self.played = 0

    def _unseal(self, start: Rink) -> None:
        """A rival that has answered in secret answers again, by its pilot."""
        start.plans, start.alerts = {}, {}
        start.pending[-1].answers.clear()

    def _guess_guarded_bows(self, start: Rink) -> None:
        """In a fight most ships put their free points where the energy form suggests."""
        for ship in start.lineup:
            if ship.seat != self.seat and not ship.sheet.craft:
                usual = free_reinforcement(plant_of(start, ship), ship.shields)
                ship.power.reinforcement = usual.get("reinforce", ship.power.reinforcement)

    def best(
        self, incumbent: Outcome, tactics: Iterable[Tactic], *, margin: float = CLEARLY_BETTER
    ) -> Outcome:
        for tactic in tactics:
            if self.played >= self.most:
                break
            if tactic != incumbent.tactic and (tried := self.play(tactic)).value > incumbent.value + margin:
                incumbent = tried
        return incumbent

    def play(self, tactic: Tactic) -> Outcome:
        outcomes = []
        for start, (check, _) in zip(self.starts, CHECK_ROLLS, strict=True):
            end = start.copy()
            pilot = self._run(end, tactic, check)
            outcomes.append(Outcome(tactic, appraise(end, start, self.seat), pilot, end))
            if len(outcomes) == 1 and not _was_eventful(end, start):
                return outcomes[0]
        value = sum(outcome.value * odds for outcome, (_, odds) in zip(outcomes, CHECK_ROLLS, strict=True))
        return outcomes[0]._replace(value=value)

    def in_peace(self, tactic: Tactic) -> float:
        """The worth of the same routes with no seeker, new beam or shot, against which the fighting is measured."""
        end = self.starts[0].copy()
        end.seekers = {name: seeker for name, seeker in end.seekers.items() if seeker.target not in end.ships}
        end.links = tuple(link for link in end.links if end.on_rink(link.target))
        self._run(end, tactic, _HOLDS, fights=False)
        return appraise(end, self.starts[0], self.seat)

    def _run(self, rink: Rink, tactic: Tactic, check: int, *, fights: bool = True) -> Pilot:
        if self.stop and self.stop():
            raise Cancelled
        self.played += 1
        rink.dice = _StagedDice(rink.dice.seed, check=check, ships=frozenset(rink.ships))
        game, turn, now = Lookahead(self.rules, rink), rink.turn, rink.now
        pilots = {self.name: Pilot(self.rules, self.name, tactic, now, self.memory, is_own=True)}
        while not rink.over and rink.turn == turn:
            decision = rink.pending[-1]
            name = decision.unanswered[0]
            if name not in pilots:
                usual = Tactic(steering=Steering.TOWARD if rink.ships[name].mother else Steering.STRAIGHT)
                pilots[name] = Pilot(
                    self.rules, name, self.rivals.get(name, usual), now, self.memory, is_own=False
                )
            game.answer(name, pilots[name].answer(game, fights=fights))
            game.run()
        return pilots[self.name]


def _was_eventful(end: Rink, start: Rink) -> bool:
    """Whether other dice or other secrets could have led elsewhere."""
    has_rolled = any(
        isinstance(entry, Drawn) and entry.kind not in _ROUTINE_ROLLS
        for entry in end.journal[len(start.journal) :]
    )
    return has_rolled or any(happening.kind == "auction" for happening in end.log[len(start.log) :])
