"""The cloak: a ship fades from sight over five impulses, and can do nothing but move until it has faded back."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from wardroom.core.orders import Order
from wardroom.core.rules import Step, Templates
from wardroom.olympics.board.amounts import POINT, write_amount
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.cover import apparent_speed
from wardroom.olympics.energy.allocation import BOTH_WARP_ENGINES, Allocation
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.movement.snow import drifts
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import Cost, Cover, Kept, Notes, Part, ShipSystem
from wardroom.olympics.systems.offers import Offer
from wardroom.olympics.text.fire_orders import Names
from wardroom.olympics.tractors.links import drop_beams, holders_of
from wardroom.olympics.weapons.base import LONG_AGO

FADE = 5
KEEP, REGAIN = 4, 10
_RANGES = (0, 4, 10, 15, 20, 30, 40)
"""The longest range of each factor, from -1 up."""
_SPEEDS = (4, 8, 12, 15, 17, 18)
"""The highest speed of each factor, from 0 up."""
_DIVISORS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 4, 6: 4}
"""What a hit is divided by, for each face of the cloak's die."""


class Fade(NamedTuple):
    on: bool = False
    level: int = 0
    """What it adds to the range."""
    hidden: bool = False
    """Whether the fade out is complete."""
    locks: tuple[str, ...] = ()
    """The units that have lock-on to it in spite of that."""
    exposed: bool = False
    jolted: int = LONG_AGO
    """When it last took damage that nobody aimed."""
    turned_on: int = 0
    """In which turn."""
    turned_off: int = 0


class Odds(NamedTuple):
    chances: tuple[tuple[str, int], ...] = ()
    """Each watcher's number for lock-on, before any handicap, when it was last worked out."""


class Paid(NamedTuple):
    turn: int = 0
    """The last in which the batteries paid."""


FADING, PAID = Notes("cloak", Fade), Notes("cloak", Paid, secret=True)
ODDS = Notes("cloak-odds", Odds)


def _tell_blur(facts: Mapping[str, Any]) -> str:
    counts = facts.get("counts", facts["roll"])
    faded = f", which the fade makes a {counts}," if counts != facts["roll"] else ""
    share = ("all", "half", "a quarter")[(counts - 1) // 2]
    return f"A {facts['roll']}{faded} lets {share} of a hit reach {facts['unit']}."


_TEMPLATES: Templates = {
    "cloak-on": ("cloak", "{unit} begins to fade from sight."),
    "cloaked": ("cloak", "{unit} is fully cloaked."),
    "cloak-off": ("cloak", "{unit} begins to fade back in."),
    "uncloaked": ("cloak", "{unit} is in plain sight again."),
    "footprints": ("cloak", "{unit} is given away by {cause}: everyone has lock-on to it."),
    "cloak-lock": (
        "cloak",
        lambda f: (
            f"{f['unit']} needs {f['needs']} or less to lock on to {f['target']}, and rolls {f['roll']}: "
            f"{'it has it' if f['roll'] <= f['needs'] else 'no lock-on'}."
        ),
    ),
    "cloak-lost": ("cloak", "{unit} loses its lock-on to {target}."),
    "blur": ("cloak", _tell_blur),
}


def price(sheet: Sheet, wanted: Allocation) -> int:
    """Half as much again for each warp engine that is doubled."""
    return POINT * sheet.cloak * (2 + sum(engine in BOTH_WARP_ENGINES for engine in wanted.double)) // 2


def lock_needs(sensor: int, hexes: int, speed: int, handicap: int) -> int:
    """The highest roll that gives lock-on to a cloaked ship."""
    return (
        sensor - (bisect_left(_RANGES, hexes) - 1) + (bisect_left(_SPEEDS, speed) if speed else -2) - handicap
    )


def _is_paid(rink: Rink, ship: Ship) -> bool:
    return ship.power.allocation.part("cloak") is not None or PAID.of(ship).turn == rink.turn


def _watchers(rink: Rink, ship: Ship) -> list[Ship]:
    return [other for other in rink.ships.values() if other is not ship and other.in_play and other.lock_on]


def _chance(rink: Rink, ship: Ship, watcher: Ship) -> int:
    hexes = distance(ship.hex, watcher.hex)
    return lock_needs(watcher.rating("sensor"), hexes, apparent_speed(rink, ship), handicap=0)


def _wins_lock_on(rink: Rink, ship: Ship, watcher: Ship, *, has_it: bool) -> bool:
    """A die is rolled only where it could go either way."""
    needs = _chance(rink, ship, watcher) - (KEEP if has_it else REGAIN)
    if 0 < needs < 6:
        roll = rink.roll("lock", watcher.name)
        rink.tell("cloak-lock", unit=watcher.name, target=ship.name, needs=needs, roll=roll)
        return roll <= needs
    if needs <= 0 and has_it:
        rink.tell("cloak-lost", unit=watcher.name, target=ship.name)
    return needs > 0


def _try_for_locks(rink: Rink, ship: Ship, holding: Container[str], spared: Container[str] = ()) -> None:
    """Those that are `spared` stay as they are, with no roll. A beam on the ship gives lock-on (G7.412)."""
    locks = holders_of(rink, ship.name)
    for watcher in [other for other in _watchers(rink, ship) if other.name not in locks]:
        has_it = watcher.name in holding
        if has_it if watcher.name in spared else _wins_lock_on(rink, ship, watcher, has_it=has_it):
            locks.append(watcher.name)
    FADING.put(ship, FADING.of(ship)._replace(locks=tuple(locks), exposed=False))


def _chances(rink: Rink, ship: Ship) -> dict[str, int]:
    return {watcher.name: _chance(rink, ship, watcher) for watcher in _watchers(rink, ship)}


def _follow_the_odds(rink: Rink, ship: Ship, before: Fade) -> None:
    """A ship with lock-on rolls when its number has fallen, and one without when it has risen (G13.332).

    Ours: for a watcher that is new, or whose fire control has just come on, the number has risen.
    """
    earlier, chances = dict(ODDS.of(ship).chances), _chances(rink, ship)
    if before.exposed or not before.hidden:
        _try_for_locks(rink, ship, rink.ships, spared=before.locks)
    elif chances != earlier or rink.links:
        spared = [
            name
            for name, chance in chances.items()
            if name in earlier
            and (chance >= earlier[name] if name in before.locks else chance <= earlier[name])
        ]
        _try_for_locks(rink, ship, before.locks, spared)
    if chances != earlier:
        ODDS.put(ship, Odds(tuple(chances.items())))


def _try_again(rink: Rink, ship: Ship, locks: Sequence[str]) -> None:
    """At a turn's start only those without lock-on roll (G13.333). The others' numbers wait for the first impulse."""
    _try_for_locks(rink, ship, locks, spared=locks)
    kept = {name: chance for name, chance in ODDS.of(ship).chances if name in locks}
    ODDS.put(ship, Odds(tuple((_chances(rink, ship) | kept).items())))


def _switch_off(rink: Rink, ship: Ship) -> None:
    FADING.put(
        ship, FADING.of(ship)._replace(on=False, hidden=False, locks=(), exposed=False, turned_off=rink.turn)
    )
    ODDS.put(ship, Odds())
    rink.tell("cloak-off", unit=ship.name)


def _start_turn(rink: Rink) -> None:
    rulings = rink.setup.rulings
    for ship in rink.lineup:
        if ship.shown and ship.in_play and (fade := FADING.of(ship)).on:
            if not rulings.unpaid_cloaks_drop_on_impulse_1 and not _is_paid(rink, ship):
                _switch_off(rink, ship)
            elif fade.hidden and not fade.exposed and not _is_given_away(rink, ship):
                try_for_locks = _try_again if rulings.cloak_lock_on_follows_odds else _try_for_locks
                try_for_locks(rink, ship, fade.locks)


def _is_given_away(rink: Rink, ship: Ship) -> bool:
    """Rule 6.4, and the base rule for web and for damage that nobody aimed. If so, everyone has lock-on."""
    fade = FADING.of(ship)
    jolted = ship.damage.hurt_at if any(blow.source is None for blow in ship.damage.blows) else fade.jolted
    if ship.hex in drifts(rink, ship.name):
        cause = "its footprints" if ship.hex in rink.snow else "the web"
    elif jolted >= rink.now - 1:
        cause = "a collision or a blast"
    else:
        return False
    FADING.put(ship, fade._replace(hidden=True, exposed=True, jolted=jolted))
    if not fade.exposed:
        rink.tell("footprints", unit=ship.name, hex=ship.hex, cause=cause)
    return True


def _lapses(rink: Rink, ship: Ship) -> bool:
    return rink.setup.rulings.unpaid_cloaks_drop_on_impulse_1 and not _is_paid(rink, ship)


def _fade(rink: Rink) -> None:
    for ship in rink.lineup:
        if not ship.shown or not ship.in_play or not (fade := FADING.of(ship)).level:
            continue
        if fade.on and rink.impulse == 1 and _lapses(rink, ship):
            _switch_off(rink, ship)
            continue
        if not fade.on or fade.level < FADE:
            FADING.put(ship, fade._replace(level=fade.level + (1 if fade.on else -1)))
            if not fade.on and fade.level == 1:
                rink.tell("uncloaked", unit=ship.name)
            continue
        if not fade.hidden:
            rink.tell("cloaked", unit=ship.name)
        if _is_given_away(rink, ship):
            continue
        if not fade.hidden:
            FADING.put(ship, fade._replace(hidden=True))
        if rink.setup.rulings.cloak_lock_on_follows_odds:
            _follow_the_odds(rink, ship, fade)
        elif fade.exposed or not fade.hidden:
            _try_for_locks(rink, ship, rink.ships)


def _blurs_hits(rink: Rink, ship: Ship) -> bool:
    fade = FADING.of(ship)
    return fade.level > 0 if rink.setup.rulings.fades_reduce_damage else fade.hidden


def _counts_as(roll: int, ship: Ship) -> int:
    """During a fade the die counts for less, by what the range penalty lacks of 5 (G13.361)."""
    return max(1, roll + FADING.of(ship).level - FADE)


class Cloak(ShipSystem):
    id, name, rule, templates, rolls = "cloak", "Cloak", "cloak", _TEMPLATES, ("cloak",)
    usage: ClassVar = {"cloak": "`cloak on` or `cloak off`"}
    hinted = ("cloak",)
    parts = (
        Part(
            "cloak",
            "Power the cloak",
            "the cloak",
            "{sheet.cloak} energy. Lets the ship turn its cloak on, or keep it on, in this turn.",
        ),
    )

    def fits(self, sheet: Sheet) -> bool:
        return sheet.cloak > 0

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield from (("lock-on", _start_turn), ("cloaks", _fade))

    def _switching(self, *, on: bool) -> Order:
        return self.order("cloak on" if on else "cloak off", on)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["cloak", "on" | "off" as switch]:
                return self._switching(on=switch == "on")
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        fade = FADING.of(ship)
        return (fade.turned_off if fade.on else fade.turned_on) != rink.turn

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        yield self._switching(on=not FADING.of(ship).on)

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        if FADING.of(ship).on:
            about = f"The ship can fire again in {FADE} impulses at most."
            yield Offer("Uncloak", about, "cloak off", prominent=True)
        else:
            about = f"The ship fades over {FADE} impulses. It is harder to hit, and can only move."
            yield Offer("Cloak", about, "cloak on", prominent=ship.power.allocation.part("cloak") is not None)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        _, turns_on = order.args
        if FADING.of(ship).on == turns_on:
            return f"it is already {'on' if turns_on else 'off'}"
        if not self.might_act(rink, ship):
            return "a cloak goes on once and off once in a turn"
        cost = price(ship.sheet, ship.power.allocation)
        if turns_on and not _is_paid(rink, ship) and ship.battery < cost:
            return mended_by(
                "cloak", f"it takes {write_amount(cost)} energy, which {{order}} in the {{energy}} provides"
            )
        return None

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        _, turns_on = order.args
        if not turns_on:
            _switch_off(rink, ship)
            return
        if not _is_paid(rink, ship):
            ship.spend_battery(price(ship.sheet, ship.power.allocation))
            PAID.put(ship, Paid(rink.turn))
        fade = FADING.of(ship)
        FADING.put(ship, fade._replace(on=True, level=max(1, fade.level), turned_on=rink.turn))
        rink.tell("cloak-on", unit=ship.name)
        drop_beams(rink, ship, "the ship cloaked")

    def suggestions(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        yield "cloak", ""

    def parts_in_use(self, ship: Ship) -> dict[str, str]:
        return {"cloak": ""} if FADING.of(ship).on else {}

    def energy_warnings(self, ship: Ship, wanted: Allocation) -> Iterator[str]:
        if FADING.of(ship).on and wanted.part("cloak") is None:
            yield "The cloak is not paid for, so it goes off."

    def costs(self, sheet: Sheet, hidden: Kept, wanted: Allocation, *, first_turn: bool) -> Iterator[Cost]:
        if wanted.part("cloak") is not None:
            yield Cost("Cloak", price(sheet, wanted))

    def silence(self, rink: Rink, ship: Ship) -> str | None:
        return "it is cloaked or fading" if FADING.of(ship).level else None

    def cover(self, rink: Rink, ship: Ship, attacker: Ship, cover: Cover) -> Cover:
        fade = FADING.of(ship)
        holds_it = attacker.name in holders_of(rink, ship.name)
        if holds_it and rink.setup.rulings.beams_ignore_cloak_range:
            return cover
        sees = not fade.hidden or fade.exposed or holds_it or attacker.name in fade.locks
        return cover._replace(lock_on=cover.lock_on and sees, extra_range=cover.extra_range + fade.level)

    def blur(self, rink: Rink, ship: Ship) -> int:
        if not _blurs_hits(rink, ship):
            return 1
        roll = rink.roll("cloak", ship.name)
        counts = _counts_as(roll, ship)
        rink.tell("blur", unit=ship.name, roll=roll, **({} if counts == roll else {"counts": counts}))
        return _DIVISORS[counts]

    def blur_odds(self, rink: Rink, ship: Ship) -> tuple[int, ...]:
        if not _blurs_hits(rink, ship):
            return (1,)
        return tuple(_DIVISORS[_counts_as(roll, ship)] for roll in _DIVISORS)

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        fade = FADING.of(ship)
        if not fade.level:
            return None
        text = "fading in" if not fade.on else "fading out"
        if fade.hidden:
            text = "cloaked" + (", but showing footprints" if fade.exposed else "")
        return {"text": text, "level": fade.level, "exposed": fade.exposed, "locks": list(fade.locks)}

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        return {"text": "powered for this turn"} if rink.turn and _is_paid(rink, ship) else None


SYSTEM = Cloak()
