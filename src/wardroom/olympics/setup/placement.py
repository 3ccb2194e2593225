"""Rules 1.2 and 8.1: where the ships and the puck start."""

from functools import cache, lru_cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.hexes import distance, label
from wardroom.olympics.combat.bearings import facing_toward
from wardroom.olympics.movement.lineup import by_dice
from wardroom.olympics.movement.snow import lay_snow, random_centre
from wardroom.olympics.state import PUCK, Rink
from wardroom.olympics.text.orders import placement

SUGGESTED_HEX, SUGGESTED_FACING = 113, 1
"""From here, with the puck aboard, straight ahead is a goal."""
CENTRE = 2115


def draw_order(rink: Rink) -> None:
    """Rivals place their ships in random order."""
    unplaced = [ship.name for ship in rink.lineup if not ship.hex]
    for lot, name in enumerate(by_dice(rink, unplaced) if rink.setup.contested else unplaced):
        rink.ships[name].lot = lot


def ask_for_places(rink: Rink) -> None:
    unplaced = [ship for ship in rink.lineup if not ship.hex]
    rink.unit = int(len(unplaced) > 1)
    if unplaced:
        rink.ask("place", min(unplaced, key=lambda ship: ship.lot).name, default=_suggestion(rink))


def _placed(rink: Rink) -> tuple[int, ...]:
    return tuple(ship.hex for ship in rink.lineup if ship.hex)


def _suggestion(rink: Rink) -> Order:
    """The allowed hex nearest the middle of the rink, facing it."""
    if not (placed := _placed(rink)):
        return _placements_in(SUGGESTED_HEX)[SUGGESTED_FACING]
    free = [place for place in rink.setup.start_hexes(placed) if place not in placed]
    at = min(free, key=lambda place: distance(place, CENTRE))
    return placement(at, facing_toward(at, CENTRE))


def lay_out_rink(rink: Rink) -> None:
    """A puck that nobody placed falls like a snowball's centre."""
    if not rink.puck.hex:
        rolls = []

        def die(sides: int) -> int:
            rolls.append(rink.roll("place", PUCK, sides))
            return rolls[-1]

        rink.puck.hex = random_centre(rink, die)
        rink.tell("puck-placed", hex=rink.puck.hex, rolls=tuple(rolls))
    if rink.setup.snow:
        lay_snow(rink, rink.setup.snow)


@lru_cache(maxsize=16)
def _placements(hexes: tuple[int, ...]) -> tuple[Order, ...]:
    return tuple([order for at in hexes for order in _placements_in(at)])


@cache
def _placements_in(at: int) -> tuple[Order, ...]:
    return tuple(placement(at, facing) for facing in range(6))


def _check(rink: Rink, _: Decision, name: str, order: Order) -> None:
    at, _facing, puck = order.args
    rink.setup.check_start(at, _placed(rink))
    if puck and rink.puck.hex not in (0, puck):
        raise IllegalOrder(f"The puck is in {label(rink.puck.hex)} already.", "8.1")
    if puck and rink.setup.contested and rink.setup.options.setup == "standard":
        raise IllegalOrder("Only in solitaire does a player place the puck. Here the dice do.", "8.1")


def _resolve(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    ship = rink.ships[name]
    ship.hex, ship.facing, puck = order.args
    rink.puck.hex = puck or rink.puck.hex
    rink.tell("place", unit=name, hex=ship.hex, facing=ship.facing)


def _prompt(rink: Rink, _: Decision, name: str) -> str:
    hexes = rink.setup.start_distance(_placed(rink))
    apart = f", {hexes} or more hexes from the others" if hexes else ""
    return f"Place {name} against the wall{apart}, with any facing."


PLACE = Question[Rink](
    name="place",
    verbs=frozenset({"place"}),
    prompt=_prompt,
    legal=lambda rink, *_: _placements(rink.setup.start_hexes(_placed(rink))),
    check=_check,
    resolve=_resolve,
    spread=True,
)
