"""The weapons' part of an allocation: which guns are armed, which are held, and the bill."""

from functools import lru_cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import counted, one_of
from wardroom.olympics.energy.allocation import Arming
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.weapons.base import Bill, Gun


@lru_cache(maxsize=2048)
def arm_guns(
    sheet: Sheet, guns: tuple[Gun, ...], parts: tuple[Arming, ...], hold: int | None, *, first_turn: bool
) -> tuple[tuple[Gun, ...], Bill]:
    """Each part takes that many guns of its kind, the most advanced first. `hold` limits the others kept.

    Plain arming adds nothing to a gun that is loaded, so it takes those last.
    """
    modes: dict[int, str] = {}
    kept = [gun.emptied() if not first_turn and sheet.weapon_of(gun).lapses(gun) else gun for gun in guns]
    by_progress = sorted(range(len(guns)), key=lambda n: (-kept[n].stage, -kept[n].energy))
    for kind, count, mode in parts:
        free = [n for n in by_progress if n not in modes and sheet.weapon_of(guns[n]).id == kind]
        if not mode:
            free.sort(key=lambda n: sheet.weapon_of(guns[n]).is_loaded(guns[n]))
        if count > len(free):
            raise IllegalOrder(
                f"The ship has {counted(len(free), kind)} left to arm, not {count}.", "weapons"
            )
        if free and mode not in (known := sheet.weapon_of(guns[free[0]]).arming_modes):
            offer = (
                one_of(f"`{known_mode}`" for known_mode in known if known_mode and "=" not in known_mode)
                if known[1:]
                else "no mode"
            )
            raise IllegalOrder(f"A {kind} cannot be armed that way. It takes {offer}.", "weapons")
        modes |= dict.fromkeys(free[:count], mode)
    held = [n for n in by_progress if n not in modes and sheet.weapon_of(guns[n]).is_held(guns[n])][:hold]
    results = [
        sheet.weapon_of(gun).allocate(gun, modes.get(n), keep=n in held, first_turn=first_turn)
        for n, gun in enumerate(guns)
    ]
    bills = [bill for _, bill in results]
    return tuple(gun for gun, _ in results), Bill(*map(sum, zip(*bills, strict=True)))
