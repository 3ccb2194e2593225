"""A skater that makes no effort, against which an event is measured."""

from collections.abc import Sequence

from wardroom.bots.olympics.powering import energy
from wardroom.bots.olympics.skating import cornered
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics.board import wall
from wardroom.olympics.board.hexes import LETTERS
from wardroom.olympics.shapes.reading import hex_of, ship_named
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import AHEAD, LEFT, RIGHT, route
from wardroom.olympics.view.imagine import imagine


class Cruiser:
    """It goes straight on at `greedy`'s speed, and turns only to keep off the wall."""

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        question = question_of(view)
        if question["name"] == "energy":
            _, rink = imagine(view, 0)
            return energy(rink, rink.ships[question["unit"]], legal)
        if question["default"] != AHEAD:
            return question["default"]
        ship = ship_named(view, question["unit"])
        at, facing, mode = hex_of(ship), LETTERS.index(ship["facing"]), max(2, ship["turn_mode"])
        ahead, hits_wall = wall.step(at, facing)
        if ship["footing"] and (hits_wall or cornered(ahead, facing, 1, mode)):
            turns = [turn for turn in (RIGHT, LEFT) if turn in legal]
            roomy = [turn for turn in turns if not cornered(at, (facing + turn.args[0]) % 6, mode, mode)]
            return route((roomy or turns or [AHEAD])[:1])
        return route([AHEAD])
