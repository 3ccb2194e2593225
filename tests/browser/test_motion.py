"""With reduced motion, an order's outcome appears at once. Without it, the same order plays out."""

import pytest
from playwright.sync_api import expect

from browser.captain import Captain

EITHER_WAY = pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])

WATCH = """() => {
    window.animated = false;
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => (animated = true));
}"""


@EITHER_WAY
def test_a_ship_skates_hex_by_hex_only_if_motion_is_welcome(visit, motion, moves):
    player = visit(motion=motion)
    player.start({"Speed": 4})
    player.page.evaluate(WATCH)
    player.ship.evaluate("""ship => {
        window.hexes = new Set();
        new MutationObserver(() => hexes.add(ship.dataset.hex)).observe(ship, { attributes: true });
    }""")
    player.order("Coast to the end")
    expect(player.button("Start turn 2")).to_be_visible()
    assert player.page.evaluate("[animated, hexes.size > 1]") == [moves, moves]


@EITHER_WAY
def test_shells_fly_and_smoke_drifts_only_if_motion_is_welcome(visit, motion, moves):
    captain = visit(role=Captain, motion=motion)
    captain.deal(hands=["Red 6in-2", "Blue smoke"])
    captain.lift("Red")
    captain.page.evaluate(WATCH)
    captain.page.locator(".sea").evaluate("""sea => {
        window.skippable = false;
        new MutationObserver(() => (skippable ||= !!sea.querySelector(".skip"))).observe(sea, { childList: true });
    }""")
    captain.card("6-inch").click()
    captain.press("Maple: 2 hits")
    captain.lift("Blue")
    captain.page.get_by_role("button", name="Smoke", exact=True).click()
    expect(captain.log).to_contain_text("Maple takes 2 hits")
    smoke = captain.page.locator(".smoked").evaluate("one => getComputedStyle(one, '::after').animationName")
    assert [*captain.page.evaluate("[animated, skippable]"), "drift" in smoke] == [moves] * 3


def test_a_hex_that_is_pointed_at_while_the_ship_skates_is_previewed_when_it_stops(visit):
    player = visit(motion="no-preference")
    player.start({"Speed": 12})
    player.note_prompts()
    player.press("Coast to the end")
    player.page.wait_for_function("() => told.some((prompt) => prompt?.includes('Skating'))")
    player.point("1808")
    expect(player.button("Start turn 2")).to_be_enabled()
    expect(player.tip).to_contain_text("Hex 1808")
