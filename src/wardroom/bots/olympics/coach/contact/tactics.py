"""Bettering a tactic by rollouts, one part after another: its bid, its energy, or its fire, beams and launches."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wardroom.bots.olympics import fighting
from wardroom.bots.olympics.coach.contact import arming, options
from wardroom.bots.olympics.coach.contact.pilot import Tactic
from wardroom.bots.olympics.coach.contact.rollouts import Outcome, Rollouts
from wardroom.core.orders import Order
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.state import Rink, Ship

_PATIENCE = 3
"""The moves after which it weighs again what it has just decided against."""
_WORTH_OVERLOADING = 0.15
"""In points. Overloads are paid for before the rival's line is known."""
_FIRST_VOLLEYS = 3
"""So many are tried before any beam or launch, in case the rollouts run out."""


class Refined(NamedTuple):
    outcome: Outcome
    moves_to_contact: int | None = None
    """After so many, the ship should look again at what to do to a rival."""


def refine(rollouts: Rollouts, best: Outcome, rink: Rink, ship: Ship, legal: Sequence[Order]) -> Refined:
    question = rink.pending[-1].question
    if question == "auction":
        return Refined(rollouts.best(best, (best.tactic._replace(now=bid) for bid in options.bids(legal))))
    if question == "energy":
        return Refined(best if ship.sheet.craft else _armed(rollouts, best, rink, ship))
    acts = list(options.acts(rink, ship, legal)) if question == "activity" else []
    volleys = list(options.volleys(rollouts.rules, rink, ship)) if question in ("activity", "fire") else []
    if acts or volleys:
        best = _striking(rollouts, best, acts, volleys)
    moves = best.pilot.moves_to_contact
    return Refined(best, None if moves is None else max(moves, _PATIENCE if acts or volleys else 1))


def _striking(
    rollouts: Rollouts, best: Outcome, acts: Sequence[options.Orders], volleys: Sequence[options.Orders]
) -> Outcome:
    """To strike now must beat striking later, both from afar and from close by."""
    if best.pilot.moves_to_contact is not None:
        best = rollouts.best(best, [best.tactic._replace(reach=fighting.NEAR)], margin=0)
    best = rollouts.best(
        best, [_firing(best.tactic, volley) for volley in volleys[:_FIRST_VOLLEYS]], margin=0
    )
    for act in acts:
        best = rollouts.best(best, [best.tactic._replace(now=(*best.tactic.now, *act))])
    return rollouts.best(best, [_firing(best.tactic, volley) for volley in volleys[_FIRST_VOLLEYS:]])


def _firing(tactic: Tactic, volley: options.Orders) -> Tactic:
    return tactic._replace(now=(*(order for order in tactic.now if order.verb != "fire"), *volley))


def _armed(rollouts: Rollouts, best: Outcome, rink: Rink, ship: Ship) -> Outcome:
    """Overloads if they pay, and the reinforcement where the rollout's damage fell."""
    heavier = arming.overloaded(rink, ship, best.tactic.allocation)
    best = rollouts.best(
        best, [best.tactic._replace(now=(energy_order(heavier),))], margin=_WORTH_OVERLOADING
    )
    losses = np.subtract(ship.shields, best.end.ships[ship.name].shields)
    if losses.max() <= 0:
        return best
    guarded = arming.guarding(rink, ship, best.tactic.allocation, arming.around(int(losses.argmax())))
    return rollouts.best(best, [best.tactic._replace(now=(energy_order(guarded),))])
