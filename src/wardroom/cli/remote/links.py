"""The page's links to a table or a meet, as people copy them."""

import re
from typing import NamedTuple

from wardroom.core.errors import WardroomError

_LINK = re.compile(
    r"(?P<site>https?://[^\s#?]+)(\?[^\s#]*)?#/(?P<page>join|table|meet)/(?P<id>[0-9a-f]{16})(/(?P<rest>[\w-]+))?",
    re.ASCII,
)


class Link(NamedTuple):
    site: str
    is_meet: bool
    id: str
    invitation: str | None


def read_link(text: str) -> Link:
    """Any brackets, quotes or full stop that a mail has put around it are passed over."""
    found = _LINK.search(text)
    if found is None:  # the text is not repeated, since it may be a private link
        raise WardroomError(
            "That is not a link to a table or a meet. Copy it whole and put it in quotes, "
            "as in --join 'https://club.example/#/join/ID/INVITATION'."
        )
    invitation = None if found["page"] == "table" else found["rest"]
    return Link(found["site"].rstrip("/"), found["page"] == "meet", found["id"], invitation)
