"""Checks what an organiser asks for: a meet's format, its dates and its size."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

import wardroom
from wardroom import games
from wardroom.core import referee
from wardroom.core.choosing import Choice, Choosing
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.settings import from_options
from wardroom.core.shapes import AnyMenu
from wardroom.core.words import quoted
from wardroom.tables.meets.model.meet import Format, plan_of

MAX_NAME_CHARS = 60
MAX_ATTEMPTS = 10
MAX_ROUNDS = 20
MAX_ENTRANTS = 1000
MAX_ALL_AGAINST_ALL = 64  # which is 2,016 games
MAX_OPEN_MEETS = 100  # of one organiser
MAX_DAYS_AHEAD = 730

_NO_SETTINGS = ("game", "seed", "rules")  # `wardroom.new` takes these apart from a game's own options


def checked(form: Format) -> Format:
    """The format with what follows from its board, once it is sure that every table of the meet can be set up."""
    definition, plan = games.definition(form.game), plan_of(form.game)
    if form.kind == "solitaire" and plan.alone_with is None:
        raise WardroomError(f"Nobody plays {definition.title} alone. Hold heats instead.")
    for name, value in form.options.items():
        settings = {setting.name.lower() for setting in from_options({name: value}, definition.repeated)}
        if name in _NO_SETTINGS or settings & plan.not_for_organisers:
            raise WardroomError(
                f"A meet cannot set {quoted(name)}. Its entrants choose from the game's own ships, "
                "and the server draws its seeds."
            )
    sample = sample_game(form)
    chosen = _choosing(form).chosen(referee.rules_of(sample))
    return replace(
        form,
        game=sample.name,
        events=dict(plan.events(sample.view())),
        usual_choice=chosen[sample.seats[0]]["choice"],
    )


def sample_game(form: Format) -> Game:
    """A game like the meet's largest. Its dice are nobody's."""
    players = 1 if form.kind == "solitaire" else form.heat_size
    return wardroom.new(form.game, 0, **options_for(form, players))


def menu(form: Format) -> AnyMenu:
    sample = sample_game(form)
    return _choosing(form).menu(referee.rules_of(sample), sample.seats)


def require_on_menu(form: Format, attempt: Game) -> None:
    """A lone ship is held to what could be chosen for a heat, though a game of its own would take more."""
    choosing, sample = _choosing(form), sample_game(form)
    (flown,) = choosing.chosen(referee.rules_of(attempt)).values()
    seat = sample.seats[0]
    choosing.check(referee.rules_of(sample), seat, {seat: flown["choice"]})


def check_choice(form: Format, choice: Choice) -> None:
    """Refuses what an attempt, or a heat's waiting room, would refuse."""
    if form.kind != "solitaire":
        sample = sample_game(form)
        seat, *others = sample.seats
        _choosing(form).check(referee.rules_of(sample), seat, {seat: choice, **dict.fromkeys(others, ())})
    elif len(choice) > 1:
        raise WardroomError(f"An attempt is flown in one ship, not {len(choice)}.")
    else:
        require_on_menu(form, wardroom.new(form.game, 0, **options_alone(form, choice[0])))


def options_for(form: Format, players: int) -> dict[str, Any]:
    """For `wardroom.new`, with the ships that those get who choose none."""
    return _with_rules(form, plan_of(form.game).line_up(form.options, players))


def options_alone(form: Format, ship: str) -> dict[str, Any]:
    alone_with = plan_of(form.game).alone_with
    assert alone_with is not None, "`checked` allows no other game a solitaire meet"
    return _with_rules(form, alone_with(ship))


def most_entrants(form: Format) -> int:
    return MAX_ALL_AGAINST_ALL if form.all_against_all else MAX_ENTRANTS


def checked_start(opens: datetime, now: datetime) -> datetime:
    """In UTC. A time that has passed means now."""
    return _within_reach(max(opens, now), now)


def checked_deadline(deadline: datetime, opens: datetime | None, now: datetime) -> datetime:
    """In UTC."""
    if deadline <= now:
        raise WardroomError("That deadline has passed. Choose a time to come.")
    if opens and deadline <= opens:
        raise WardroomError("The deadline must come after the start.")
    return _within_reach(deadline, now)


def _choosing(form: Format) -> Choosing:
    choosing = games.definition(form.game).choosing
    assert choosing is not None, "a game that has meets lets its players choose"
    return choosing


def _within_reach(moment: datetime, now: datetime) -> datetime:
    if moment > now + timedelta(days=MAX_DAYS_AHEAD):
        raise WardroomError(f"A meet's dates are at most {MAX_DAYS_AHEAD} days ahead.")
    return moment.astimezone(UTC)


def _with_rules(form: Format, seating: Mapping[str, Any]) -> dict[str, Any]:
    return {**form.options, **seating, "rules": form.rules}
