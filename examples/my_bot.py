"""A bot for Squadrons. Try it: wardroom simulate squadrons --bots examples/my_bot.py:MyBot,random --swap"""


class MyBot:
    def choose(self, view, legal):
        """`view` is all that this seat may know, and `legal` lists its orders, each as text."""
        attacks = [order for order in legal if order.startswith(("salvo", "torpedo"))]
        if attacks:
            return min(attacks, key=lambda order: hits_to_sink(view, order))
        for wanted in ("react", "repair", "extinguish", "reinforce", "discard"):
            if orders := [order for order in legal if order.startswith(wanted)]:
                return max(orders, key=len)  # the longest discard is the whole hand
        return "pass"


def hits_to_sink(view, order):
    """An attack reads `salvo 14in-3 from Iowa at Yamato`, perhaps followed by `with fire`."""
    name = order.partition(" at ")[2].partition(" with ")[0]
    target = view["ships"][name]
    return target["hit_points"] - target["hits"]
