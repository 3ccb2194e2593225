"""A bot for Squadrons that tries each order before it gives one.

Try it: wardroom simulate squadrons --bots examples/lookahead_bot.py:Lookahead,random --swap
"""

import wardroom


class Lookahead:
    def choose(self, view, legal):
        imagined = wardroom.imagine(view, seed=0)  # the rivals' hands and the dice are guesses
        seat = view["seat"]
        worth = {order: lead_after(imagined.copy(), seat, order) for order in legal}
        best = [order for order in legal if worth[order] == max(worth.values())]
        # Where no order does better, new cards may. The longest discard is the whole hand.
        discards = [order for order in best if order.startswith("discard")]
        return max(discards, key=len, default=best[0])


def lead_after(game, seat, order):
    """The hits on the rivals' ships, less those on the seat's own, if nobody reacts to the order."""
    game.apply(seat, order)
    while (view := game.view())["attack"] and not game.over:
        game.apply(game.waiting[0], "pass")
    return sum(-ship["hits"] if ship["seat"] == seat else ship["hits"] for ship in view["ships"].values())
