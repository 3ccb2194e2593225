"""Every screen passes axe in light and dark, fits a phone's width, and keeps still when asked to."""

from contextlib import contextmanager

import pytest

from browser import screens
from browser.axe import faults
from browser.player import DESKTOP, PHONE
from support.serving import serve

# Between them, these have every part that a phone adds, hides or rearranges.
DIFFERENT_ON_A_PHONE = {
    "typed orders",
    "hint",
    "curtain",
    "answering",
    "lesson",
    "hall, with an entry",
    "online table",
    "an open meet",
}

MOVING = "document.getAnimations().map((each) => each.animationName ?? each.transitionProperty)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since the walks leave entries in the hall."""
    with serve(tmp_path_factory.mktemp("screens"), hurried=True) as running:
        yield running


@contextmanager
def as_a_phone(page):
    """Changes the screen under the page, which is far quicker than a second walk."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("matchMedia('(pointer: coarse)').matches")
    yield
    session.detach()
    page.set_viewport_size(DESKTOP["viewport"])


def overflow(page):
    """The page, or a dialog on it, if that scrolls sideways."""
    return page.locator("html, dialog[open]").evaluate_all(
        """all => all.filter((each) => each.scrollWidth > each.clientWidth)
            .map((each) => `${each.localName} is ${each.scrollWidth} px wide`)"""
    )


def findings(page, walk):
    found = []
    for name in walk:
        found += [f"{name} moves: {each}" for each in page.evaluate(MOVING)]
        found += [f"{name}, {each}" for each in faults(page)]
        with as_a_phone(page):
            more = overflow(page) + (faults(page) if name in DIFFERENT_ON_A_PHONE else [])
        found += [f"{name}, on a phone, {each}" for each in more]
    return found


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("walk", screens.ALONE)
def test_no_screen_has_a_fault(player, walk):
    assert findings(player.page, walk(player)) == []


@pytest.mark.parametrize("walk", [screens.online, screens.meets])
def test_no_screen_of_a_club_has_a_fault(visit, tmp_path, walk):
    with serve(tmp_path, hurried=True, flags=["--club"]) as club:
        host, guest = (visit(url=club.url, expected="net::ERR_") for _ in range(2))
        assert findings(host.page, walk(host, guest)) == []


def test_each_kind_of_fault_is_found(player):
    screens.open_page(player, "notices", "In this browser")
    player.page.get_by_text("Be told when").evaluate("""text => {
        text.style.color = "#222";
        text.style.width = "500px";
        text.style.maxWidth = "none";
        text.after(document.createElement("button"));
        text.nextSibling.animate({ rotate: "1turn" }, 1e6);
    }""")
    found = "\n".join(findings(player.page, ["notices"]))
    for fault in "moves", "dark: color-contrast", "light: button-name", "on a phone, html is 5":
        assert fault in found
    assert "light: color-contrast" not in found
