"""The bodies of requests, which are checked, and of a refusal, which is only described."""

import re
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    JsonValue,
    Tag,
    model_validator,
)
from starlette.exceptions import HTTPException

from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.server.limits import MAX_CONTRIBUTION_CHARS, MAX_NUMBER, MAX_OPTION_VALUES, MAX_RINK_CHARS


def _storable(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("text may not hold a null character, or half of a surrogate pair")
    return text


def _from_digits(seed: object) -> object:
    """JavaScript's numbers cannot hold 256 bits, so a seed may come as text."""
    return int(seed) if isinstance(seed, str) and seed.isdecimal() and len(seed) <= len(str(2**256)) else seed


Text = Annotated[str, AfterValidator(_storable)]
Word = Annotated[str, Field(max_length=100), AfterValidator(_storable)]
Contribution = Annotated[
    str, Field(min_length=1, max_length=MAX_CONTRIBUTION_CHARS), AfterValidator(_storable)
]
Seed = Annotated[int, Field(ge=0), BeforeValidator(_from_digits, json_schema_input_type=int | str)]

FILE_BODY = {
    "requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {"type": "string"}}}}
}


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class LiveClock(Strict):
    seconds: int = Field(ge=30, le=86_400, description="Each seat's bank of time.")
    increment: int = Field(0, ge=0, le=600, description="Seconds added for each order that was waited for.")


class SlowClock(Strict):
    days: int = Field(ge=1, le=30, description="For each move.")


def _clock_kind(clock: object) -> str:
    return "days" if isinstance(clock, SlowClock) or (isinstance(clock, dict) and "days" in clock) else "live"


AnyClock = Annotated[
    Annotated[LiveClock, Tag("live")] | Annotated[SlowClock, Tag("days")], Discriminator(_clock_kind)
]


class OnlineTerms(Strict):
    seats: dict[Word, Literal["me", "invite", "open"]] = Field(default_factory=dict, max_length=16)
    clock: AnyClock | None = None
    absent: Literal["resign", "bot"] = Field(
        "resign", description="For a player who leaves or runs out of time."
    )
    listed: bool = Field(default=False, description="Whether the game is in the list of games to watch.")
    choices: Literal["fixed", "open", "hidden"] = Field(
        "fixed", description="Whether each player chooses a ship or navy, and others see it before the start."
    )


class NewTable(BaseModel):
    """Any other field is an option of the game, as for `wardroom.new`."""

    model_config = ConfigDict(
        strict=True, extra="allow", json_schema_extra={"examples": [{"game": "olympics", "ships": ["orion"]}]}
    )
    __pydantic_extra__: dict[str, JsonValue] = Field(init=False)

    game: str
    seed: Seed | None = Field(None, description="A table with a chosen seed is not ranked.")
    practice: bool = Field(
        default=False, description="A practice table may undo past rolls, and is not ranked."
    )
    bots: dict[str, str] | None = Field(None, description="Bots' names, by seat. Such a table is not ranked.")
    online: OnlineTerms | None = Field(None, description="The table waits for its players before it deals.")

    @model_validator(mode="before")
    @classmethod
    def _few_values(cls, body: object) -> object:
        """The body may be large for the sake of files, but the game must not be set to read a million settings."""
        values = body.values() if isinstance(body, dict) else ()
        if (
            sum(max(1, len(value)) if isinstance(value, list | dict) else 1 for value in values)
            > MAX_OPTION_VALUES
        ):
            raise HTTPException(
                413, f"There are too many options. The limit is {MAX_OPTION_VALUES:,} values."
            )
        return body


class Decision(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    decision: int = Field(ge=0, le=MAX_NUMBER, description="As given in the seat's last view.")


class Order(Decision):
    order: Text = Field(max_length=MAX_ORDER_CHARS, description="Record text, without the moment.")
    contribution: Annotated[Text, Field(max_length=MAX_CONTRIBUTION_CHARS)] | None = Field(
        None, description="Randomness to mix into the seed. Only the first counts, and none after a roll."
    )


class Moment(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    moment: int = Field(ge=0, le=MAX_NUMBER, description="As given in the seat's review.")


class Branch(Moment):
    retry: bool = Field(
        default=False, description="For a short try: in no list, and with a bot in every other seat."
    )


class RinkFile(Strict):
    text: Text = Field(max_length=MAX_RINK_CHARS, examples=["game: olympics\nevents: hockey\n"])


class RinkOptions(Strict):
    options: dict[Word, bool | int | Text | list[Text]] = Field(max_length=100, examples=[{"snow": ["1808"]}])


class Name(Strict):
    name: Text = Field(max_length=1000, description="Up to 30 characters, once tidied.")


class NewPlayer(Strict):
    name: Annotated[Text, Field(max_length=1000)] | None = None
    bot: bool = Field(default=False, description="A program plays as it. It is marked, and rated apart.")


class Contributing(Strict):
    contribution: Contribution = Field(description="Randomness, drawn after seeing the table's `seed_hash`.")


class Ready(Contributing):
    choice: list[Annotated[Text, Field(max_length=300)]] | None = Field(
        None,
        min_length=1,
        max_length=8,
        description="The seat's ships, or navies from best to worst, where players choose.",
        examples=[["orion"], ["UK WWII"]],
    )


class Sit(Strict):
    invitation: Word | None = None
    seat: Word | None = Field(
        None, description="An open seat. With no invitation and no seat, the first open one."
    )


class Join(Sit, Contributing):
    pass


class Invite(Strict):
    seat: Word | None = Field(None, description="With no seat, the invitation is good for any empty one.")


class SeatName(Strict):
    seat: Word


class BotSeat(SeatName):
    bot: Word


class Consent(Strict):
    number: int = Field(ge=0, le=MAX_NUMBER, description="As given in the view's `takeback`.")
    accept: bool


class Message(Strict):
    text: Text = Field(max_length=5000, description="Up to 500 characters, once tidied.")
    key: Word | None = Field(None, description="A seat's second message with the same key is dropped.")


class Seen(Strict):
    log: int = Field(ge=0, le=MAX_NUMBER, description="The first log id that has not been looked at.")


class Learnt(Strict):
    passed: list[Word] = Field([], max_length=100, description="Lessons' ids.")
    missed: Word | None = Field(None, description="An idea's id.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in plain words.")
    rule: str | None = Field(None, description="The rule that forbids it.")
    line: int | None = Field(None, description="The line of the record at fault.")
