"""A skater that makes no effort, against which an event is measured."""

from collections.abc import Sequence

from wardroom.bots.olympics.powering import energy
from wardroom.bots.olympics.skating import cornered
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.olympics.board import wall
from wardroom.olympics.board.hexes import LETTERS
from wardroom.olympics.text.orders import AHEAD, LEFT, RIGHT, route
from wardroom.olympics.view.imagine import imagine


class Cruiser:
    """It goes straight on at `greedy`'s speed, and turns only to keep off the wall."""

    def choose(self, view: Json, legal: Sequence[Order]) -> str:
        question = view["question"]
        if question["name"] == "energy":
            _, rink = imagine(view, 0)
            return energy(rink, rink.ships[question["unit"]], legal)
        if question["default"] != AHEAD:
            return str(question["default"])
        ship = view["units"][question["unit"]]
        at, facing, mode = int(ship["hex"]), LETTERS.index(ship["facing"]), max(2, ship["turn_mode"])
        ahead, hits_wall = wall.step(at, facing)
        if ship["footing"] and (hits_wall or cornered(ahead, facing, 1, mode)):
            turns = [each for each in (RIGHT, LEFT) if each in legal]
            return route(
                [
                    min(
                        turns,
                        key=lambda each: cornered(at, (facing + each.args[0]) % 6, mode, mode),
                        default=AHEAD,
                    )
                ]
            )
        return route([AHEAD])
