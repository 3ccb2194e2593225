"""The shapes of what the set-up page is told."""

from typing import TypedDict

from wardroom.squadrons.shapes.view import CardView, EditionView, NamedBattleView, OptionsView, WarshipView


class Navy(TypedDict):
    name: str
    navy: str
    era: str
    character: str
    line: list[WarshipView]
    reserve: list[WarshipView]
    points: int


class Menu(TypedDict):
    """What a player may choose from in the waiting room."""

    navies: list[Navy]


class DefaultOptions(TypedDict):
    movement: OptionsView
    plain: OptionsView


class Files(TypedDict):
    ships_csv: str
    deck_csv: str


class Limits(TypedDict):
    name: int
    file: int


class DrawingRules(TypedDict):
    movement: str
    plain: str


class EditionListing(EditionView):
    drawing_rules: DrawingRules
    squadrons: list[Navy]
    files: Files


class BattleListing(NamedBattleView):
    squadrons: list[Navy]


class Catalog(TypedDict):
    editions: list[EditionListing]
    battles: list[BattleListing]
    squadrons: list[Navy]
    cards: list[CardView]
    seats: list[str]
    options: DefaultOptions
    files: Files
    limits: Limits
    warnings: list[str]
    """Of what looks like a slip in a player's own files."""
