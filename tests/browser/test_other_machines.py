"""The page in the oldest browsers that it is built for, in older ones, and under other keyboard layouts."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from wardroom.server.app import PAGE

ROOT = Path(__file__).parents[2]


def test_a_browser_that_is_too_old_is_told_so_and_which_ones_will_do(player):
    player.page.add_init_script("delete Array.prototype.toSorted")
    player.page.goto(player.url)
    expect(player.page.get_by_role("heading")).to_have_text(["This browser is too old for Wardroom"])
    for query in json.loads((ROOT / "web" / "package.json").read_text())["browserslist"]:
        name, version = query.replace("ios_saf", "safari").split(" >= ")
        expect(player.page.get_by_role("main")).to_contain_text(f"{name.title()} {version}")


def test_news_arrives_in_a_browser_that_cannot_join_abort_signals(player):
    player.page.add_init_script("delete AbortSignal.any")
    with player.page.expect_request("**/stream"):
        player.sit(ships=["orion 0113 B"], puck="0113")
    expect(player.page.get_by_text("too old")).to_be_hidden()
    player.give("Red", "energy speed 12")
    expect(player.log).to_contain_text("pays for")


def test_the_built_styles_need_nothing_that_the_oldest_browsers_lack():
    styles = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.css"))
    assert "light-dark(" not in styles
    assert "&" not in styles
    assert "[csstools-has-" in styles
    assert re.search(r"@supports not \(color: ?color-mix", styles)


def press(player, key, code):
    """Playwright's own keyboard has only the US layout."""
    keyboard = player.page.context.new_cdp_session(player.page)
    for kind in ("keyDown", "keyUp"):
        keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


@pytest.mark.parametrize(
    ("ahead", "undo", "unused", "slash"),
    [
        pytest.param(("ц", "KeyW"), ("г", "KeyU"), ("я", "KeyZ"), (".", "Slash"), id="Russian"),
        pytest.param(("ص", "KeyW"), ("ع", "KeyU"), ("ئ", "KeyZ"), ("ظ", "Slash"), id="Arabic"),
        pytest.param(("w", "KeyZ"), ("u", "KeyU"), ("z", "KeyW"), ("/", "Period"), id="AZERTY"),
        pytest.param(("w", "Comma"), ("u", "KeyF"), (",", "KeyW"), ("/", "BracketLeft"), id="Dvorak"),
    ],
)
def test_letter_keys_work_in_any_layout(player, ahead, undo, unused, slash):
    player.start(practice=True)
    orders = []
    player.page.on(
        "request", lambda request: "/orders" in request.url and orders.append(request.post_data_json)
    )
    press(player, *unused)
    player.settle()
    press(player, *ahead)
    expect(player.clock).to_contain_text("Impulse 2 of")
    player.settle()
    press(player, *undo)
    expect(player.clock).to_contain_text("Impulse 1 of")
    assert [body["order"] for body in orders] == ["route ahead"]
    press(player, *slash)
    expect(player.page.locator(".typed.open")).to_be_visible()
