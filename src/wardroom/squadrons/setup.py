"""A game's settings: who sails which ships, with what deck and options."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from wardroom.core.errors import WardroomError, at_line
from wardroom.core.settings import Setting, on_line_of, read_settings, read_switch, write_switch
from wardroom.core.words import all_of, counted, find_name, quoted, whole
from wardroom.squadrons import cards, fleet
from wardroom.squadrons.cards import Card
from wardroom.squadrons.fleet import Warship
from wardroom.squadrons.muster import SEAT_NAMES, Squadron, muster, standard_squadrons
from wardroom.squadrons.tabular import Row, from_record

T = TypeVar("T")
HAND = 6
FIRST_DISCARDS = 12
_FILES = {"ship": "ships-csv", "card": "deck-csv"}


class Options(NamedTuple):
    movement: bool
    criticals: bool
    dud_confusion: bool
    auto_reinforcements: bool
    tough_ships: bool


def default_options(*, movement: bool) -> Options:
    """Rule 1.8."""
    return Options(
        movement, criticals=True, dud_confusion=movement, auto_reinforcements=False, tough_ships=False
    )


@dataclass(frozen=True)
class Setup:
    squadrons: tuple[Squadron, ...]
    options: Options
    deck: tuple[Card, ...]
    """The cards in play: those that the options leave in, and that some ship could use."""
    hands: tuple[tuple[str, tuple[str, ...]], ...] = ()
    stacked: bool = False
    """Whether any hand was fixed. That much is public, and is all that a seat's own record says."""
    own_files: tuple[tuple[str, str], ...] = ()
    """The `ship:` and `card:` lines of a player's own files."""

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(each.seat for each in self.squadrons)

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.deck}

    @cached_property
    def ships(self) -> Mapping[str, Warship]:
        return {ship.name: ship for each in self.squadrons for ship in (*each.line, *each.reserve)}

    @property
    def standard(self) -> bool:
        usual = default_options(movement=len(self.seats) == 2)
        picked = any(
            each.written not in standard_squadrons(fleet.standard_fleet()) for each in self.squadrons
        )
        return self.options == usual and not (self.stacked or self.own_files or picked)

    def hit_points(self, name: str) -> int:
        """Rule 2.7: Tough Ships have half as many again, rounded up."""
        hits = self.ships[name].hits
        return hits + (hits + 1) // 2 if self.options.tough_ships else hits


def read_setup(settings: Sequence[Setting]) -> Setup:
    values = read_settings(settings, _READERS, repeated=("squadron", "hand", "ship", "card"))

    def given(name: str) -> list[Setting]:
        return [each for each in settings if each.name == name]

    if twice := next((name for name, file in _FILES.items() if name in values and file in values), None):
        raise WardroomError(f"Give `{twice}:` lines or a file in their place, not both.")
    own_ships = values.get("ships-csv") or _read_rows(given("ship"), fleet.RECORD_COLUMNS, fleet.read_ship)
    own_deck = values.get("deck-csv") or _read_rows(given("card"), cards.RECORD_COLUMNS, cards.read_card)
    squadrons = muster(given("squadron"), given("players"), own_ships or fleet.standard_fleet())

    movement = values.get("movement", len(squadrons) == 2)
    if movement and len(squadrons) != 2:
        raise at_line(
            given("movement")[0].line, WardroomError("The movement rule is for two players only.", "1.2")
        )
    usual = default_options(movement=movement)
    given_options = {
        name: values[key] for name in Options._fields if (key := name.replace("_", "-")) in values
    }
    options = usual._replace(**given_options)

    deck = _under_options(own_deck or cards.standard_deck(), options)
    hands = _read_hands(given("hand"), [each.seat for each in squadrons], deck)
    stacked = "hand" in values
    if not stacked:  # a fixed hand may hold any salvo, and the deck must not tell which
        deck = _without_dead_salvos(deck, squadrons)
    needed, size = HAND * len(squadrons) + FIRST_DISCARDS * movement + 1, sum(card.copies for card in deck)
    if size < needed:
        too_few = (
            f"The deck has {counted(size, 'card')} that this game can use, and it needs at least {needed}."
        )
        raise at_line(next((each.line for each in given("card")), None), WardroomError(too_few, "2.2"))
    own_files = (*(("ship", each.row()) for each in own_ships), *(("card", each.row()) for each in own_deck))
    return Setup(squadrons, options, deck, hands, stacked, own_files)


def write_setup(setup: Setup, *, secrets: bool) -> list[tuple[str, str]]:
    """A seat's record leaves out the fixed hands: its `draw` lines tell all that it may know of them."""
    usual = default_options(movement=setup.options.movement)
    hands = [" ".join((seat, *hand)) for seat, hand in setup.hands if secrets]
    switches = zip(Options._fields, setup.options, usual, strict=True)
    return [
        *(
            (name.replace("_", "-"), write_switch(on))
            for name, on, default in switches
            if on != default or name == "movement"
        ),
        *(("squadron", f"{each.seat} {each.written}") for each in setup.squadrons),
        *(("hand", each) for each in hands or [cards.UNKNOWN] * setup.stacked),
        *setup.own_files,
    ]


def _read_rows(
    lines: Sequence[Setting], columns: Sequence[str], read_row: Callable[[Row, Sequence[T]], T]
) -> tuple[T, ...]:
    items: list[T] = []
    for line in lines:
        with on_line_of(line):
            items.append(read_row(from_record(line.value, columns), items))
    return tuple(items)


def _under_options(deck: Sequence[Card], options: Options) -> tuple[Card, ...]:
    left_out = (() if options.criticals else cards.CRITICALS) + (
        () if options.dud_confusion else ("dud", "confusion")
    )
    return tuple(card for card in deck if card.copies and card.kind not in left_out)


def _without_dead_salvos(deck: Sequence[Card], squadrons: Sequence[Squadron]) -> tuple[Card, ...]:
    """Rule 2.4: salvos that no ship of this game could fire stay in the box."""
    largest = max(ship.calibre for each in squadrons for ship in (*each.line, *each.reserve))
    return tuple(card for card in deck if card.calibre <= largest)


def _read_hands(
    lines: Sequence[Setting], seats: Sequence[str], deck: Sequence[Card]
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    left = Counter({card.id: card.copies for card in deck})
    hands: dict[str, tuple[str, ...]] = {}
    for setting in lines:
        if setting.value == cards.UNKNOWN:
            continue
        with on_line_of(setting):
            first, *words = setting.value.replace(",", " ").split() or [""]
            if not (seat := find_name(first.rstrip(":"), seats)):
                raise WardroomError(
                    f"A hand begins with its owner, not {quoted(first)}. There are {all_of(seats)}."
                )
            for card in cards.read_card_ids(words):
                hands[seat] = (*hands.get(seat, ()), card)
                if len(hands[seat]) > HAND:
                    raise WardroomError(f"A hand holds {HAND} cards.", "2.2")
                if not left[card]:
                    raise WardroomError(
                        f"With these options the deck has no {card} left for this hand.", "2.2"
                    )
                left[card] -= 1
    return tuple(hands.items())


_READERS: dict[str, Callable[[str], Any]] = {
    "players": lambda text: whole(text, "The number of players", 2, len(SEAT_NAMES)),
    "squadron": str,
    "hand": str,
    **{name.replace("_", "-"): read_switch for name in Options._fields},
    "ship": str,
    "card": str,
    "ships-csv": fleet.read_fleet,
    "deck-csv": cards.read_deck,
}
