"""Option mounts: the weapons that a player chooses at set-up, and the sheet that results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from wardroom.core.errors import WardroomError
from wardroom.core.words import all_of, choice, counted
from wardroom.olympics.fleet.sheets import Fitting, Mount, Sheet, indexed, weapon_row


def read_fit(ship: Sheet, words: Sequence[str]) -> tuple[str, ...]:
    """A kind of weapon for each mount in order, or nothing if that is the default fit."""
    if not words:
        return ()
    if not ship.mounts:
        raise WardroomError(f"{ship.id} has no option mounts. Leave out `with` and its weapons.")
    default = tuple(mount.usual.word for mount in ship.mounts)
    if len(words) != len(default):
        raise WardroomError(
            f"{ship.id} has {counted(len(default), 'option mount')}, not {len(words)}: "
            f"{all_of(mount.name.lower() for mount in ship.mounts)}. "
            f"Name a weapon for each, as in `with {' '.join(default)}`."
        )
    fit = tuple(_read_word(word, mount) for word, mount in zip(words, ship.mounts, strict=True))
    for (place, fitting), mounts in _mounts_filled(ship, fit).items():
        if mounts % fitting.mounts:
            raise WardroomError(
                f"Each {fitting.kind} fills two mounts, so name it twice for each one in the "
                f"{place.replace('-', ' ')}, as in `{fitting.word} {fitting.word}`."
            )
    return () if fit == default else fit


def _read_word(word: str, mount: Mount) -> str:
    """A kind that is offered on either side, and is named with neither, goes on the first."""
    of_that_kind = [fitting.word for fitting in mount.choices.values() if fitting.kind == word.lower()]
    if of_that_kind:
        return of_that_kind[0]
    return choice(word, f"The weapon for the mount {mount.name.lower()}", mount.choices)


def _mounts_filled(ship: Sheet, fit: tuple[str, ...]) -> Counter[tuple[str, Fitting]]:
    return Counter((mount.place, mount.choices[word]) for mount, word in zip(ship.mounts, fit, strict=True))


def row_name(place: str, fitting: Fitting) -> str:
    """Such as `nose-fusion` or `nose-left-plasma-d`."""
    return "-".join(filter(None, (place, fitting.side, fitting.kind)))


@lru_cache(maxsize=256)
def fitted(ship: Sheet, fit: tuple[str, ...]) -> Sheet:
    """Like weapons in one place make one row."""
    replaced = {mount.default for mount in ship.mounts}
    systems = [system for system in ship.systems.values() if system not in replaced]
    systems += [
        weapon_row(
            row_name(place, fitting), fitting.kind, mounts // fitting.mounts, fitting.arc, ship.version
        )
        for (place, fitting), mounts in _mounts_filled(ship, fit).items()
    ]
    return replace(ship, fit=fit, **indexed(systems))
