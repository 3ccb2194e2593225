"""The shuttle bay as a system: its orders, energy and views. `launching.py` and `landing.py` do the work."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Step, Templates
from wardroom.core.words import all_of, counted, whole
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import TOP_SPEED
from wardroom.olympics.board.hexes import LETTERS, read_direction
from wardroom.olympics.combat import chase, courses
from wardroom.olympics.combat.seekers import remove
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.fleet.sheets import Sheet, System, sheet
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems import bay, landing, launching, unmanned
from wardroom.olympics.systems.base import Cost, Cover, Kept, Part, ShipSystem
from wardroom.olympics.systems.bay import BAY, FIGHTER, SHUTTLE, SPECIALS, weasel_of
from wardroom.olympics.systems.launching import Launch
from wardroom.olympics.systems.offers import Offer, facing_field, launch_offer, number_field, with_facing
from wardroom.olympics.systems.unmanned import SCATTER_PACK, SUICIDE, WEASEL
from wardroom.olympics.text.fire_orders import Names

WEASEL_JAMMING = 6
MOST_SUICIDES = 4
_HIDING = mended_by("abandon weasel", "it is hiding behind a weasel, until {order}")
_USES = ("shuttle", WEASEL, SUICIDE, SCATTER_PACK)

_TEMPLATES: Templates = {
    "craft-launch": ("shuttles", "{seeker} is launched, facing {facing} at speed {speed}."),
    "pilot": ("shuttles", "{unit} has a crew after all, and its pilot takes the controls."),
    "land": ("landing", "{unit} lands aboard {target}."),
    "weasel-hit": ("weasels", "{unit} is destroyed by {cause}. Its wreck draws seekers for 4 impulses more."),
    "collateral": ("weasels", "The blast on the weasel does {amount} to {unit}."),
}


def _free_flying_offer(ship: Ship, what: str, kind: str, about: str) -> Offer:
    figures = sheet(kind).craft
    assert figures
    speed = number_field("speed", "Speed", range(figures.top_speed + 1), figures.top_speed)
    fields = facing_field("facing", "Facing", ship.facing), speed
    return Offer(f"Launch a {what}", about, f"launch {what} {{facing}} {{speed}}", fields)


def _chasing_offers(ship: Ship, target: str) -> Iterator[Offer]:
    yield launch_offer(target, SUICIDE, "Launch a suicide shuttle", "It flies by itself, with a warhead.")
    if ship.sheet.scatter_packs:
        yield launch_offer(
            target, SCATTER_PACK, "Launch a scatter-pack", "A shuttle that opens into six drones."
        )
    about = "It looks like a suicide shuttle, and is harmless. You can pilot it later."
    yield launch_offer(target, "shuttle", "Launch a shuttle as a bluff", about)


ABANDON_WEASEL = "Abandon the weasel"


class Shuttles(ShipSystem):
    id, name, rule, templates = "shuttles", "Shuttle bay", "shuttles", _TEMPLATES
    hinted = ("launch", "land", "abandon")
    controls: ClassVar = {"abandon": ABANDON_WEASEL}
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
            "1 to 3 warp for three turns, then 1 to hold. On turn 1 it is ready at once.",
            "number",
            3,
            times=MOST_SUICIDES,
        ),
    )
    flights = (unmanned.Shuttle(), unmanned.Weasel())

    def fits(self, sheet: Sheet) -> bool:
        return bool(sheet.craft) or any(sheet.boxes[box] for box in bay.BOXES)

    def parts_for(self, sheet: Sheet) -> Sequence[Part]:
        if sheet.rulings.several_suicide_shuttles:
            return [part._replace(times=min(part.times, sheet.boxes["shuttle"]) or 1) for part in self.parts]
        return [part._replace(times=1) for part in self.parts]

    def usage_for(self, sheet: Sheet) -> Iterator[str]:
        if sheet.boxes["fighter"]:
            yield "`launch fighter [FACING SPEED]`"
        if sheet.scatter_packs:
            yield "`launch scatter-pack at SHIP`"
        yield from ("`launch shuttle [FACING SPEED]`", "`launch shuttle at SHIP`", "`pilot SHUTTLE`")
        yield from ("`launch suicide at SHIP`", "`launch weasel`", "`abandon weasel`")

    def brings_targets(self, setup: Setup) -> bool:
        return setup.options.craft_points == "half"

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield "strikes", unmanned.void_weasels
        yield from (("cloaks", unmanned.open_packs), ("records", landing.refit))

    def launching(self, wanted: Launch) -> Order:
        what, target, facing, speed = wanted
        if target:
            return self.order(f"launch {what} at {target}{courses.write_facing(facing)}", wanted)
        rest = [] if facing is None else [LETTERS[facing]]
        return self.order(" ".join(["launch", what, *rest, *([] if speed is None else [str(speed)])]), wanted)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match courses.split_facing(words):
            case ["launch", "shuttle" | "suicide" | "scatter-pack" as use, "at", target], facing:
                return self.launching(Launch(use, names(target), facing))
        match words:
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
            seeker.name
            for seeker in seekers
            if (seeker.owner, seeker.kind) == (ship.name, unmanned.Shuttle.kind)
        ]

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        if ship.sheet.craft:
            return not landing.why_not_land(rink, ship)
        can_launch = not (
            launching.why_not_use_bay(rink, ship, SHUTTLE) and launching.why_not_use_bay(rink, ship, FIGHTER)
        )
        return bool(can_launch or weasel_of(rink, ship) or self._own_shuttles(rink, ship))

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        if ship.sheet.craft:
            yield self.order("land")
            return
        if ship.sheet.boxes["fighter"]:
            yield self.launching(Launch("fighter"))
        if not launching.why_not_use_bay(rink, ship, SHUTTLE):
            uses = [use for use in _USES if not launching.why_none_prepared(ship, use)]
            yield from (self.launching(Launch(use)) for use in uses if use in ("shuttle", WEASEL))
            if aimed_uses := [use for use in uses if use != WEASEL]:
                ships = [name for name in chase.rivals_among(rink, ship) if rink.is_ship(name)]
                yield from (self.launching(Launch(use, name)) for use in aimed_uses for name in ships)
        yield from (self.order(f"pilot {name}", name) for name in self._own_shuttles(rink, ship))
        if weasel_of(rink, ship):
            yield self.order("abandon weasel")

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        if ship.mother:
            about = "It is repaired and rearmed at the end of the turn."
            yield Offer(f"Land aboard {ship.mother}", about, "land", prominent=True)
        if ship.sheet.boxes["fighter"]:
            about = "You steer it as a ship of its own. Its weapons are ready in 8 impulses."
            yield _free_flying_offer(ship, "fighter", ship.sheet.fighter, about)
        if not ship.sheet.boxes["shuttle"]:
            return
        yield _free_flying_offer(
            ship, "shuttle", "shuttle", "You steer it as a ship of its own. It has one light phaser."
        )
        about = "A decoy that draws every seeker off the ship, which cannot fire meanwhile."
        yield _free_flying_offer(ship, "weasel", "shuttle", about)
        for target in filter(rink.is_ship, chase.rivals_among(rink, ship)):
            for offer in _chasing_offers(ship, target):
                if rink.setup.rulings.owners_steer_seekers:
                    yield with_facing(offer, courses.own_facing(rink, ship, rink.ships[target]))
                else:
                    yield offer
        for seeker in rink.seekers.values():
            if seeker.owner == ship.name and seeker.kind == "shuttle" and not seeker.role:
                yield Offer(
                    f"Pilot {seeker.name}", "Drop the bluff, and steer it yourself.", f"pilot {seeker.name}"
                )
            elif seeker.owner == ship.name and seeker.kind == "weasel":
                about = "The ship can fire again, and seekers turn back to it."
                yield Offer(ABANDON_WEASEL, about, "abandon weasel", prominent=True)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        match order.verb, order.args:
            case "launch", (_, wanted):
                return launching.why_not_launch(rink, ship, wanted)
            case "pilot", (_, name):
                return launching.why_not_pilot(rink, ship, name)
            case "land", _:
                return (
                    landing.why_not_land(rink, ship)
                    if ship.sheet.craft
                    else "only a shuttle or a fighter lands"
                )
        return None if weasel_of(rink, ship) else "it has none at work"

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        match order.verb, order.args:
            case "launch", (_, wanted):
                launching.launch(rink, ship, wanted)
            case "pilot", (_, name):
                launching.pilot(rink, ship, name)
            case "land", _:
                landing.land(rink, ship)
            case _:
                remove(rink, rink.seekers[BAY.of(ship).weasel], "is abandoned by its ship")

    def disguise(self, order: Order) -> Order:
        match order.verb, order.args:
            case "launch", (_, wanted) if wanted.target:
                return self.launching(wanted._replace(what="shuttle"))
        return order

    def suggestions(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        yield from ((WEASEL, "1"), (SUICIDE, "3"))

    def check_energy(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        if len(bay.suicide_parts(wanted)) > 1 and not rink.setup.rulings.several_suicide_shuttles:
            raise IllegalOrder(
                "Under version 1 of the rules a ship arms one suicide shuttle at a time.", "shuttles"
            )
        specials, *_ = bay.prepare(SPECIALS.of(ship), wanted, first_turn=rink.turn == 1)
        if specials.prepared > (spare := bay.aboard(ship, SHUTTLE) - bay.packs(ship)):
            raise IllegalOrder(f"The ship has {counted(spare, 'shuttle')} aboard to prepare.", "shuttles")

    def parts_in_use(self, ship: Ship) -> dict[str, str]:
        specials, parts = bay.SPECIALS.of(ship), {}
        if weasels := specials.weasels + specials.charging:
            parts["weasel"] = str(weasels)
        if count := len(specials.suicides):
            # The oldest are launched first, so those that are left had the last of the figures.
            named = [points for points in bay.suicide_parts(ship.last_allocation) if points][-count:]
            parts["suicide"] = " ".join(map(str, [1] * (count - len(named)) + named))
        return parts

    def costs(self, sheet: Sheet, hidden: Kept, wanted: Allocation, *, first_turn: bool) -> Iterator[Cost]:
        _, power, warp = bay.prepare(SPECIALS.among(hidden), wanted, first_turn=first_turn)
        yield from (
            Cost("Special shuttles", POINT * power),
            Cost("Arming a suicide shuttle", POINT * warp, warp=True),
        )

    def allocated(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        SPECIALS.put(ship, bay.prepare(SPECIALS.of(ship), wanted, first_turn=rink.turn == 1)[0])

    def silence(self, rink: Rink, ship: Ship) -> str | None:
        return _HIDING if weasel_of(rink, ship) else None

    def cover(self, rink: Rink, ship: Ship, attacker: Ship, cover: Cover) -> Cover:
        return cover._replace(jamming=cover.jamming + WEASEL_JAMMING) if weasel_of(rink, ship) else cover

    def decoy(self, rink: Rink, ship: Ship) -> str | None:
        return weasel_of(rink, ship)

    def lost_box(self, rink: Rink, ship: Ship, box: System) -> None:
        if box.id in bay.BOXES:
            bay.lose_box(ship, bay.BOXES.index(box.id))

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        if ship.sheet.craft:
            return None
        counts = {
            name: bay.aboard(ship, kind) for kind, name in enumerate(bay.BOXES) if ship.sheet.boxes[name]
        }
        text = all_of(counted(count, name) for name, count in counts.items())
        return {"text": f"{text} aboard", "aboard": counts, "weasel": weasel_of(rink, ship)}

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        specials = SPECIALS.of(ship)
        parts = [
            (specials.weasels, f"{counted(specials.weasels, WEASEL)} ready"),
            (specials.charging, f"{counted(specials.charging, WEASEL)} charging"),
            *((True, f"a suicide shuttle of {warhead}") for warhead in specials.warheads),
            *(
                (turns < bay.SUICIDE_TURNS, f"a suicide shuttle arming, turn {turns} of 3")
                for turns, _ in specials.suicides
            ),
            (bay.packs(ship), counted(bay.packs(ship), SCATTER_PACK)),
        ]
        texts = [text for wanted, text in parts if wanted]
        return {"text": all_of(texts)} if texts else None


SYSTEM = Shuttles()
