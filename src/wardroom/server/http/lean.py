"""The lean form of a view, for a client that asks again after every order."""

from hashlib import blake2b

from wardroom.core.rules import Json
from wardroom.core.shapes import shapes_of
from wardroom.server.http.responses import ViewAnswer

NEVER_SENT = ("books",)
SENT_UNLESS_EMPTY = ("text", "rule", "dice")
"""Fields of a log entry. Most entries are plain moves, which have none of the three."""


def lean_view(view: Json, known: str) -> Json:
    """The fields that play seldom changes go apart, under a name, and only to a caller that does not know the name.

    The name is their hash, so a craft's new sheet, an undo or a newer server all bring them again.
    """
    shapes = shapes_of(view["game"])
    if shapes.without_unread:
        view = shapes.without_unread(view)
    constant = {field: view[field] for field in shapes.constant}
    lean = {
        field: value for field, value in view.items() if field not in constant and field not in NEVER_SENT
    }
    lean["log"] = [
        {field: value for field, value in entry.items() if value or field not in SENT_UNLESS_EMPTY}
        for entry in view["log"]
    ]
    lean["lean"] = blake2b(ViewAnswer(constant).body, digest_size=8).hexdigest()
    if lean["lean"] != known:
        lean["constant"] = constant
    return lean
