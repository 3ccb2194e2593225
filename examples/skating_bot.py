"""A bot for a lone Orion. Try it: wardroom simulate olympics --bots examples/skating_bot.py:Skater"""

from wardroom import bots

STEPS = {"A": (0, -1), "B": (1, -0.5), "C": (1, 0.5), "D": (0, 1), "E": (-1, 0.5), "F": (-1, -0.5)}


class Skater:
    def choose(self, view, legal):
        question = view["question"]
        if question["name"] == "place":
            return "place 0113 B puck 0113"
        if question["name"] == "energy":
            wanted = "energy speed 31, double, tractor 3, reinforce 1=10 2=5 6=5"
            return wanted if view["turn"] == 1 else question["default"]  # the default repeats it
        if "tractor puck" in legal:
            return "tractor puck"
        if routes := bots.routes(view):
            return max(routes, key=worth)["order"]
        return question["default"]


def worth(route):
    """Points come first. Then it likes to end unhurt, late in the turn, and with room ahead to turn in."""
    column, row = divmod(int(route["hex"]), 100)
    across, down = STEPS[route["facing"]]
    column, row = column + 6 * across, row + 6 * down
    room = min(column - 1, 42 - column, row - 1, 30 - row, 6)
    timing = -route["impulse"] if route["points"] else route["impulse"]
    return 40 * len(route["points"]) + 2 * room - route["damage"] + timing / 4
