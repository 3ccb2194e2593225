"""A reason for a refusal that carries the order which would mend it.

Typed play quotes that order. The page names the control that gives it.
"""


class Mendable(str):
    """It reads as typed play words it, and serves wherever a plain reason does."""

    order: str
    words: str

    def naming(self, control: str) -> str:
        """As the page words it."""
        return self.words.format(order=f"“{control}”", energy="energy form")


def mended_by(order: str, words: str) -> Mendable:
    """In `words`, {order} stands for the order, and {energy} for the place where energy is allocated."""
    reason = Mendable(words.format(order=f"`{order}`", energy="energy order"))
    reason.order, reason.words = order, words
    return reason
