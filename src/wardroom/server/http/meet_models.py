"""The bodies of requests to meets."""

from typing import Annotated

from pydantic import AwareDatetime, ConfigDict, Field

from wardroom import games
from wardroom.core.errors import WardroomError
from wardroom.server.http.models import AnyClock, SlowClock, Strict, Text, Word
from wardroom.server.limits import MAX_NUMBER
from wardroom.tables.meets.model import formats
from wardroom.tables.meets.model.meet import Format, Kind, plan_of

Moment = Annotated[AwareDatetime, Field(strict=False, description="With its zone: 2026-02-01T18:00:00Z.")]
Items = Annotated[list[Text], Field(max_length=200)]

_FIELDS_OF: dict[Kind, set[str]] = {"solitaire": {"attempts"}, "heats": {"rounds", "final", "clock"}}


class NewMeet(Strict):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "Winter Cup", "game": games.NAMES[0], "attempts": 2}]}
    )

    name: Text = Field(
        max_length=1000, description=f"Up to {formats.MAX_NAME_CHARS} characters, once tidied."
    )
    game: Word
    kind: Kind | None = Field(None, description="By default solitaire, if the game can be played alone.")
    attempts: int = Field(2, ge=1, le=formats.MAX_ATTEMPTS, description="For each entrant, in solitaire.")
    rounds: int = Field(
        3, ge=1, le=formats.MAX_ROUNDS, description="Of heats. All against all takes as many as it needs."
    )
    final: bool = Field(default=False, description="Whether the best of the heats then meet at one table.")
    clock: AnyClock = Field(SlowClock(days=2), description="Of heats.")
    bots: bool = Field(default=True, description="Whether bots may enter.")
    opens: Moment | None = None
    deadline: Moment | None = None
    rules: int | None = Field(None, ge=1, le=MAX_NUMBER, description="Their version, by default the newest.")
    options: dict[Word, bool | int | Text | Items] = Field(
        default_factory=dict, max_length=100, description="As for `wardroom.new`, without ships or seeds."
    )

    def _kind(self) -> Kind | None:
        """As it is stated, or as the other fields imply."""
        chosen = self.kind
        for kind, fields in _FIELDS_OF.items():
            if given := sorted(fields & self.model_fields_set):
                if chosen not in (None, kind):
                    raise WardroomError(f"`{given[0]}` is for {kind}, and this meet is for {chosen}.")
                chosen = kind
        return chosen

    def format(self) -> Format:
        plan = plan_of(self.game)
        kind = self._kind() or ("solitaire" if plan.alone_with else "heats")
        is_heats = kind == "heats"
        return Format(
            game=self.game,
            rules=self.rules or games.definition(self.game).newest_rules,
            kind=kind,
            options=self.options,
            bots=self.bots,
            attempts=0 if is_heats else self.attempts,
            rounds=self.rounds if is_heats and plan.heat_size > 2 else 0,
            final=self.final,
            clock=self.clock.model_dump() if is_heats else None,
        )


class MeetEntry(Strict):
    invitation: Word | None = Field(None, description="The organiser needs none, nor one who has withdrawn.")
    choice: list[Annotated[Text, Field(max_length=300)]] | None = Field(
        None,
        min_length=1,
        max_length=8,
        description="Ships or navies that the caller means to choose. They are checked first, and not kept.",
    )


class Attempt(Strict):
    ship: Text = Field(max_length=300, description="As in `ships`.", examples=["orion"])
    number: int | None = Field(
        None,
        ge=1,
        le=MAX_NUMBER,
        description="Which attempt, from 1. With it, a repeat gives the same table.",
    )


class Deadline(Strict):
    deadline: Moment | None
