"""Launching and landing shuttles and fighters. `bay.py` keeps the stock, and `unmanned.py` flies the pilotless."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Json, Step
from wardroom.core.words import all_of, counted, whole
from wardroom.olympics import craft
from wardroom.olympics.amounts import POINT
from wardroom.olympics.chart import TOP_SPEED
from wardroom.olympics.contact import chase
from wardroom.olympics.contact.cover import silence
from wardroom.olympics.contact.narration import Tellings
from wardroom.olympics.contact.seekers import remove
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.fire_orders import Names
from wardroom.olympics.hexes import LETTERS, distance, read_direction
from wardroom.olympics.internals import take_off_rink
from wardroom.olympics.links import drop_beams, holders_of
from wardroom.olympics.setup import Entrant, Setup
from wardroom.olympics.sheets import Sheet, System, sheet
from wardroom.olympics.snow import drifts
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.stopping import lose_momentum
from wardroom.olympics.systems import bay, unmanned
from wardroom.olympics.systems.base import Cost, Cover, Kept, Part, ShipSystem
from wardroom.olympics.systems.bay import BAY, FIGHTER, SHUTTLE, SPECIALS
from wardroom.olympics.systems.unmanned import SCATTER_PACK, SUICIDE

LAUNCH_GAP, AFTER_A_HET = 2, 4
WEASEL = "weasel"
WEASEL_SHIFT = 2
"""The square root of its 6 points of jamming, rounded down."""
FIRST_CRAFT_LOT = 100

_TELLINGS: Tellings = {
    "craft-launch": ("shuttles", "{unit} launches the {what} {seeker}, facing {facing} at speed {speed}."),
    "pilot": ("shuttles", "{unit} has a crew after all, and its pilot takes the controls."),
    "land": ("landing", "{unit} lands aboard {target}."),
    "weasel-hit": ("weasels", "{unit} is destroyed by {cause}. Its wreck draws seekers for 4 impulses more."),
    "collateral": ("weasels", "The blast on the weasel does {amount} to {unit}."),
}


class Launch(NamedTuple):
    what: str
    target: str = ""
    """If it has one, it flies by itself."""
    facing: int | None = None
    speed: int | None = None

    @property
    def kind(self) -> int:
        return FIGHTER if self.what == "fighter" else SHUTTLE


def _sheet_for(ship: Ship, kind: int) -> Sheet:
    return sheet(ship.sheet.fighter if kind == FIGHTER else "shuttle")


def _weasel(rink: Rink, ship: Ship) -> str | None:
    name = BAY.of(ship).weasel
    return name if name in rink.seekers else None


def _bay_bar(rink: Rink, ship: Ship, kind: int) -> str | None:
    """All of it is public."""
    if not bay.aboard(ship, kind):
        return f"it has no {bay.BOXES[kind]} aboard that is fit to fly"
    if rink.now - BAY.of(ship).last_launch[kind] < LAUNCH_GAP:
        return f"a bay launches once in {LAUNCH_GAP} impulses"
    if ship.is_stunned(rink.now) or rink.now <= ship.last_het + AFTER_A_HET:
        return "it cannot for 8 impulses after a breakdown, or 4 after a high-energy turn"
    return silence(rink, ship)


def _launch_bar(rink: Rink, ship: Ship, wanted: Launch) -> str | None:
    if bar := _bay_bar(rink, ship, wanted.kind):
        return bar
    specials, figures = SPECIALS.of(ship), _sheet_for(ship, wanted.kind).craft
    assert figures
    if (wanted.speed or 0) > figures.top_speed:
        return f"its top speed is {figures.top_speed}"
    if wanted.what == WEASEL:
        if not specials.weasels:
            return "none is charged, which takes `weasel 1` in the energy order of turn 1, or of two turns running"
        if abs(ship.speed) > unmanned.WEASEL_SPEED_LIMIT or holders_of(rink, ship.name):
            return f"the ship must be at speed {unmanned.WEASEL_SPEED_LIMIT} or less, and in no tractor beam"
    elif wanted.what == SUICIDE:
        if specials.suicide_turns < bay.SUICIDE_TURNS:
            return "none is armed, which takes `suicide 3` in the energy order of turn 1, or of three turns running"
        if (holders := holders_of(rink, ship.name)) and wanted.target not in holders:
            return "a ship in a tractor beam may aim one only at its holder"
    elif wanted.what == SCATTER_PACK:
        if not bay.packs(ship):
            return "it has none loaded"
    elif wanted.kind == SHUTTLE and bay.aboard(ship, SHUTTLE) <= specials.prepared + bay.packs(ship):
        return "all of its shuttles are prepared for other uses"
    if wanted.target:
        return chase.launch_bar(rink, ship, guided=True) or chase.target_bar(rink, ship, wanted.target)
    return None


def _launch(rink: Rink, ship: Ship, wanted: Launch) -> None:
    stock, specials, kind = BAY.of(ship), SPECIALS.of(ship), wanted.kind
    last_launch = added(stock.last_launch, kind, rink.now - stock.last_launch[kind])
    stock = stock._replace(gone=added(stock.gone, kind, 1), last_launch=last_launch)
    facing = ship.facing if wanted.facing is None else wanted.facing
    role: tuple[str | int, ...] = ()
    if wanted.what == SUICIDE:
        role, specials = (
            (SUICIDE, 2 * specials.suicide_energy),
            specials._replace(suicide_turns=0, suicide_energy=0),
        )
    elif wanted.what == SCATTER_PACK:
        role, specials = (SCATTER_PACK,), specials._replace(packs_gone=specials.packs_gone + 1)
    if wanted.target:
        chase.launch(rink, ship, unmanned.Shuttle.kind, wanted.target, unmanned.top_speed(), role=role)
    elif wanted.what == WEASEL:
        speed = unmanned.top_speed() if wanted.speed is None else wanted.speed
        stock = stock._replace(weasel=chase.launch(rink, ship, WEASEL, "", speed, facing=facing).name)
        specials = specials._replace(weasels=specials.weasels - 1)
        drop_beams(rink, ship, "the ship hid behind a weasel")
    else:
        small = _crewed(rink, ship, chase.next_name(ship), kind, (ship.hex, facing), wanted.speed)
        facts = {"seeker": small.name, "what": wanted.what, "facing": facing, "speed": small.speed}
        rink.tell("craft-launch", unit=ship.name, hex=ship.hex, **facts)
    BAY.put(ship, stock)
    SPECIALS.put(ship, specials)


def _crewed(rink: Rink, ship: Ship, name: str, kind: int, pose: tuple[int, int], speed: int | None) -> Ship:
    """It moves straight first. Ours: its weapons need 8 impulses to warm up."""
    figures = _sheet_for(ship, kind)
    small = Ship.enter(Entrant(name, figures.id, *pose, ship.seat), figures)
    small.mother, small.lot, small.arrived = ship.name, FIRST_CRAFT_LOT + len(rink.ships), rink.now
    small.speed = craft.top_speed(small) if speed is None else speed
    small.debt = drifts(rink, name).get(small.hex, 0)
    small.guns = tuple(gun._replace(last=rink.now) for gun in small.guns)
    lose_momentum(small)
    craft.set_speed(small, small.speed)
    small.last_allocation = small.power.allocation
    rink.ships[name] = small
    rink.lineup += (small,)
    return small


def _pilot_bar(rink: Rink, ship: Ship, name: str) -> str | None:
    shuttle = rink.seekers.get(name)
    if not shuttle or shuttle.owner != ship.name or shuttle.kind != unmanned.Shuttle.kind or shuttle.role:
        return "that is not a plain shuttle of its own that is flying by itself"
    return "the shuttle is tumbling" if shuttle.tumble_end else None


def _pilot(rink: Rink, ship: Ship, name: str) -> None:
    shuttle = rink.seekers.pop(name)
    small = _crewed(rink, ship, name, SHUTTLE, (shuttle.hex, shuttle.facing), shuttle.speed)
    for each in ("debt", "turn_count", "can_slip", "footing", "last_step", "arrived"):
        setattr(small, each, getattr(shuttle, each))
    small.internals = shuttle.wounds
    small.boxes["centre-hull"] -= shuttle.wounds
    rink.tell("pilot", unit=name, hex=small.hex)


def _kind_of(small: Ship) -> int:
    return SHUTTLE if small.sheet.id == "shuttle" else FIGHTER


def _landing_bar(rink: Rink, small: Ship) -> str | None:
    """Ours: in its ship's hex, if it could keep up with the ship, or within a hex on the ship's beam."""
    ship = rink.on_rink(small.mother)
    if not isinstance(ship, Ship) or ship.tumble_end:
        return "it has no ship to land on that is under control"
    kind, hexes = _kind_of(small), distance(small.hex, ship.hex)
    if bay.aboard(ship, kind) + BAY.of(ship).landed[kind] >= ship.boxes[bay.BOXES[kind]]:
        return f"{ship.name} has no room for it"
    if hexes <= 1 and ship.name in holders_of(rink, small.name):
        return None
    if hexes or abs(ship.speed) > craft.top_speed(small):
        return (
            f"it must be in {ship.name}'s hex, with the ship no faster than its own top speed, or on its beam"
        )
    return None


def _land(rink: Rink, small: Ship) -> None:
    ship = rink.ships[small.mother]
    stock = BAY.of(ship)
    BAY.put(ship, stock._replace(landed=added(stock.landed, _kind_of(small), 1)))
    take_off_rink(rink, small, "it has landed")
    rink.tell("land", unit=small.name, target=ship.name, hex=ship.hex)


def _refit(rink: Rink) -> None:
    """Ours: what has landed is repaired and rearmed at the end of the turn."""
    for ship in rink.lineup:
        if ship.shown and any((stock := BAY.of(ship)).landed):
            gone = tuple(out - back for out, back in zip(stock.gone, stock.landed, strict=True))
            BAY.put(ship, stock._replace(gone=gone, landed=(0, 0)))


class Shuttles(ShipSystem):
    id, name, rule, tellings = "shuttles", "Shuttle bay", "shuttles", _TELLINGS
    usage: ClassVar = {
        "launch": (
            "`launch shuttle`, `launch fighter` or `launch weasel`, each with a FACING and SPEED if you like, "
            "or `launch shuttle at SHIP`, `launch suicide at SHIP` or `launch scatter-pack at SHIP`"
        ),
        "land": "`land`",
        "pilot": "`pilot SHUTTLE`",
        "abandon": "`abandon weasel`",
    }
    parts = (
        Part(
            WEASEL,
            "Wild weasels",
            "a wild weasel",
            "1 energy each. Ready at once on turn 1, and later in two turns.",
            "number",
            4,
        ),
        Part(
            SUICIDE,
            "Suicide shuttle",
            "a suicide shuttle",
            "1 to 3 warp for three turns. On turn 1 it is ready at once.",
            "number",
            3,
        ),
    )
    flights = (unmanned.Shuttle(), unmanned.Weasel())

    def fits(self, sheet: Sheet) -> bool:
        return bool(sheet.craft) or any(sheet.boxes[each] for each in bay.BOXES)

    def makes_company(self, setup: Setup) -> bool:
        return setup.options.craft_points == "half"

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield from (("cloaks", unmanned.open_packs), ("records", _refit))

    def launching(self, wanted: Launch) -> Order:
        what, target, facing, speed = wanted
        rest = ["at", target] if target else [] if facing is None else [LETTERS[facing]]
        return self.order(" ".join(["launch", what, *rest, *([] if speed is None else [str(speed)])]), wanted)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["launch", "shuttle" | "suicide" | "scatter-pack" as what, "at", target]:
                return self.launching(Launch(what, names(target)))
            case ["launch", "shuttle" | "fighter" | "weasel" as what, *rest] if (
                len(rest) < 3 and "at" not in rest
            ):
                facing = read_direction(rest[0]) if rest else None
                speed = whole(rest[1], "The speed", 0, TOP_SPEED) if rest[1:] else None
                return self.launching(Launch(what, "", facing, speed))
            case ["land"] | ["abandon", "weasel"]:
                return self.order(" ".join(words))
            case ["pilot", name]:
                return self.order(f"pilot {names(name)}", names(name))
        return None

    def _own_shuttles(self, rink: Rink, ship: Ship) -> list[str]:
        seekers = rink.seekers.values()
        return [
            each.name for each in seekers if (each.owner, each.kind) == (ship.name, unmanned.Shuttle.kind)
        ]

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        if ship.sheet.craft:
            return not _landing_bar(rink, ship)
        can_launch = not (_bay_bar(rink, ship, SHUTTLE) and _bay_bar(rink, ship, FIGHTER))
        return bool(can_launch or _weasel(rink, ship) or self._own_shuttles(rink, ship))

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        if ship.sheet.craft:
            yield self.order("land")
            return
        yield from (self.launching(Launch(what)) for what in ("fighter", "shuttle", WEASEL))
        ships = [each for each in chase.rivals_among(rink, ship) if rink.is_ship(each)]
        for what in ("shuttle", SUICIDE, SCATTER_PACK):
            yield from (self.launching(Launch(what, each)) for each in ships)
        yield from (self.order(f"pilot {name}", name) for name in self._own_shuttles(rink, ship))
        yield self.order("abandon weasel")

    def bar(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        match order.verb:
            case "launch":
                return _launch_bar(rink, ship, order.args[1])
            case "pilot":
                return _pilot_bar(rink, ship, order.args[1])
            case "land":
                return _landing_bar(rink, ship) if ship.sheet.craft else "only a shuttle or a fighter lands"
        return None if _weasel(rink, ship) else "it has none at work"

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        match order.verb:
            case "launch":
                _launch(rink, ship, order.args[1])
            case "pilot":
                _pilot(rink, ship, order.args[1])
            case "land":
                _land(rink, ship)
            case _:
                remove(rink, rink.seekers[BAY.of(ship).weasel], "is abandoned by its ship")

    def disguise(self, order: Order) -> Order:
        if order.verb == "launch" and order.args[1].target:
            return self.launching(order.args[1]._replace(what="shuttle"))
        return order

    def suggestions(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        yield from ((WEASEL, "1"), (SUICIDE, "3"))

    def check_energy(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        specials, *_ = bay.prepare(SPECIALS.of(ship), wanted, first_turn=rink.turn == 1)
        if specials.prepared > (spare := bay.aboard(ship, SHUTTLE) - bay.packs(ship)):
            raise IllegalOrder(f"The ship has {counted(spare, 'shuttle')} aboard to prepare.", "shuttles")

    def costs(self, sheet: Sheet, hidden: Kept, wanted: Allocation, *, first_turn: bool) -> Iterator[Cost]:
        _, power, warp = bay.prepare(SPECIALS.among(hidden), wanted, first_turn=first_turn)
        yield from (
            Cost("Special shuttles", POINT * power),
            Cost("Arming a suicide shuttle", POINT * warp, warp=True),
        )

    def allocated(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        SPECIALS.put(ship, bay.prepare(SPECIALS.of(ship), wanted, first_turn=rink.turn == 1)[0])

    def silence(self, rink: Rink, ship: Ship) -> str | None:
        return "it is hiding behind a weasel, until `abandon weasel`" if _weasel(rink, ship) else None

    def cover(self, rink: Rink, ship: Ship, attacker: Ship, cover: Cover) -> Cover:
        return cover._replace(shift=cover.shift + WEASEL_SHIFT) if _weasel(rink, ship) else cover

    def decoy(self, rink: Rink, ship: Ship) -> str | None:
        return _weasel(rink, ship)

    def lost_box(self, rink: Rink, ship: Ship, box: System) -> None:
        """Empty boxes go first, then those with a craft that has just landed."""
        if box.id not in bay.BOXES:
            return
        kind, stock = bay.BOXES.index(box.id), BAY.of(ship)
        if bay.aboard(ship, kind) + stock.landed[kind] > ship.boxes[box.id]:
            field = "landed" if stock.landed[kind] else "gone"
            changed = added(getattr(stock, field), kind, -1 if stock.landed[kind] else 1)
            BAY.put(ship, stock._replace(**{field: changed}))  # type: ignore[arg-type]
            bay.trim(ship)

    def shows(self, rink: Rink, ship: Ship) -> Json | None:
        if ship.sheet.craft:
            return None
        counts = {
            name: bay.aboard(ship, kind) for kind, name in enumerate(bay.BOXES) if ship.sheet.boxes[name]
        }
        text = all_of(counted(count, name) for name, count in counts.items())
        return {"text": f"{text} aboard", "aboard": counts, "weasel": _weasel(rink, ship)}

    def confides(self, rink: Rink, ship: Ship) -> Json | None:
        specials = SPECIALS.of(ship)
        warhead, is_armed = 2 * specials.suicide_energy, specials.suicide_turns == bay.SUICIDE_TURNS
        parts = [
            (specials.weasels, f"{counted(specials.weasels, WEASEL)} ready"),
            (specials.charging, f"{counted(specials.charging, WEASEL)} charging"),
            (is_armed, f"a suicide shuttle of {warhead}"),
            (warhead and not is_armed, f"a suicide shuttle arming, turn {specials.suicide_turns} of 3"),
            (bay.packs(ship), counted(bay.packs(ship), SCATTER_PACK)),
        ]
        texts = [text for wanted, text in parts if wanted]
        return {"text": all_of(texts)} if texts else None


SYSTEM = Shuttles()
