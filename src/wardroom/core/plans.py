"""How plans are laid, consulted and ended."""

from collections.abc import Mapping
from typing import Any

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Briefing, Rules
from wardroom.core.state import Alert, Given, State


def is_plan(rules: Rules[Any], order: Order) -> bool:
    return rules.planner is not None and order.verb in rules.planner.verbs


def consult(
    rules: Rules[Any], state: State, unit: str, plans: Mapping[str, Order], alerts: tuple[Alert, ...]
) -> tuple[Order | None, Mapping[str, Order]]:
    """What these plans would answer to the open question, unchecked, and what would be left of them."""
    planner, decision = rules.planner, state.pending[-1]
    assert planner is not None, "only a game with a planner has plans"
    question = rules.questions[decision.question]

    def allows(order: Order) -> bool:
        try:
            question.check(state, decision, unit, order)
        except IllegalOrder:
            return False
        return True

    briefing = Briefing(
        question=question.name,
        verbs=question.verbs,
        default=decision.default,
        about=decision.about,
        alerts=alerts,
        legal=lambda: question.legal(state, decision, unit),
        allows=allows,
        glance=lambda: planner.glance(state, unit),
    )
    return planner.follow(briefing, plans)


def advance(rules: Rules[Any], state: State, unit: str, alerts: tuple[Alert, ...]) -> Order | None:
    """The unit's plans' answer, if they have one. They move on as they give it."""
    if unit not in state.plans:
        return None
    order, left = consult(rules, state, unit, state.plans[unit], alerts)
    state.set_plans(unit, left)
    return order


def with_plan(state: State, unit: str, plan: Order) -> Mapping[str, Order]:
    return {**state.plans.get(unit, {}), plan.verb: plan}


def note(state: State, unit: str, plan: Order) -> None:
    state.journal.append(Given(state.turn, state.impulse, unit, plan, question=None, is_default=False))


def lay(state: State, unit: str, plan: Order) -> None:
    note(state, unit, plan)
    state.set_plans(unit, with_plan(state, unit, plan))


def abandon(rules: Rules[Any], state: State, unit: str) -> None:
    """Drop all but the unit's standing plans, after one of its plans gave an illegal order."""
    standing = rules.planner.standing if rules.planner else ()
    state.set_plans(
        unit, {verb: plan for verb, plan in state.plans.get(unit, {}).items() if verb in standing}
    )


def overrule(rules: Rules[Any], state: State, unit: str, order: Order) -> None:
    """End any plan that the player's own answer has made pointless, as a turn by hand ends a route."""
    if not rules.planner or unit not in state.plans:
        return
    if unit in state.alerts:
        planned, left = consult(rules, state, unit, state.plans[unit], ())
        if planned == order:  # woken, the player does just what was planned
            state.set_plans(unit, left)
            return
    for verb in (order.verb, state.pending[-1].default.verb):
        if verb in rules.planner.ended_by:
            state.wake(unit, rules.planner.ended_by[verb])


def planning(rules: Rules[Any], state: State, seat: str | None) -> list[str]:
    """The units with a plan: the seat's, or everyone's."""
    units = dict.fromkeys([*rules.seats, *sorted(state.plans)])
    return [unit for unit in units if unit in state.plans and seat in (None, rules.seats[unit])]


def laid(state: State, unit: str) -> list[Order]:
    return [plan for _, plan in sorted(state.plans.get(unit, {}).items())]
