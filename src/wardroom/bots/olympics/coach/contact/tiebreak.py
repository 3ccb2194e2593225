"""Fighting a tie-break. Whoever takes more damage in a period is out, so one volley that gets through can win it."""

from collections.abc import Iterator, Sequence

from wardroom.bots.advice import Advice, Stop
from wardroom.bots.olympics import fighting, powering
from wardroom.bots.olympics.coach.contact import arming, options
from wardroom.bots.olympics.coach.contact.pilot import Steering, Tactic, steer
from wardroom.bots.olympics.coach.contact.rollouts import Rollouts
from wardroom.core.orders import Order
from wardroom.core.search import Lookahead
from wardroom.olympics import ending
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import shield_facing
from wardroom.olympics.energy.allocation import REPEAT, energy_order
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.previews.suggestion import Adviser
from wardroom.olympics.rules import Olympics
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.orders import AHEAD

SPEEDS = (8, 0, 16, 24)
"""Slow leaves most for weapons and shields, and fast outruns plasma."""
_CHASE = Tactic(steering=Steering.TOWARD)
_REASON = (
    "In a tie-break whoever takes more damage in a period is out, and this came out best in trial fights."
)
_CLOSING = "Nobody is in range yet, so the ship closes with its bow to the rival."


def fight(
    view: View, rules: Olympics, rink: Rink, ship: Ship, legal: Sequence[Order], most: int, stop: Stop | None
) -> Advice:
    """One order, for the open question alone. `most` is the number of rollouts that it may play."""
    decision, score = rink.pending[-1], ending.scores(rink)[ship.seat]
    rivals = fighting.rivals(rink, ship)
    usual = _usual_order(rules, rink, ship, legal)
    is_near = threats_to(rink, ship) or any(
        distance(ship.hex, rival.hex) <= options.FARTHEST for rival in rivals
    )
    if decision.question != "energy" and not is_near:
        return Advice(str(usual), score, _CLOSING)
    tactics = list(_tactics(rules, rink, ship, legal))
    if not tactics:
        return Advice(str(usual), score, _REASON)
    rollouts = Rollouts(view, {rival.name: _expected_of(rink, rival) for rival in rivals}, most, stop)
    best = rollouts.play(_CHASE._replace(now=(usual,)))
    best = rollouts.best(best, tactics)
    return Advice(str(best.pilot.given[0] if best.pilot.given else usual), score, _REASON)


def _usual_order(rules: Olympics, rink: Rink, ship: Ship, legal: Sequence[Order]) -> Order:
    decision = rink.pending[-1]
    match decision.question:
        case "energy":
            return next(_allocations(rink, ship), REPEAT)
        case "move" if decision.default == AHEAD:
            return steer(Lookahead(rules, rink), ship, Steering.TOWARD)
        case "auction" | "reserve":
            return legal[-1]
        case "fire":
            return fighting.defensive_fire(rules, rink, ship) or decision.default
    return decision.default


def _expected_of(rink: Rink, rival: Ship) -> Tactic:
    """It charges as `greedy` does, but one that has hung back for a turn is taken to do so again."""
    if rink.pending[-1].question != "energy" or rival.sheet.craft:
        return _CHASE
    has_hung_back = rink.turn > rink.setup.options.turns + 1 and rival.speed < powering.FIGHTING_SPEED
    if has_hung_back and (same := Adviser(rink, rival).filled_in(max(0, rival.speed))):
        return _CHASE._replace(now=(energy_order(same),))
    return _CHASE._replace(now=(powering.energy(rink, rival, [REPEAT]),))


def _tactics(rules: Olympics, rink: Rink, ship: Ship, legal: Sequence[Order]) -> Iterator[Tactic]:
    decision = rink.pending[-1]
    match decision.question:
        case "energy":
            yield from (_CHASE._replace(now=(order,)) for order in _allocations(rink, ship))
            yield _CHASE._replace(now=(powering.energy(rink, ship, legal),))
        case "move" if decision.default == AHEAD and ship.motion.footing:
            plain = [order for order in legal if order == AHEAD or order.verb in ("left", "right", "slip")]
            yield from (_CHASE._replace(now=(order,)) for order in plain)
        case "activity":
            yield from (_CHASE._replace(now=acts) for acts in options.acts(rink, ship, legal))
        case "fire":
            yield from (_CHASE._replace(now=volley) for volley in options.volleys(rules, rink, ship))


def _allocations(rink: Rink, ship: Ship) -> Iterator[Order]:
    """At each speed, with all that the weapons leave on the shield that will face the nearest rival."""
    adviser, rivals = Adviser(rink, ship), fighting.rivals(rink, ship)
    facing, _ = shield_facing(rink, ship, rivals[0]) if rivals else (0, 0)
    is_near = bool(rivals) and distance(ship.hex, rivals[0].hex) <= fighting.FAR
    # From afar a rival can skate round a ship that stands still, and strike a bare shield.
    may_stand = is_near or not adviser.filled_in(SPEEDS[0])
    for speed in SPEEDS:
        if (speed or may_stand) and (plain := adviser.filled_in(speed)):
            lean = plain._replace(hets=0, tacs=0, tractor=0, repair_shields=(0,) * 6)
            shares = arming.only(0 if speed else facing)
            for wanted in dict.fromkeys([arming.overloaded(rink, ship, lean), lean]):
                yield energy_order(arming.guarding(rink, ship, wanted, shares))
