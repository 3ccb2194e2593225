"""The energy allocation step, and the Orion's bill for it at the end of the turn."""

from wardroom.core.orders import Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.energy.allocation import NO_SHIELDS, REPEAT, Allocation
from wardroom.olympics.energy.budget import BRAKING, WAITING
from wardroom.olympics.energy.choices import as_far_as_legal, check_allocation, spread
from wardroom.olympics.energy.plot import check_plot, plot_of
from wardroom.olympics.movement import bracing, craft
from wardroom.olympics.state import Power, Rink, Ship
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.tractors import rotation


def ask_for_energy(rink: Rink) -> None:
    rink.tell("turn", number=rink.turn, turns=rink.setup.options.turns)
    names = []
    for ship in rink.lineup:
        ship.helm.last_plot, ship.power, ship.damage.turn_losses = ship.power.plot, Power(), NO_SHIELDS
        ship.tractors.negative = 0
        if ship.in_play:
            names.append(ship.name)
    if names:
        rink.ask("energy", *names, default=REPEAT)


def _check(rink: Rink, _: Decision, name: str, order: Order) -> None:
    if order != REPEAT:
        (wanted,) = order.args
        check_allocation(rink, rink.ships[name], wanted)


def _resolve(rink: Rink, decision: Decision) -> None:
    for name in decision.units:
        ship, (written,) = rink.ships[name], decision.answers[name].args
        if written is not None:
            ship.last_allocation = written
        allocate(rink, ship, written or as_far_as_legal(rink, ship, ship.last_allocation))


def allocate(rink: Rink, ship: Ship, wanted: Allocation) -> None:
    budget = check_allocation(rink, ship, wanted)
    rink.tell_seat(ship.seat, "energy", unit=ship.name, allocation=wanted)
    if ship.sheet.craft:
        craft.set_speed(ship, wanted.speed)
        return
    plot = plot_of(wanted.speed, wanted.changes)
    ship.battery = budget.charge
    ship.capacitor_room -= budget.capacitor
    if budget.guns:
        armed = iter(budget.guns)
        ship.guns = tuple(
            [next(armed) if gun.system in ship.sheet.armed_systems else gun for gun in ship.guns]
        )
    ship.power = Power(
        allocation=wanted,
        plot=plot,
        warp=budget.warp,
        impulse_hexes=budget.impulse_hexes,
        hets=wanted.hets,
        het_part=wanted.het_part * POINT,
        tacs=wanted.tacs,
        impulse_tac=wanted.impulse_tac,
        tractor=wanted.tractor * POINT,
        reserve_warp=wanted.reserve * POINT,
        reinforcement=wanted.reinforce,
        general=wanted.general // 2,
        quick_reverse=check_plot(rink, ship, plot)[0][0] if budget.shortfall else 0,
        shortfall=budget.shortfall,
    )
    if paid := budget.spent_on(BRAKING):
        ship.power.brakes = _by_reversal(check_plot(rink, ship, plot), paid, ship.sheet.move_cost)
    if paid := budget.spent_on(WAITING):
        bracing.brace_for_wait(rink, ship, paid)
    if wanted.systems or ship.hidden:
        for system in systems_of(ship.sheet):
            system.allocated(rink, ship, wanted)
    if rink.puck.held_by or rink.links:
        rotation.renew_links(rink, ship)


def _by_reversal(reversals: list[tuple[int, int]], paid: int, move_cost: int) -> tuple[tuple[int, int], ...]:
    """Each reversal takes its price from what was paid for braking, and the last has what is left."""
    *earlier, (last, _) = reversals
    shares = []
    for impulse, hexes in earlier:
        share = min(paid, hexes * move_cost)
        shares.append((impulse, share))
        paid -= share
    return (*shares, (last, paid))


def burn_engines(rink: Rink) -> None:
    """Each engine that was doubled loses a box."""
    for ship in rink.lineup:
        for engine in ship.power.allocation.double:
            system = engine if engine == "impulse" else f"{engine}-warp"
            if ship.boxes[system] and not ship.destroyed:
                ship.boxes[system] -= 1
                rink.tell(
                    "burn", unit=ship.name, system=ship.sheet.systems[system].name, left=ship.boxes[system]
                )


ENERGY = Question[Rink](
    name="energy",
    verbs=frozenset({"energy"}),
    prompt=lambda rink, _, name: (
        f"Choose {name}'s speed{' and spend its energy' if rink.is_ship(name) else ''} for turn {rink.turn}."
    ),
    legal=lambda rink, _, name: spread(rink, rink.ships[name]),
    check=_check,
    resolve=_resolve,
    secret=True,
    spread=True,
)
