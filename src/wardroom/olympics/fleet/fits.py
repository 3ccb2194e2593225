"""Option mounts: the weapons that a player chooses at set-up, and the sheet that results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from wardroom.core.errors import WardroomError
from wardroom.core.words import all_of, choice, counted
from wardroom.olympics.fleet.sheets import Sheet, indexed, weapon_row


def read_fit(ship: Sheet, words: Sequence[str]) -> tuple[str, ...]:
    """A kind of weapon for each mount in order, or nothing if that is the default fit."""
    if not words:
        return ()
    if not ship.mounts:
        raise WardroomError(f"{ship.id} has no option mounts. Leave out `with` and its weapons.")
    default = tuple(mount.default.kind for mount in ship.mounts)
    if len(words) != len(default):
        raise WardroomError(
            f"{ship.id} has {counted(len(default), 'option mount')}, not {len(words)}: "
            f"{all_of(mount.name.lower() for mount in ship.mounts)}. "
            f"Name a weapon for each, as in `with {' '.join(default)}`."
        )
    fit = tuple(
        choice(word, f"The weapon for the mount {mount.name.lower()}", mount.choices)
        for word, mount in zip(words, ship.mounts, strict=True)
    )
    return () if fit == default else fit


@lru_cache(maxsize=256)
def fitted(ship: Sheet, fit: tuple[str, ...]) -> Sheet:
    """Like weapons in one place make one row, such as `nose-fusion`."""
    rows = Counter(
        (mount.place, kind, mount.choices[kind]) for mount, kind in zip(ship.mounts, fit, strict=True)
    )
    replaced = {mount.default for mount in ship.mounts}
    systems = [system for system in ship.systems.values() if system not in replaced]
    systems += [
        weapon_row(f"{place}-{kind}", kind, count, arc, ship.version)
        for (place, kind, arc), count in rows.items()
    ]
    return replace(ship, fit=fit, **indexed(systems))
