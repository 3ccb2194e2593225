"""What a seat may know, as plain data. A field is shown only by being named here."""

from wardroom.core.rules import Json
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.hexes import LETTERS, label
from wardroom.olympics.board.ids import ALL_AROUND
from wardroom.olympics.ending import scores
from wardroom.olympics.energy.plot import hexes_in
from wardroom.olympics.events.event import Event
from wardroom.olympics.events.scoring import leader, next_nets
from wardroom.olympics.movement.craft import top_speed
from wardroom.olympics.movement.snow import moves_owed, strength_of
from wardroom.olympics.movement.snowbound import why_snowbound
from wardroom.olympics.plans.planner import wakes
from wardroom.olympics.plans.standing import DEFAULT
from wardroom.olympics.state import PUCK, Rink, Seeker, Ship, disguised
from wardroom.olympics.systems.catalog import flight, systems_of
from wardroom.olympics.text.contact_narration import tell_alert
from wardroom.olympics.view.descriptions import describe_course, describe_sheet
from wardroom.olympics.view.snapshot import books
from wardroom.olympics.weapons.base import Gun


def summary(rink: Rink) -> Json:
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
        "points": [point._asdict() for point in rink.points],
        "progress": {event.id: _progress(rink, event) for event in rink.setup.course.events},
    }


def view(rink: Rink, seat: str | None) -> Json:
    own = [ship for ship in _present(rink).values() if ship.seat == seat]
    first = (own or list(rink.ships.values()))[0]
    tallies = {
        event.id: sum(
            point.worth for point in rink.points if (point.event, point.seat) == (event.id, first.seat)
        )
        for event in rink.setup.course.events
    }
    return {
        **summary(rink),
        "options": rink.setup.options._asdict(),
        "rink": describe_course(rink.setup.course),
        "sheets": {ship.sheet.key: describe_sheet(ship.sheet) for ship in rink.ships.values()},
        "crowded": rink.setup.has_contact,
        "summary": {"title": f"Full contact, {len(rink.setup.entrants)} ships", "tallies": {}}
        if rink.setup.contested
        else {"title": first.sheet.name, "tallies": {ALL_AROUND: sum(tallies.values()), **tallies}},
        "own": {ship.name: _own(rink, ship) for ship in own},
        "books": books(rink, seat),
    }


def _present(rink: Rink) -> dict[str, Ship]:
    """A ship stays in sight to the end. A craft that it launched does only while on the rink."""
    return {name: ship for name, ship in rink.ships.items() if ship.in_play or not ship.mother}


def _systems(rink: Rink, ship: Ship, *, secrets: bool) -> Json:
    systems = [each for each in systems_of(ship.sheet) if rink.setup.has_contact or not each.needs_contact]
    return {
        each.id: {"name": each.name, "rule": each.rule, **state}
        for each in systems
        if (state := (each.shows_owner if secrets else each.shows)(rink, ship))
    }


def _ship(rink: Rink, ship: Ship) -> Json:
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
        "internals": ship.damage.internals,
        "crew": ship.crew,
        "footing": ship.motion.footing,
        "turn_mode": ship.turn_mode,
        "turn_count": ship.motion.turn_count,
        "can_slip": ship.motion.can_slip,
        "debt": moves_owed(rink, ship),
        "snowbound": why_snowbound(rink, ship),
        "het_bonuses": ship.helm.het_bonuses,
        "breakdown": ship.helm.breakdown,
        "doubled": list(ship.power.allocation.double),
        "boxes": {system: ship.boxes[system] for system in ship.sheet.systems},
    }


def _seeker(seeker: Seeker) -> Json:
    return {
        "kind": seeker.kind,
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


def _puck(rink: Rink) -> Json:
    puck = rink.puck
    glide = {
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


def _progress(rink: Rink, event: Event) -> Json:
    progress: Json = {"taken_by": rink.taken.get(event.id), "leader": leader(rink, event)[0]}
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
    return progress


def next_moving_impulse(rink: Rink, ship: Ship) -> int:
    """The first impulse of this turn in which the ship has yet to move."""
    open_question = rink.pending[0].question if rink.pending else None
    is_asked = open_question == "move" and ship.name in rink.pending[0].units
    comes_later = open_question in ("move", "bump") and rink.unit and ship in rink.lineup[rink.unit :]
    return rink.impulse + (not is_asked and not comes_later)


def _own(rink: Rink, ship: Ship) -> Json:
    power = ship.power
    return {
        "reinforcement": list(power.reinforcement),
        "general": power.general,
        "brace": power.brace,
        "batteries": write_amount(ship.battery),
        "reserve_warp": write_amount(power.reserve_warp),
        "tractor_energy": write_amount(power.tractor),
        "hets": power.hets,
        "tacs": power.tacs + power.impulse_tac,
        "moves_left": hexes_in(power.plot, next_moving_impulse(rink, ship)),
        "capacitor": write_amount(ship.capacitor),
        "guns": [_gun(rink, ship, gun) for gun in ship.guns],
        "systems": _systems(rink, ship, secrets=True),
        "seekers": {each.name: _seeker(each) for each in rink.seekers.values() if each.owner == ship.name},
        **(_standing(rink, ship) if rink.setup.has_contact else {}),
    }


def _gun(rink: Rink, ship: Ship, gun: Gun) -> Json:
    weapon = ship.sheet.weapon_of(gun)
    return {
        "system": gun.system,
        "load": weapon.state(gun),
        "ready": weapon.is_ready(gun, rink.now + (rink.impulse == 0)),
        "rounds": weapon.rounds_left(gun) if weapon.rounds else None,
    }


def _standing(rink: Rink, ship: Ship) -> Json:
    """The standing orders in force, and what they have woken the player for."""
    laid = rink.plans.get(ship.name, {})
    standing = laid["orders"].args[0] if "orders" in laid else DEFAULT
    return {
        "standing": standing._asdict()
        | {"wake": list(standing.wake), "fire": [each._asdict() for each in standing.fire]},
        "woken": [
            text
            for alert in rink.alerts.get(ship.name, ())
            if wakes(standing, alert) and (text := tell_alert(alert))
        ],
    }
