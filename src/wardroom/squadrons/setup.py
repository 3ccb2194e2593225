"""A game's settings: who sails which ships, with what deck and options."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from wardroom.core.errors import WardroomError, at_line
from wardroom.core.settings import Setting, on_line_of, read_settings, read_switch, write_switch
from wardroom.core.words import all_of, counted, find_name, quoted, whole
from wardroom.squadrons import cards, editions, fleet
from wardroom.squadrons.cards import Card
from wardroom.squadrons.editions import Edition
from wardroom.squadrons.fleet import Warship
from wardroom.squadrons.muster import SEAT_NAMES, Squadron, muster, standard_squadrons
from wardroom.squadrons.named_battles import NamedBattle, read_named_battle
from wardroom.squadrons.tabular import Row, from_record

T = TypeVar("T")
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
    edition: Edition
    squadrons: tuple[Squadron, ...]
    options: Options
    deck: tuple[Card, ...]
    """The cards in play: those that the options leave in, and that some ship could use."""
    hands: tuple[tuple[str, tuple[str, ...]], ...] = ()
    stacked: bool = False
    """Whether any hand was fixed. That much is public, and is all that a seat's own record says."""
    own_files: tuple[tuple[str, str], ...] = ()
    """The `ship:` and `card:` lines of a player's own files."""
    battle: NamedBattle | None = None

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(squadron.seat for squadron in self.squadrons)

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.deck}

    @cached_property
    def ships(self) -> Mapping[str, Warship]:
        return {
            ship.name: ship for squadron in self.squadrons for ship in (*squadron.line, *squadron.reserve)
        }

    @cached_property
    def head_starts(self) -> tuple[float, ...]:
        """Rule 3.5: the points with which each seat begins, in the order of play."""
        by_navy = dict(self.battle.head_starts) if self.battle else {}
        return tuple(by_navy.get(squadron.line[0].navy, 0) for squadron in self.squadrons)

    @property
    def standard(self) -> bool:
        usual = default_options(movement=len(self.seats) == 2)
        navies = standard_squadrons(editions.ships_of(self.edition))
        picked = any(squadron.written not in navies for squadron in self.squadrons)
        return self.options == usual and not (self.stacked or self.own_files or self.battle or picked)

    def hit_points(self, name: str) -> int:
        """Rule 2.7: Tough Ships have half as many again, rounded up."""
        hits = self.ships[name].hits
        return hits + (hits + 1) // 2 if self.options.tough_ships else hits


def read_setup(settings: Sequence[Setting]) -> Setup:
    values = read_settings(settings, _READERS, repeated=("squadron", "hand", "ship", "card"))

    def given(name: str) -> list[Setting]:
        return [setting for setting in settings if setting.name == name]

    if twice := next((name for name, file in _FILES.items() if name in values and file in values), None):
        raise WardroomError(f"Give `{twice}:` lines or a file in their place, not both.")
    own_ships = values.get("ships-csv") or _read_rows(given("ship"), fleet.RECORD_COLUMNS, fleet.read_ship)
    own_deck = values.get("deck-csv") or _read_rows(given("card"), cards.RECORD_COLUMNS, cards.read_card)
    battle = values.get("battle")
    edition = values.get("edition") or editions.read_edition(editions.PURSUIT if battle else editions.CLASSIC)
    if battle:
        with on_line_of(given("battle")[0]):
            if edition.name != editions.PURSUIT or own_ships or values.get("players", 2) != 2:
                raise WardroomError(
                    "A named battle is for two players, in Pursuit, with its own ships.", "3.5"
                )
    ships = battle.ships if battle else own_ships or editions.ships_of(edition)
    squadrons = muster(given("squadron"), given("players"), ships)
    if battle:
        with on_line_of(given("battle")[0]):
            _check_sides(battle, squadrons)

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

    deck = _under_options(own_deck or _deck_for(edition, options), options)
    dealt = {squadron.seat: edition.opening_hand(place) for place, squadron in enumerate(squadrons)}
    hands = _read_hands(given("hand"), dealt, deck)
    stacked = "hand" in values
    if not stacked:  # a fixed hand may hold any salvo, and the deck must not tell which
        deck = _without_dead_salvos(deck, squadrons)
    needed = sum(dealt.values()) + first_discards(options) + 1
    size = sum(card.copies for card in deck)
    if size < needed:
        too_few = (
            f"The deck has {counted(size, 'card')} that this game can use, and it needs at least {needed}."
        )
        raise at_line(next((setting.line for setting in given("card")), None), WardroomError(too_few, "2.2"))
    own_files = (*(("ship", ship.row()) for ship in own_ships), *(("card", card.row()) for card in own_deck))
    return Setup(edition, squadrons, options, deck, hands, stacked, own_files, battle)


def ships_available(setup: Setup) -> Sequence[Warship]:
    """All from which its squadrons could have been made up."""
    if setup.battle:
        return setup.battle.ships
    own = [Setting(name, row) for name, row in setup.own_files if name == "ship"]
    return _read_rows(own, fleet.RECORD_COLUMNS, fleet.read_ship) or editions.ships_of(setup.edition)


def _check_sides(battle: NamedBattle, squadrons: Sequence[Squadron]) -> None:
    """Rule 3.5: the handicap is for the battle's two whole squadrons."""
    sides = standard_squadrons(battle.ships)
    if {squadron.written for squadron in squadrons} != sides.keys():
        raise WardroomError(
            f"A named battle has fixed squadrons. Name {all_of(sides)}, and no single ships.", "3.5"
        )


def first_discards(options: Options) -> int:
    """Rule 1.1."""
    return FIRST_DISCARDS if options.movement else 0


def write_setup(setup: Setup, *, secrets: bool) -> list[tuple[str, str]]:
    """A seat's record leaves out the fixed hands: its `draw` lines tell all that it may know of them."""
    usual = default_options(movement=setup.options.movement)
    hands = [" ".join((seat, *hand)) for seat, hand in setup.hands if secrets]
    if setup.stacked and not hands:
        hands = [cards.UNKNOWN]
    variant = [] if setup.edition.name == editions.CLASSIC else [("edition", setup.edition.name)]
    if setup.battle:
        variant.append(("battle", setup.battle.id))
    switches = zip(Options._fields, setup.options, usual, strict=True)
    return [
        *variant,
        *(
            (name.replace("_", "-"), write_switch(on))
            for name, on, default in switches
            if on != default or name == "movement"
        ),
        *(("squadron", f"{squadron.seat} {squadron.written}") for squadron in setup.squadrons),
        *(("hand", hand) for hand in hands),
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


def _deck_for(edition: Edition, options: Options) -> tuple[Card, ...]:
    """Rule 3.4: Automatic Reinforcements may bring more cards of their own."""
    more = edition.automatic_reinforcements if options.auto_reinforcements else 0
    return tuple(
        card._replace(copies=card.copies + more) if card.kind == "reinforcement" else card
        for card in editions.deck_of(edition)
    )


def _under_options(deck: Sequence[Card], options: Options) -> tuple[Card, ...]:
    left_out = (() if options.criticals else cards.CRITICALS) + (
        () if options.dud_confusion else ("dud", "confusion")
    )
    return tuple(card for card in deck if card.copies and card.kind not in left_out)


def _without_dead_salvos(deck: Sequence[Card], squadrons: Sequence[Squadron]) -> tuple[Card, ...]:
    """Rule 2.4: salvos that no ship of this game could fire stay in the box."""
    largest = max(ship.calibre for squadron in squadrons for ship in (*squadron.line, *squadron.reserve))
    return tuple(card for card in deck if card.calibre <= largest)


def _read_hands(
    lines: Sequence[Setting], dealt: Mapping[str, int], deck: Sequence[Card]
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """`dealt` is the size of each seat's opening hand."""
    seats = list(dealt)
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
                if len(hands[seat]) > dealt[seat]:
                    raise WardroomError(f"{seat}'s opening hand holds {dealt[seat]} cards.", "2.2")
                if not left[card]:
                    raise WardroomError(
                        f"With these options the deck has no {card} left for this hand.", "2.2"
                    )
                left[card] -= 1
    return tuple(hands.items())


_READERS: dict[str, Callable[[str], Any]] = {
    "edition": editions.read_edition,
    "battle": read_named_battle,
    "players": lambda text: whole(text, "The number of players", 2, len(SEAT_NAMES)),
    "squadron": str,
    "hand": str,
    **{name.replace("_", "-"): read_switch for name in Options._fields},
    "ship": str,
    "card": str,
    "ships-csv": fleet.read_fleet,
    "deck-csv": cards.read_deck,
}
