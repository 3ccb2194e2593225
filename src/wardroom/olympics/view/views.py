"""What a seat may know, as plain data. A field is shown only by being named here."""

from typing import cast

from wardroom.core.programme import ALL_AROUND
from wardroom.core.shapes import Summary
from wardroom.core.state import Alert
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import LETTERS, label
from wardroom.olympics.board.wall import is_within_a_step
from wardroom.olympics.damage.shields import boxes_up
from wardroom.olympics.ending import scores
from wardroom.olympics.energy.allocation import BRACED
from wardroom.olympics.energy.plot import hexes_in
from wardroom.olympics.events.event import Event
from wardroom.olympics.events.scoring import leader, next_nets
from wardroom.olympics.movement.bracing import points_from_stop
from wardroom.olympics.movement.craft import top_speed
from wardroom.olympics.movement.snow import moves_owed, strength_of
from wardroom.olympics.movement.snowbound import why_snowbound
from wardroom.olympics.movement.speed import STOPPING_IMPULSES, can_decelerate
from wardroom.olympics.movement.step import next_moving_impulse
from wardroom.olympics.movement.tacs import awaits_free_turn
from wardroom.olympics.plans.planner import alerts_of, wakes
from wardroom.olympics.plans.routes import steering_of
from wardroom.olympics.shapes.view import (
    Frame,
    Glide,
    OwnFields,
    PointView,
    Progress,
    PuckView,
    Secrets,
    SeekerKind,
    SeekerView,
    ShipView,
    StandingView,
    StopOffer,
    SystemView,
)
from wardroom.olympics.state import PUCK, Rink, Seeker, Ship, disguised
from wardroom.olympics.systems.catalog import flight, systems_of
from wardroom.olympics.text.contact_narration import tell_alert
from wardroom.olympics.text.names import names_on, with_names
from wardroom.olympics.text.standing import DEFAULT, Standing
from wardroom.olympics.tractors.auctions import bid_without_batteries
from wardroom.olympics.view.descriptions import describe_course, describe_options, describe_sheet
from wardroom.olympics.view.guns import describe_guns, next_shots
from wardroom.olympics.view.snapshot import books
from wardroom.olympics.view.threats import tell_threats


def summary(rink: Rink) -> Frame:
    return {
        "turn": rink.turn,
        "impulse": rink.impulse,
        "over": rink.over,
        "winners": list(rink.winners),
        "scores": scores(rink),
        "units": {
            **{name: _ship(rink, ship) for name, ship in _present(rink).items()},
            **{name: _seeker(disguised(seeker)) for name, seeker in rink.seekers.items()},
            PUCK: _puck(rink),
        },
        "links": [{"holder": link.holder, "target": link.target} for link in rink.links],
        "gloves": list(rink.gloves),
        "snow": {label(at): strength for at, strength in rink.snow.items()},
        "snowballs": [label(at) for at in rink.snowballs],
        "snowball_strengths": [strength_of(rink, number) for number in range(len(rink.snowballs))],
        "webs": [
            {
                "owner": web.owner,
                "hexes": list(map(label, web.hexes)),
                "strength": web.strength,
                "hard": web.hard,
            }
            for web in rink.webs
        ],
        "points": [cast(PointView, point._asdict()) for point in rink.points],
        "progress": {event.id: _progress(rink, event) for event in rink.setup.course.events},
    }


def view(rink: Rink, seat: str | None) -> OwnFields:
    own = [ship for ship in _present(rink).values() if ship.seat == seat]
    return {
        **summary(rink),
        "options": describe_options(rink.setup.options),
        "rink": describe_course(rink.setup.course),
        "sheets": {ship.sheet.key: describe_sheet(ship.sheet) for ship in rink.ships.values()},
        "crowded": rink.setup.has_contact,
        "summary": _summary(rink, (own or list(rink.ships.values()))[0]),
        "own": {ship.name: _own(rink, ship) for ship in own},
        "books": books(rink, seat),
    }


def _summary(rink: Rink, ship: Ship) -> Summary:
    if rink.setup.contested:
        return {"title": f"Full contact, {len(rink.setup.entrants)} ships", "tallies": {}}
    won = [point for point in rink.points if point.seat == ship.seat]
    tallies = {
        event.id: sum(point.worth for point in won if point.event == event.id)
        for event in rink.setup.course.events
    }
    return {"title": ship.sheet.name, "tallies": {ALL_AROUND: sum(tallies.values()), **tallies}}


def _present(rink: Rink) -> dict[str, Ship]:
    """A ship stays in sight to the end. A craft that it launched does only while on the rink."""
    return {name: ship for name, ship in rink.ships.items() if ship.in_play or not ship.mother}


def _systems(rink: Rink, ship: Ship, *, secrets: bool) -> dict[str, SystemView]:
    shown: dict[str, SystemView] = {}
    for system in systems_of(ship.sheet):
        if system.needs_contact and not rink.setup.has_contact:
            continue
        if report := system.shows_owner(rink, ship) if secrets else system.shows(rink, ship):
            shown[system.id] = {"name": system.name, "rule": system.rule, **report}
    return shown


def _ship(rink: Rink, ship: Ship) -> ShipView:
    return {
        "kind": "ship",
        "type": ship.sheet.id,
        "sheet": ship.sheet.key,
        "seat": ship.seat,
        "mother": ship.mother or None,
        "craft": {"top_speed": top_speed(ship), "crippled": ship.crippled} if ship.sheet.craft else None,
        "dropped": [number for number, until in enumerate(ship.dropped, 1) if until],
        "systems": _systems(rink, ship, secrets=False),
        "hex": label(ship.hex) if ship.hex else None,
        "facing": LETTERS[ship.facing],
        "speed": abs(ship.speed),
        "reverse": ship.speed < 0,
        "next_speed": ship.helm.next_speed,
        "tumbling": bool(ship.motion.tumble_end),
        "destroyed": ship.destroyed,
        "in_play": ship.in_play,
        "shields": list(ship.shields),
        "bruises": ship.damage.bruises if rink.gloves else 0,
        "negative_tractor": ship.tractors.negative,
        "lock_on": ship.lock_on,
        "uncontrolled": ship.helm.uncontrolled,
        "internals": ship.damage.internals,
        "crew": ship.crew,
        "footing": ship.motion.footing,
        "turn_mode": ship.turn_mode,
        "turn_count": ship.motion.turn_count,
        "can_turn_in": max(0, ship.turn_mode - ship.motion.turn_count),
        "can_slip": ship.motion.can_slip,
        "debt": moves_owed(rink, ship),
        "snowbound": why_snowbound(rink, ship),
        "het_bonuses": ship.helm.het_bonuses,
        "breakdown": ship.helm.breakdown,
        "doubled": list(ship.power.allocation.double),
        "boxes": {system: ship.boxes[system] for system in ship.sheet.systems},
        "next_shots": next_shots(rink, ship),
    }


def _seeker(seeker: Seeker) -> SeekerView:
    return {
        "kind": cast(SeekerKind, seeker.kind),
        "owner": seeker.owner,
        "target": seeker.target,
        "hex": label(seeker.hex),
        "facing": LETTERS[seeker.facing],
        "speed": seeker.speed,
        "tumbling": bool(seeker.motion.tumble_end),
        "title": flight(seeker.kind).title(seeker),
        "warhead": flight(seeker.kind).warhead(seeker),
        "hit_points": flight(seeker.kind).hit_points(seeker),
    }


def _puck(rink: Rink) -> PuckView:
    puck = rink.puck
    glide: Glide = {
        "direction": LETTERS[puck.motion.heading],
        "speed": puck.speed,
        "impulses_left": puck.motion.struck + rink.setup.options.glide - rink.now,
    }
    return {
        "kind": "puck",
        "hex": label(puck.hex) if puck.hex else None,
        "held_by": puck.held_by,
        "debt": moves_owed(rink, puck),
        "glide": glide if puck.speed else None,
    }


def _progress(rink: Rink, event: Event) -> Progress:
    progress: Progress = {"taken_by": rink.taken.get(event.id), "leader": leader(rink, event)[0]}
    if event.kind == "gates":
        progress["passed"] = {
            name: [bool(rink.passed.get((event.id, name), 0) >> gate & 1) for gate in range(len(event.gates))]
            for name in rink.ships
        }
    elif event.kind == "nets":
        progress["leader"] = rink.puck.held_by
        progress["next"] = next_nets(rink, event)
    else:
        progress["counts"] = {name: rink.tallies.get((event.id, name), 0) for name in rink.ships}
        progress["enough"] = [name for name, count in progress["counts"].items() if count >= event.least]
    return progress


def _own(rink: Rink, ship: Ship) -> Secrets:
    power = ship.power
    secrets: Secrets = {
        "shield_power": power.allocation.shields,
        "shields_up": [boxes_up(ship, shield) for shield in range(len(ship.shields))],
        "by_wall": is_within_a_step(ship.hex),
        "reinforcement": list(power.reinforcement),
        "general": power.general,
        "brace": power.brace,
        "batteries": write_amount(ship.battery),
        "reserve_warp": write_amount(power.reserve_warp),
        "tractor_energy": write_amount(power.tractor),
        "hets": power.hets,
        "free_turn": awaits_free_turn(rink, ship),
        "het_part": write_amount(power.het_part),
        "tacs": power.tacs + (1 if power.impulse_tac else 0),
        "moves_left": hexes_in(power.plot, next_moving_impulse(rink, ship)),
        "capacitor": write_amount(ship.capacitor),
        "guns": describe_guns(rink, ship),
        "systems": _systems(rink, ship, secrets=True),
        "seekers": {
            name: _seeker(seeker) for name, seeker in rink.seekers.items() if seeker.owner == ship.name
        },
    }
    if rink.impulse and rink.setup.rulings.stops_reinforce_chosen_shields and can_decelerate(ship):
        secrets["stop"] = _stop_offer(rink, ship)
    if (bid := bid_without_batteries(rink, ship.name)) is not None:
        secrets["beam_bid"] = bid
    laid = rink.plans.get(ship.name, {})
    if route := laid.get("route"):
        secrets["route"] = {
            "steps": list(map(str, route.args)),
            "steering": list(map(str, steering_of(route))),
        }
    if rink.setup.has_contact:
        standing = laid["orders"].args[0] if "orders" in laid else DEFAULT
        alerts = [
            alert for alert in alerts_of(rink, ship.name) if alert[0] == "stranded" or wakes(standing, alert)
        ]
        secrets["standing"] = _standing(standing)
        secrets["woken"] = _woken(rink, ship, alerts)
    return secrets


def _woken(rink: Rink, ship: Ship, alerts: list[Alert]) -> list[str]:
    closing = [facts[0] for kind, *facts in alerts if kind == "seeker"]
    launched = [facts[1] for kind, *facts in alerts if kind == "launch"]
    others = [with_names(text, names_on(rink)) for alert in alerts if (text := tell_alert(alert))]
    return [*tell_threats(rink, ship, [*closing, *launched]), *others]


def _stop_offer(rink: Rink, ship: Ship) -> StopOffer:
    takes_hold = rink.impulse + STOPPING_IMPULSES
    return {
        "points": points_from_stop(ship, takes_hold) if takes_hold <= IMPULSES else None,
        "sides": [
            {"side": side, "shields": [shield + 1 for shield in shields]} for side, shields in BRACED.items()
        ],
    }


def _standing(standing: Standing) -> StandingView:
    lists = {"wake": list(standing.wake), "fire": [rule._asdict() for rule in standing.fire]}
    return cast(StandingView, standing._asdict() | lists)
