"""The ships that enter a game: their `ship:` lines, and who may take part."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wardroom.core.errors import MalformedOrder, WardroomError, citing, on_line
from wardroom.core.words import choice, find_name, folded, one_of, quoted, read_name
from wardroom.olympics.board.hexes import LETTERS, NOWHERE, label, read_direction, read_hex
from wardroom.olympics.fleet.fits import fitted, read_fit
from wardroom.olympics.fleet.sheets import ANY_EMPIRE, Sheet, built_in, extra_ships, fleet, sheet
from wardroom.olympics.fleet.ship_files.designs import Design
from wardroom.olympics.setup.options import Options, course_for
from wardroom.olympics.text.orders import RESERVED_WORDS

MAX_SHIPS = 8
NAMES = ("Red", "Blue", "Green", "Gold", "Violet", "Grey", "Orange", "Pink")
USUAL_SHIPS = ("orion", "klingon", "federation", "kzinti")
DEFAULT_FIGHTER = "stinger-2"


class Entrant(NamedTuple):
    name: str
    type: str
    hex: int
    facing: int
    seat: str
    fit: tuple[str, ...] = ()
    """The weapon in each option mount, or nothing for the default fit."""

    def __str__(self) -> str:
        place = f" {label(self.hex)} {LETTERS[self.facing]}" if self.hex else ""
        fit = f" with {' '.join(self.fit)}" if self.fit else ""
        return f"{self.name} {self.type}{place}{fit}{'' if self.seat == self.name else f' seat {self.seat}'}"


def sheet_for(entrant: Entrant, designs: Sequence[Design], version: int) -> Sheet:
    own = next((design for design in designs if design.id == entrant.type), None)
    plain = own.sheet_in(version) if own else sheet(entrant.type, version)
    return fitted(plain, entrant.fit) if entrant.fit else plain


def read_entrant(text: str) -> Entrant:
    """Its type and fit are as written, until `admit` has checked them."""
    words = text.split()
    seat = None
    if len(words) > 2 and words[-2].lower() == "seat":
        seat = read_name(words[-1], RESERVED_WORDS)
        words = words[:-2]
    fit: tuple[str, ...] = ()
    if start := next((n for n, word in enumerate(words) if n and word.lower() == "with"), 0):
        words, fit = words[:start], tuple(" ".join(words[start + 1 :]).replace(",", " ").split())
        if not fit:
            raise WardroomError("After `with`, name a weapon for each option mount.")
    if len(words) == 1 or (len(words) == 3 and words[1].isdigit()):
        words.insert(0, "")
    if len(words) not in (2, 4):
        raise WardroomError(
            "A ship is `NAME TYPE HEX FACING`, such as `Red orion 0113 B`, with a name of one word. "
            "Leave out both hex and facing to place it later. Then may come `with WEAPON...`, and last `seat NAME`."
        )
    name = words[0] and read_name(words[0], RESERVED_WORDS)
    place = (read_hex(words[2]), read_direction(words[3])) if words[2:] else (NOWHERE, 0)
    return Entrant(name, words[1], *place, seat or name, fit)


def with_names(entrants: Sequence[Entrant], lines: Sequence[int | None]) -> tuple[Entrant, ...]:
    """Ships with no name get the next free colour. A seat is spelt as it was first."""
    named: list[Entrant] = []
    for entrant, line in zip(entrants, lines, strict=True):
        with on_line(line):
            if len(named) == MAX_SHIPS:
                raise WardroomError(f"The rink has room for {MAX_SHIPS} ships.", "1.2")
            if find_name(entrant.name, [earlier.name for earlier in named]):
                raise WardroomError(f"Two ships are called {entrant.name}. Rename one.")
        taken = [earlier.name for earlier in (*named, *entrants)]
        name = entrant.name or next(spare for spare in NAMES if not find_name(spare, taken))
        seat = entrant.seat or name
        named.append(
            entrant._replace(name=name, seat=find_name(seat, [earlier.seat for earlier in named]) or seat)
        )
    return tuple(named)


def read_type(word: str, types: Sequence[str]) -> str:
    """A near miss is answered with its likely meanings, since the whole fleet is a long list."""
    if (wanted := word.lower()) not in types:
        from difflib import get_close_matches  # only a mistake needs it

        if wanted.endswith(".toml"):
            raise MalformedOrder(
                f"{quoted(word)} is a file, not a ship's id. "
                "Fly it with `wardroom play olympics --ship-file FILE`."
            )
        if near := [candidate for candidate in types if wanted in candidate] or get_close_matches(
            wanted, types, 1, 0.75
        ):
            raise MalformedOrder(f"There is no ship {quoted(word)}. Did you mean {one_of(near)}?")
    return choice(word, "The ship's type", types)


def admit(
    entrants: Sequence[Entrant],
    lines: Sequence[int | None],
    options: Options,
    designs: Sequence[Design],
    version: int,
) -> tuple[Entrant, ...]:
    """The entrants with their types and fits checked, if the options let them all take part."""
    types = (*(design.id for design in designs), *built_in())
    admitted: list[Entrant] = []
    spent: Counter[str] = Counter()
    for written, line in zip(entrants, lines, strict=True):
        with on_line(line):
            entrant = written._replace(type=read_type(written.type, types), fit=())
            ship = sheet_for(entrant, designs, version)
            admitted.append(entrant._replace(fit=_checked_fit(entrant, written.fit, designs, version)))
            _check_size(ship, sheet_for(admitted[0], designs, version), options)
            spent[entrant.seat] += ship.points
            _check_purchase(ship, entrant.seat, spent[entrant.seat], options)
            if course_for(options).shooting and folded(entrant.name) == "target":
                raise WardroomError("In a game with targets, no ship may be called target. Rename it.")
    return tuple(admitted)


def _checked_fit(
    entrant: Entrant, words: Sequence[str], designs: Sequence[Design], version: int
) -> tuple[str, ...]:
    """A refusal names the newest of the earlier rules that allow the fit, if any do."""
    try:
        return read_fit(sheet_for(entrant, designs, version), words)
    except WardroomError as refusal:
        for earlier in reversed(range(1, version)):
            try:
                read_fit(sheet_for(entrant, designs, earlier), words)
            except WardroomError:
                continue
            raise type(refusal)(
                f"{refusal} Version {earlier} of the rules allows this fit: choose it at set-up, or with "
                f'`rules={earlier}` in Python, `"rules": {earlier}` over HTTP, `--rules {earlier}` in a command '
                f"or `rules: {earlier}` in a record.",
                refusal.rule,
            ) from None
        raise


def usual_ships(options: Options) -> Sequence[str]:
    """Types to enter where none is named. If the options allow none, the game will say why."""
    if options.fighters_only:
        return (DEFAULT_FIGHTER,)
    for group in (USUAL_SHIPS, fleet(), built_in()):
        if allowed := [
            figures.id
            for figures in map(sheet, group)
            if not figures.craft
            and figures.empire in (options.empires or (figures.empire,))
            and figures.points <= (options.budget or figures.points)
        ]:
            return allowed
    return USUAL_SHIPS


def may_enter(ship: Sheet, options: Options) -> bool:
    """Whether the options let this ship enter, as a seat's only one."""
    try:
        _check_size(ship, ship, options)
        _check_purchase(ship, "", ship.points, options)
    except WardroomError:
        return False
    return True


@citing("11")
def _check_size(ship: Sheet, first: Sheet, options: Options) -> None:
    if options.fighters_only and not ship.craft:
        raise WardroomError(
            f"This game is for fighters only, and {ship.id} is a ship. Enter a craft, such as {DEFAULT_FIGHTER}."
        )
    if bool(ship.craft) != bool(first.craft):
        raise WardroomError(
            f"Ships and small craft cannot enter one game, as {first.id} and {ship.id} would. "
            "A ship launches its own craft in play."
        )


@citing("11")
def _check_purchase(ship: Sheet, seat: str, spent: int, options: Options) -> None:
    if options.empires and ship.empire not in (*options.empires, ANY_EMPIRE):
        raise WardroomError(
            f"The empire of {ship.id} is {ship.empire}, and this game allows only {one_of(options.empires)}."
        )
    if not options.budget and ship.id in extra_ships():
        raise WardroomError(
            f"{ship.id} is not a tournament ship. To buy it, set `budget` to {ship.points} or more."
        )
    if options.budget and spent > options.budget:
        raise WardroomError(
            f"With {ship.id}, {seat} has spent {spent} points, and the budget is {options.budget}."
        )
