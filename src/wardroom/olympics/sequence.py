"""Section 2: the steps of a turn and of an impulse, and the work that each system registers for them."""

from collections.abc import Iterator

from wardroom.core.rules import Question, Step, schedule
from wardroom.olympics import activity, ending
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat import chase, fire, fire_control
from wardroom.olympics.damage import body_checks, control, explosions, repair, shields
from wardroom.olympics.energy import question as energy
from wardroom.olympics.events import scoring
from wardroom.olympics.movement import lineup, snow, speed, step, tumbling
from wardroom.olympics.plans import lookout
from wardroom.olympics.setup import placement
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.state import Rink
from wardroom.olympics.systems.catalog import systems_in
from wardroom.olympics.tractors import auctions, links, puck, rotation, towing

SET_UP = ("place", "rink")
OPENING = ("energy", "auctions", "storm", "speeds", "lock-on", "rotation")
IMPULSE = (
    "order",
    "ships",
    "seekers",
    "tacs",
    "fields",
    "strikes",
    "puck",
    "damage",
    "stops",
    "cloaks",
    "activity",
    "spins",
    "fire",
    "pulses",
    "volleys",
    "aftermath",
    "body-checks",
    "gloves",
)
CLOSING = ("judging", "records", "end")

Steps = tuple[Step[Rink], ...]
Work = Iterator[tuple[str, Step[Rink]]]


def questions() -> tuple[Question[Rink], ...]:
    return (
        placement.PLACE,
        energy.ENERGY,
        rotation.ROTATION,
        step.MOVE,
        puck.BUMP,
        shields.RESERVE,
        activity.question(),
        auctions.AUCTION,
        fire.FIRE,
    )


def _work(setup: Setup) -> Work:
    """What this game needs, by step. Work of one step runs in this order."""
    if setup.has_contact:
        yield "place", placement.draw_order
        yield "activity", lookout.look_out
    yield "place", placement.ask_for_places
    yield "rink", placement.lay_out_rink
    yield "energy", scoring.start_afresh
    yield "energy", energy.ask_for_energy
    if setup.options.storms:
        yield "storm", snow.storm
        yield "storm", puck.break_link_in_snow
    yield "speeds", speed.announce_speeds
    yield "lock-on", fire_control.start_turn
    yield "rotation", rotation.offer_rotation
    yield "ships", step.move_ships
    yield "puck", puck.glide
    yield "damage", explosions.take_damage_and_explode if setup.has_contact else shields.take_noted_damage
    yield "stops", speed.make_emergency_stops
    yield "activity", activity.offer_activity
    yield "spins", tumbling.spin_tumblers
    yield "body-checks", body_checks.check_ships
    yield "judging", scoring.judge
    if any(setup.sheet_of(entrant).doubles for entrant in setup.entrants):
        yield "records", energy.burn_engines
    yield "records", repair.make_repairs
    if setup.rulings.ships_go_uncontrolled:
        yield "records", control.judge_control
    yield "end", ending.end_turn
    for system in systems_in(setup):
        yield from system.work()
    if setup.has_contact:
        yield from _contact_work(setup)


def _contact_work(setup: Setup) -> Work:
    yield "auctions", auctions.contest_links
    yield "storm", links.break_strained_links
    yield "speeds", lineup.draw_lots
    yield "speeds", lookout.start_watch
    yield "order", lineup.line_up
    yield "ships", towing.move_groups
    yield "stops", speed.announce_changes
    yield "seekers", chase.move_seekers
    if setup.rulings.tacs_follow_seekers:
        yield "tacs", step.make_tacs
    yield "strikes", chase.arrive
    yield "spins", chase.spin_seekers
    yield "fire", lookout.call_round
    yield "fire", fire.offer_fire
    # A rotation into a pole, the end of a tumble, fire, a system and a push can each leave hits or a wreck.
    for name in ("rotation", "spins", "volleys", "aftermath", "body-checks"):
        yield name, explosions.take_damage_and_explode
    if len({entrant.seat for entrant in setup.entrants}) > 2:
        yield "gloves", ending.withdraw_resigned
    if setup.contested and setup.options.tiebreak == "gloves":
        yield "gloves", ending.judge_gloves


def timetable(setup: Setup) -> tuple[Steps, tuple[Steps, ...]]:
    """The steps before turn 1, and those of each moment of a turn from impulse 0 to 32."""
    work = list(_work(setup))
    impulse = schedule(IMPULSE, work)
    return schedule(SET_UP, work), (
        schedule(OPENING, work),
        *[impulse] * (IMPULSES - 1),
        impulse + schedule(CLOSING, work),
    )


def is_idle(rink: Rink) -> bool:
    """Whether no step of this impulse has work: a lone ship rests with no means to act, and so does the puck."""
    if rink.setup.has_contact or not 0 < rink.impulse < IMPULSES:
        return False
    ship = rink.lineup[0]
    power = ship.power
    return not (
        ship.speed
        or power.plot[rink.impulse]
        or ship.motion.tumble_end
        or ship.helm.stop_at
        or ship.fire_control_due
        or ship.damage.hits
        or power.hets
        or power.reserve_warp
        or power.tacs
        or power.impulse_tac
        or rink.puck.speed
        or distance(ship.hex, rink.puck.hex) <= links.REACH
    )
