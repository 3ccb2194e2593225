"""The short forms of the Olympics' orders, and their help."""

from collections.abc import Iterable, Mapping, Sequence

from wardroom.core.errors import WardroomError
from wardroom.core.orders import Order, in_brief
from wardroom.core.rules import Json
from wardroom.core.shapes import question_of
from wardroom.core.words import find_name, one_of
from wardroom.olympics.board.hexes import label
from wardroom.olympics.events.event import AMONG_RIVALS
from wardroom.olympics.previews.energy import preview_energy
from wardroom.olympics.previews.shots import preview_shots
from wardroom.olympics.setup.placement import SUGGESTED_HEX
from wardroom.olympics.shapes.reading import ship_named
from wardroom.olympics.shapes.view import (
    View,
)
from wardroom.olympics.systems.catalog import every_system, system_of
from wardroom.olympics.text.orders import AHEAD, COAST, GRAB
from wardroom.olympics.text.standing import DEFAULT, standing_order
from wardroom.typed.dialect import Account
from wardroom.typed.olympics import landmarks, planning, status
from wardroom.typed.olympics.own_orders import own_orders
from wardroom.typed.olympics.steps import ACTIONS, ON_A_ROUTE, at_its_step, route_left

_ON_THE_MOVE = ("ahead", "straight", "left", "right", "turn", "slip", "sideslip", "tumble")
_IN_PLACE = ("het", "tac")
_OFFERED = ("tractor", "release", "resist")

_HINTS = {
    "place": "Type a hex (column, then row) on the wall, and a facing, such as `place 0115 B`.",
    "energy": "Type a speed, such as `20`, or a whole line: `energy speed 20, het 1`.",
    "auction": "Type `bid N`, or `pass` to add nothing. `bid allocated` spares the batteries.",
}
_OWN_PUCK = " Add `puck 0214` to place the puck too, or the dice will."
_STEERING = "`ahead 5`, `left`, `slip right`, `coast`..."

_ICE = " A turn or slip that does not follow a straight move takes an ice roll: even odds."
_ORDERS = """\
A turn has 32 impulses, and a ship at speed N moves on N of them. A ship must go some hexes between
turns.{ice}

  20                      at the start of a turn: this speed, with the rest of the energy filled in
  energy speed 20, het 1  or in full; more parts: tractor 1, double, reinforce 1=10, speed 9 from 17
  ahead, ahead 5          move straight on                  left, right   turn 60 degrees and move
  slip left, slip right   move aside, keeping your facing   coast         straight to the turn's end
  het D                   a high-energy turn to any facing, if you paid for one
  tac left                at speed 0, turn on the spot      coast, tac left     the free turn, at the end
  accelerate 12           speed up on reserve warp          decelerate aft      an emergency stop
  ahead 5, left, coast    several in a row; they stop early if a roll spoils them
  tractor puck            take hold of the puck             release puck B 10   shoot it
  bump B 10               knock the loose puck as you enter its hex
  go 1207, 2010 B         the safe way through waypoints    go earn slalom      or to an event's point
  go 1207, shoot B 20     also grab, bump B 9, swing C, het D; `risk 1207` for the risky way
  plan 1207, grab         tells what `go` would do          reach 20            the gates in range at that speed

A maneuver typed between moves waits for the next move."""

_WORTH_FIRING = 6
"""The expected damage from which a volley is suggested."""

_CONTACT = f"""

With something to shoot at, these go to their own step, and your route is kept:

  fire all at Blue        or by kind: fire photon 2 at Blue, phaser-1 all at Green
  tractor Blue            hold a ship or a drone; `release Blue`; `resist` a beam
  energy speed 20, capacitor 4, arm photon 4    a speed alone arms what it can

Losing 12 boxes in one impulse checks a ship, which drops the puck. A route runs
until your standing orders wake you, and Enter goes on with it. At first they are
  {standing_order(DEFAULT)}
`orders ...` replaces them: `orders default, grab` adds one, `orders none` clears.

  wake rival 4, wake seeker 3   when one, or the biathlon's target, is that near
  wake reach, wake puck         the puck is in reach or lost; it changes hands
  wake launch, wake tractor, wake hit, wake always
  fire photon within 4          add `at Blue`, `at seekers` or `at target`
  defend                        shoot at seekers that chase you
  grab, bump, bid 3, reinforce  take or knock the puck; bid to 3; use batteries"""


class OlympicDialect:
    @property
    def accounts(self) -> Mapping[str, Account]:
        return {
            "where": Account("the ships and the puck", status.position),
            "events": Account("each event's gates and standing", landmarks.events),
            "snow": Account("the snow", landmarks.snow),
            "reach": Account("the gates within this turn's reach", planning.tell_reach, planning.tell_reach),
            "plan": Account("a route to try out", planning.tell_plan, planning.tell_plan),
        }

    def brief(self, view: View) -> Iterable[str]:
        return status.brief(view)

    def help(self, view: View) -> str:
        goals = "".join(f"  {event['name']}: {event['goal']}\n" for event in view["rink"]["events"])
        worth = "Each event is worth a point a turn."
        if len(view["seats"]) > 1:
            worth += f"\n{AMONG_RIVALS}"
        events = f"{worth}\n{goals}" if goals else "This game has no events.\n"
        orders = _ORDERS.format(ice=_ICE if view["options"]["ice"] else "")
        return f"{events}\n{orders}{_CONTACT + own_orders(view) if view['crowded'] else ''}"

    def hint(self, view: View, legal: Sequence[Order]) -> str:
        name = question_of(view)["name"]
        if name == "energy" and ship_named(view, question_of(view)["unit"])["craft"]:
            return "Type a speed, such as `6`."
        if name == "place":
            return _HINTS[name] + (_OWN_PUCK if _places_puck(view) else "")
        if view["crowded"] and name in ON_A_ROUTE:
            return self._contact_hint(view, legal)
        if name != "activity":
            return _HINTS.get(name) or f"Type {in_brief(legal)}."
        if shot := _hardest_shot(legal):
            return f"Shoot with `{shot}`, or steer: {_STEERING}"
        return f"Type `{GRAB}`, or steer: {_STEERING}" if GRAB in legal else f"Steer: {_STEERING}"

    def _contact_hint(self, view: View, legal: Sequence[Order]) -> str:
        verbs = {*_OFFERED, *(verb for system in every_system() for verb in system.hinted)}
        offers = {order.verb: order for order in reversed(legal) if order.verb in verbs}
        launches = [order for order in legal if order.verb == "launch"]
        if by_weapons := [order for order in launches if system_of(order).mounted]:
            offers["launch"] = by_weapons[0]
        if at_hexes := [order for order in legal if order.verb == "fire" and order.args[0].target.isdigit()]:
            offers["fire"] = at_hexes[0]
        if GRAB in legal:
            offers["tractor"] = GRAB
        if shot := _hardest_shot(legal):
            offers["release"] = shot
        texts = [f"`{order}`" for order in offers.values()]
        if question_of(view)["name"] != "move":
            shots = preview_shots(view, {})["targets"]
            ours = {*view["own"], *(name for own in view["own"].values() for name in own["seekers"])}
            damage, target = max(
                ((shot["all"]["expected"], name) for name, shot in shots.items() if name not in ours),
                default=(0, ""),
            )
            if damage >= _WORTH_FIRING:
                whom = "" if (called := status.called(view, target)) == target else f" to {called}"
                texts.append(f"`fire all at {target}` (about {damage:.0f} damage{whom})")
        return f"You could type {one_of(texts)}. Or steer: {_STEERING}" if texts else f"Steer: {_STEERING}"

    def menu(self, view: View, legal: Sequence[Order]) -> None:
        """Here a number is a speed or a hex."""

    def default(self, view: View) -> str:
        """The game's own default, but for a start that goes somewhere, weapons to arm and a route to go on with."""
        question = question_of(view)
        is_craft = ship_named(view, question["unit"])["craft"]
        if question["name"] == "energy" and (view["turn"] == 1 or view["crowded"] or is_craft):
            return self._energy(view, {})
        if question["name"] == "place" and _places_puck(view):
            return f"{question['default']} puck {label(SUGGESTED_HEX)}"
        if question["name"] in ON_A_ROUTE and (left := route_left(view, question["unit"])):
            return left
        return question["default"]

    def order_for(self, typed: str, view: View) -> str:
        """Short forms: a speed alone, a route without its first word, a maneuver ahead of its move."""
        question = view["question"]
        if question is None:
            return typed
        first, _, rest = typed.partition(" ")
        if rest and find_name(first, [question["unit"]]):
            typed = rest
        words = typed.lower().replace(",", " , ").split()
        if words[0] == "orders" or find_name(words[0], view["own"]):
            return typed
        if words[0] == "go":
            return planning.route_for(view, typed[len("go") :].strip())
        if question["name"] == "energy":
            if len(words) <= 2 and words[:-1] in ([], ["speed"]) and _is_speed(words[-1]):
                return self._energy(view, {"speed": int(words[-1])})
            return f"energy {typed}" if words[0] == "speed" else typed
        if question["name"] == "place":
            return f"place {typed}" if words[0].isdigit() else typed
        if words[0] in ("route", "energy"):
            return typed
        if words[0] in ACTIONS and view["crowded"]:
            return at_its_step(typed, view)
        if "," not in words and sum(word in ("ahead", "left", "right", COAST) for word in words) > 1:
            raise WardroomError("Put commas between the steps of a route, as in `left, ahead 2, coast`.")
        is_route = "," in words or words == [COAST] or (words[0] in ("ahead", "straight") and len(words) == 2)
        if words[0] in _ON_THE_MOVE and question["default"] != AHEAD:
            if not view["own"][question["unit"]]["moves_left"]:
                raise WardroomError("There is no move left in this turn. `coast` plays it out.")
            is_route = True
        if is_route or (words[0] in _IN_PLACE and question["name"] != "move"):
            return f"route {typed}"
        return typed

    def _energy(self, view: View, wish: Json) -> str:
        preview = preview_energy(view, wish)
        if preview["error"]:
            raise WardroomError(preview["error"])
        return preview["order"]


def _hardest_shot(legal: Sequence[Order]) -> Order | None:
    """Straight on, which is the middle one of the three ways."""
    shots = [order for order in legal if order.startswith("release puck ")]
    fastest = [order for order in shots if order.args[1] == shots[-1].args[1]]
    return fastest[len(fastest) // 2] if fastest else None


def _places_puck(view: View) -> bool:
    return len(view["seats"]) == 1 and not view["units"]["puck"]["hex"]


def _is_speed(word: str) -> bool:
    digits = word.removeprefix("-")
    return digits.isascii() and digits.isdigit() and len(digits) <= 3


DIALECT = OlympicDialect()
