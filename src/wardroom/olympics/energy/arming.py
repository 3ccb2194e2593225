"""The weapons' part of an allocation: which guns are armed, which are held, and the bill."""

from functools import lru_cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import counted, one_of
from wardroom.olympics.energy.allocation import Arming
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.weapons import catalog
from wardroom.olympics.weapons.base import Bill, Gun


@lru_cache(maxsize=2048)
def arm_guns(
    sheet: Sheet, guns: tuple[Gun, ...], parts: tuple[Arming, ...], hold: int | None, *, first_turn: bool
) -> tuple[tuple[Gun, ...], Bill]:
    """Each part takes that many guns of its kind, the most advanced first. `hold` limits the others kept.

    A gun that would gain nothing, such as a loaded one from plain arming, is taken last.
    """
    modes: dict[int, str] = {}
    kept = [gun.emptied() if not first_turn and sheet.weapon_of(gun).lapses(gun) else gun for gun in guns]
    by_progress = sorted(range(len(guns)), key=lambda n: (-kept[n].stage, -kept[n].energy))
    for part in parts:
        free = {
            n: kept[n] for n in by_progress if n not in modes and sheet.weapon_of(guns[n]).id == part.weapon
        }
        modes |= dict.fromkeys(_chosen(sheet, free, part, first_turn=first_turn), part.mode)
    held = [n for n in by_progress if n not in modes and sheet.weapon_of(guns[n]).is_held(guns[n])][:hold]
    results = [
        sheet.weapon_of(gun).allocate(gun, modes.get(n), keep=n in held, first_turn=first_turn)
        for n, gun in enumerate(_with_free_energy(sheet, guns, modes) if first_turn else guns)
    ]
    bills = [bill for _, bill in results]
    return tuple(gun for gun, _ in results), Bill(*map(sum, zip(*bills, strict=True)))


def _chosen(sheet: Sheet, free: dict[int, Gun], part: Arming, *, first_turn: bool) -> list[int]:
    """The numbers of the guns that one part takes, from those of its kind that no other part has."""
    kind, count, mode = part
    if count > len(free):
        raise IllegalOrder(f"The ship has {counted(len(free), kind)} left to arm, not {count}.", "weapons")
    if not free:
        return []
    weapon = sheet.weapon_of(next(iter(free.values())))
    if mode not in weapon.arming_modes:
        named = [f"`{known}`" for known in weapon.arming_modes if known and "=" not in known]
        offer = one_of(named) if weapon.arming_modes[1:] else "no mode"
        is_newer_mode = mode in catalog.weapon(kind).arming_modes
        when = f" under version {sheet.version} of the rules" if is_newer_mode else ""
        raise IllegalOrder(f"A {kind} cannot be armed that way{when}. It takes {offer}.", "weapons")
    reasons = {number: weapon.why_not_arm(gun, mode, first_turn=first_turn) for number, gun in free.items()}
    able = [number for number, why_not in reasons.items() if not why_not]
    if count > len(able):
        raise IllegalOrder(
            f"The ship has {counted(len(able), weapon.common_name)} that can be armed that way, not {count}: "
            f"{next(filter(None, reasons.values()))}.",
            "arming",
        )
    return sorted(able, key=lambda number: weapon.gains_nothing(free[number], mode))[:count]


def _with_free_energy(sheet: Sheet, guns: tuple[Gun, ...], modes: dict[int, str]) -> list[Gun]:
    richer = list(guns)
    for weapon in dict.fromkeys(sheet.weapon_of(guns[number]) for number in modes):
        numbers = [number for number in sorted(modes) if sheet.weapon_of(guns[number]) is weapon]
        shares = weapon.free_shares(sheet, [modes[number] for number in numbers])
        for number, share in zip(numbers, shares, strict=True):
            richer[number] = guns[number]._replace(energy=guns[number].energy + share)
    return richer
