"""The Winter Olympics in a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.text import Text

from wardroom.cli.screens.olympic_status import status_lines
from wardroom.cli.screens.rink import draw_rink
from wardroom.core.errors import WardroomError
from wardroom.core.orders import Order, in_brief
from wardroom.core.rules import Json
from wardroom.games import definition
from wardroom.olympics.orders import AHEAD, COAST, GRAB

_ON_THE_MOVE = ("ahead", "straight", "left", "right", "turn", "slip", "tumble")
_IN_PLACE = ("het", "tac")

_HINTS = {
    "place": "Type a hex (column, then row) and a facing, such as `place 0115 B`.",
    "energy": "Type a speed, such as `20`, or a whole line: `energy speed 20, het 1`.",
}
_STEERING = "`ahead 5`, `left`, `slip right`, `coast`..."

_ORDERS = """\
A turn has 32 impulses, and a ship at speed N moves on N of them. A ship must go some hexes between
turns. A turn or slip that does not follow a straight move takes an ice roll: even odds.

  20                      at the start of a turn: this speed, with the rest of the energy filled in
  energy speed 20, het 1  or in full; more parts: tractor 1, double, reinforce 1=10, speed 9 from 17
  ahead, ahead 5          move straight on                  left, right   turn 60 degrees and move
  slip left, slip right   move aside, keeping your facing   coast         straight to the turn's end
  het D                   a high-energy turn to any facing, if you paid for one
  ahead 5, left, coast    several in a row; they stop early if a roll spoils them
  tractor puck            take hold of the puck             release puck B 10   shoot it
  bump B 10               knock the loose puck as you enter its hex

A maneuver typed between moves waits for the next move."""


class OlympicScreen:
    game = "olympics"

    @property
    def options(self) -> Mapping[str, Any]:
        return {"ships": ["orion"]}

    def draw(self, view: Json, ascii_only: bool) -> Text:
        unwrapped = Text("\n", no_wrap=True, overflow="ignore")
        return unwrapped.join([draw_rink(view, ascii_only), *map(Text, status_lines(view))])

    def help(self, view: Json) -> str:
        goals = "".join(f"  {event['name']}: {event['goal']}\n" for event in view["rink"]["events"])
        return f"Each event is worth a point a turn.\n{goals}\n{_ORDERS}"

    def hint(self, view: Json, legal: Sequence[Order]) -> str:
        name = view["question"]["name"]
        if name != "activity":
            return _HINTS.get(name) or f"Type {in_brief(legal)}."
        if view["units"]["puck"]["held_by"] in view["own"]:
            return f"Shoot with `release puck B 10`, or steer: {_STEERING}"
        return f"Type `{GRAB}`, or steer: {_STEERING}" if GRAB in legal else f"Steer: {_STEERING}"

    def menu(self, view: Json, legal: Sequence[Order]) -> None:
        """Here a number is a speed or a hex."""

    def default(self, view: Json) -> str:
        """The game's own default, but for a start that goes somewhere: there is no energy to repeat yet."""
        question = view["question"]
        if question["name"] == "energy" and view["turn"] == 1:
            return self._energy(view, {})
        if question["name"] == "place" and not view["units"]["puck"]["hex"]:
            return f"{question['default']} puck {definition(self.game).catalog({})['start']['puck']}"
        return str(question["default"])

    def order_for(self, typed: str, view: Json) -> str:
        """Short forms: a speed alone, a route without its first word, a maneuver ahead of its move."""
        question = view["question"]
        if question is None:
            return typed
        words = typed.lower().replace(",", " , ").split()
        if question["name"] == "energy":
            if len(words) <= 2 and words[:-1] in ([], ["speed"]) and _is_speed(words[-1]):
                return self._energy(view, {"speed": int(words[-1])})
            return f"energy {typed}" if words[0] == "speed" else typed
        if question["name"] == "place":
            return f"place {typed}" if words[0].isdigit() else typed
        if words[0] in ("route", "energy"):
            return typed
        is_route = "," in words or words == [COAST] or (words[0] in ("ahead", "straight") and len(words) == 2)
        if words[0] in _ON_THE_MOVE and question["default"] != AHEAD:
            if not view["own"][question["unit"]]["moves_left"]:
                raise WardroomError("There is no move left in this turn. `coast` plays it out.")
            is_route = True
        if is_route or (words[0] in _IN_PLACE and question["name"] != "move"):
            return f"route {typed}"
        return typed

    def left_undone(self, given: Sequence[Order]) -> str | None:
        plan, *answers = given
        if plan.verb != "route":
            return None
        done = iter(answers)
        return next((str(item) for item in plan.args if item != COAST and item not in done), None)

    def _energy(self, view: Json, wish: Json) -> str:
        preview = definition(self.game).previews["energy"](view, wish)
        if not preview["legal"]:
            raise WardroomError(preview["error"])
        return str(preview["order"])


def _is_speed(word: str) -> bool:
    digits = word.removeprefix("-")
    return digits.isascii() and digits.isdigit() and len(digits) <= 3
