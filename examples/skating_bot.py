"""A bot for a lone Orion. Try it: wardroom simulate olympics --bots examples/skating_bot.py:Skater"""

from wardroom import bots

AHEAD = {"A": (0, -6), "B": (6, -3), "C": (6, 3), "D": (0, 6), "E": (-6, 3), "F": (-6, -3)}
ENERGY = "energy speed 31, double, het 1, tractor 3, reinforce 1=10 2=5 6=5"


class Skater:
    def choose(self, view, legal):
        if view["question"]["name"] == "place":
            return "place 0113 B puck 0113"
        if view["question"]["name"] == "energy":
            return ENERGY if view["turn"] == 1 else view["question"]["default"]  # which repeats it
        if "tractor puck" in legal:
            return "tractor puck"
        if routes := bots.routes(view):
            return max(routes, key=worth)["order"]
        return view["question"]["default"]


def worth(route):
    """Points come first, as soon as may be. It also likes to end unhurt, with room ahead to turn in."""
    column, row = divmod(int(route["hex"]), 100)
    across, down = AHEAD[route["facing"]]
    room = min(column + across - 1, 42 - column - across, row + down - 1, 30 - row - down, 6)
    timing = -route["impulse"] if route["points"] else route["impulse"]
    return 40 * len(route["points"]) + 2 * room - route["damage"] + timing / 4
