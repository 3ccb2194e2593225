"""Rule 2.1: making up the squadrons and their reserves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from wardroom.core.errors import WardroomError
from wardroom.core.settings import Setting, on_line_of
from wardroom.core.words import find_name, one_of, read_name
from wardroom.squadrons import fleet
from wardroom.squadrons.fleet import Warship, spelling, without_bracket
from wardroom.squadrons.orders import RESERVED_WORDS

T = TypeVar("T")
SEAT_NAMES = ("Red", "Blue", "Green", "Gold", "Violet", "Grey")
MAX_SQUADRON = 30


class Squadron(NamedTuple):
    seat: str
    line: tuple[Warship, ...]
    reserve: tuple[Warship, ...]
    """Ships go by the names that this game calls them, which lack a needless bracket."""
    written: str = ""
    """As its setting is saved."""


class _Chosen(NamedTuple):
    """A squadron before it has its reserve."""

    seat: str
    written: str
    line: list[Warship]


def standard_squadrons(ships: Sequence[Warship]) -> dict[str, list[Warship]]:
    """Each navy's line, by a name such as `UK WWII`, in the order of the file."""
    lines: dict[str, list[Warship]] = {}
    names: dict[str, str] = {}
    for ship in ships:
        if ship.role == "line":
            name = f"{ship.navy} {ship.era}".strip()
            lines.setdefault(names.setdefault(spelling(name), name), []).append(ship)
    return lines


def muster(
    lines: Sequence[Setting], players: Sequence[Setting], ships: Sequence[Warship]
) -> tuple[Squadron, ...]:
    """The squadrons named, then standard ones of the same era until there are enough players."""
    standard = standard_squadrons(ships)
    chosen: list[_Chosen] = []

    def in_use() -> set[Warship]:
        return {ship for squadron in chosen for ship in squadron.line}

    def era() -> str | None:
        return chosen[0].line[0].era if chosen else None

    for setting in lines:
        with on_line_of(setting):
            seat, written, line = _read_squadron(setting.value, ships, standard, era())
            if len(chosen) == len(SEAT_NAMES):
                raise WardroomError(f"A game has room for {len(SEAT_NAMES)} squadrons.", "2.1")
            if find_name(seat, [other.seat for other in chosen]):
                raise WardroomError(f"Two squadrons are called {seat}. Rename one.")
            if twice := next((ship for ship in line if ship in in_use() or line.count(ship) > 1), None):
                raise WardroomError(f"{twice.name} can sail only once. Choose another ship or navy.", "2.1")
            chosen.append(_Chosen(seat, written, line))

    count = int(players[0].value) if players else max(2, len(chosen))
    with on_line_of(next(iter([*players, *lines]), Setting("", ""))):
        if count < len(chosen):
            raise WardroomError(f"There are {len(chosen)} squadrons for {count} players. Make the two agree.")
        while len(chosen) < count:
            free = [name for name, line in standard.items() if in_use().isdisjoint(line)]
            free.sort(key=lambda name: standard[name][0].era != era())
            if not free:
                raise WardroomError(
                    f"The ships file has too few navies with a line for {count} players.", "2.1"
                )
            seat = next(name for name in SEAT_NAMES if not find_name(name, [other.seat for other in chosen]))
            chosen.append(_Chosen(seat, free[0], standard[free[0]]))
    return _with_reserves(chosen, ships)


def _read_squadron(
    text: str, ships: Sequence[Warship], standard: Mapping[str, list[Warship]], era: str | None
) -> _Chosen:
    first, _, rest = " ".join(text.split()).partition(" ")
    seat = read_name(first.rstrip(":,"), RESERVED_WORDS)
    if first.endswith(",") and any(spelling(without_bracket(ship.name)) == spelling(seat) for ship in ships):
        raise WardroomError(f"A squadron begins with its player's name, as in `Red {seat}, ...`.", "2.1")
    if navies := _navies_called(rest, standard, era):
        return _Chosen(seat, navies[0], _checked_size(standard[navies[0]]))
    if not rest:
        raise WardroomError(
            f"After the name {seat} come its ships, with commas between, or {one_of(standard)}.", "2.1"
        )
    by_name = {ship.name: ship for ship in ships}
    parts = _checked_size([part.strip() for part in rest.replace(";", ",").split(",") if part.strip()])
    line = [by_name[fleet.find_ship(part, list(by_name))] for part in parts]
    written = ", ".join(ship.name for ship in line)
    if _navies_called(written, standard, era):
        written += ","  # marks a lone ship that has a navy's name, such as France
    return _Chosen(seat, written, line)


def _navies_called(text: str, standard: Mapping[str, list[Warship]], era: str | None) -> list[str]:
    """The best match first. A navy named without its era is of the first squadron's, if it has a line then."""
    wanted = spelling(text)
    exact = [name for name in standard if spelling(name) == wanted]
    loose = [name for name, line in standard.items() if spelling(line[0].navy) == wanted]
    return exact or sorted(loose, key=lambda name: standard[name][0].era != era)


def _checked_size(ships: list[T]) -> list[T]:
    if not 0 < len(ships) <= MAX_SQUADRON:
        raise WardroomError(f"A squadron has from 1 to {MAX_SQUADRON} ships, not {len(ships)}.", "2.1")
    return ships


def _with_reserves(chosen: Sequence[_Chosen], ships: Sequence[Warship]) -> tuple[Squadron, ...]:
    """A squadron's reserve is that of its first ship's navy. Two of one navy share it out in turn."""
    in_use = {ship for squadron in chosen for ship in squadron.line}
    short_names = Counter(spelling(without_bracket(ship.name)) for ship in ships)

    def called(ship: Warship) -> Warship:
        short = without_bracket(ship.name)
        return ship._replace(name=short) if short_names[spelling(short)] == 1 else ship

    squadrons = []
    for seat, written, line in chosen:
        flag = line[0].navy, line[0].era
        sharing = [other.seat for other in chosen if (other.line[0].navy, other.line[0].era) == flag]
        reserve = [
            ship
            for ship in ships
            if ship.role == "reserve" and (ship.navy, ship.era) == flag and ship not in in_use
        ]
        share = reserve[sharing.index(seat) :: len(sharing)]
        squadrons.append(
            Squadron(seat, tuple(map(called, _checked_size(line))), tuple(map(called, share)), written)
        )
    return tuple(squadrons)
