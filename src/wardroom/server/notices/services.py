"""A service is an Apprise URL with one slot. All that touches Apprise is here."""

from __future__ import annotations

import logging
import re
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from wardroom import WardroomError
from wardroom.server.notices.slots import SLOTS, Slot

if TYPE_CHECKING:
    from apprise import AppriseAsset, NotifyBase

_TALKATIVE = ("apprise", "urllib3", "oauthlib", "requests_oauthlib")  # their logs quote URLs and answers
_UNPARSED = {"url", "fullpath", "path", "query", "qsd"}  # Apprise's copies of the URL's text
_RECIPIENTS = ("targets", "topics", "channels", "rooms", "devices")  # where plugins keep them
_MARKS = ", ".join(slot.mark for slot in SLOTS)


@dataclass(frozen=True, slots=True)
class Service:
    label: str
    help: str
    slot: Slot
    template: str = field(repr=False)  # holds the operator's credentials

    def checked(self, typed: str) -> str:
        """The player's address, if it changes nothing in the service but its one recipient."""
        address = self.slot.checked(typed)
        if not self.is_only_the_recipient(address):
            raise WardroomError(f"{self.label} cannot send to that. {self.slot.advice}")
        return address

    def send(self, address: str, title: str, body: str) -> bool:
        """Whether the service took it. This may never return. Apprise escapes the text for HTML or Markdown."""
        from apprise import NotifyFormat

        plugin = self.plugin_for(self.checked(address))
        return bool(plugin and plugin.notify(body=body, title=title, body_format=NotifyFormat.TEXT))

    def _url(self, address: str) -> str:
        return self.template.replace(self.slot.mark, quote(address, safe=""))

    def plugin_for(self, address: str) -> NotifyBase | None:
        from apprise import Apprise

        try:
            return Apprise.instantiate(self._url(address), asset=_asset())
        except Exception:  # a plugin's parser may raise anything, and its text may quote the URL
            return None

    def _parts(self, address: str) -> dict[str, Any]:
        from apprise.plugins import url_to_dict

        parsed = url_to_dict(self._url(address))  # type: ignore[no-untyped-call]
        return {key: value for key, value in parsed.items() if key not in _UNPARSED}

    def is_only_the_recipient(self, address: str) -> bool:
        plugin, usual = self.plugin_for(address), self.plugin_for(self.slot.samples[0])
        if plugin is None or usual is None or len(plugin) != 1:
            return False
        if plugin.url_id() != usual.url_id():  # type: ignore[no-untyped-call]
            return False
        # A plugin may shorten a recipient that it dislikes, or drop it and fall back on the operator.
        held = str([getattr(plugin, name, "") for name in _RECIPIENTS]).lower()
        kept = address.lower() in [word.lstrip("+@") for word in re.findall(r"[\w.@+-]+", held)]
        return kept and self._parts(address) == {**self._parts(self.slot.samples[0]), "targets": [address]}


def service(label: str, advice: str, template: str) -> Service:
    """The service with this URL template. A refusal's text follows the setting's name, and never quotes the URL."""
    slot = next((known for known in SLOTS if known.mark in template), None)
    if slot is None or re.findall("[{}]", template) != ["{", "}"]:
        raise WardroomError(f"must hold exactly one of {_MARKS}, and no other braces.")
    if re.search(r"\s", template):
        raise WardroomError("holds a space. Give one URL, and write a space in it as %20.")
    mark = re.escape(slot.mark)
    if not re.fullmatch(
        rf"\w+://(?:[^/?][^?]*/{mark}/?(?:\?.*)?|[^?]*\?(?:.*&)?to={mark}(?:&.*)?)", template
    ):
        raise WardroomError(f"must have {slot.mark} as the last part of its path, or as `to={slot.mark}`.")
    made = Service(label, advice, slot, template)
    plugin = made.plugin_for(slot.samples[0])
    if plugin is None:
        raise WardroomError("is not a URL that Apprise can use. Check its scheme, and %-escape its password.")
    if plugin.redirects:
        raise WardroomError("may not follow redirects. Take out `redirect=`.")
    if getattr(plugin, "use_wkd", False) or getattr(plugin, "pgp_mode", "no") not in ("no", "none"):
        raise WardroomError("may not use `pgp=` or `wkd=`, which can fetch keys from a player's own host.")
    if not all(map(made.is_only_the_recipient, slot.samples)):
        raise WardroomError(f"must use {slot.mark} as its one recipient, and this service does not.")
    return made


@cache
def _asset() -> AppriseAsset:
    from apprise import AppriseAsset

    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    return AppriseAsset(
        app_id="Wardroom",
        app_desc="Wardroom",
        http_redirects=False,
        interpret_emojis=False,
        image_url_mask="",
        image_url_logo="",
    )
