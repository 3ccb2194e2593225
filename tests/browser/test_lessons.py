import re

from playwright.sync_api import expect

from browser.means import Toucher
from browser.player import PHONE


def test_a_newcomer_earns_a_point_in_three_clicks_and_goes_on_learning(visit, unused_server):
    player = visit(url=unused_server.url)
    page = player.page
    page.clock.install()
    page.goto(player.url)
    player.press("Start the first lesson")
    expect(page.locator(".lesson-ring")).to_have_count(1)
    player.plot("3313")
    player.press(re.compile("^Go( Enter)?$"))
    expect(player.log).to_contain_text("Red earns the Bobsled point.")
    expect(player.prompt).to_contain_text("Well done!")
    assert player.clicks == 3

    expect(player.button("Next lesson")).to_be_focused()
    page.keyboard.press("Enter")
    player.press("Turn left")
    expect(player.prompt).to_contain_text("That maneuver had no footing")
    player.press("Show me")
    expect(player.prompt).to_contain_text("Step ahead, then turn left")
    page.clock.fast_forward(2500)  # the time to read it
    expect(player.prompt).to_contain_text("That is how")

    player.press("Wardroom home")
    page.reload()
    expect(page.get_by_text("You have done 1 of")).to_be_visible()  # watching does not count
    expect(player.button("Next: Footing")).to_be_visible()

    page.goto(f"{player.url}/#/lesson/squadrons")
    player.press("Move…")
    player.press("Turn away")
    expect(player.prompt).to_contain_text("That heading opens the range")


def test_a_phone_shows_the_goal_and_what_it_asks_to_be_pressed(visit):
    player = visit(PHONE)
    page = player.page

    def in_sight(goal, *controls):
        current = page.locator('.goal [aria-current="step"]')
        expect(current).to_contain_text(goal)
        for each in (current, *controls):
            expect(each).to_be_in_viewport(ratio=0.9)
        assert page.evaluate("scrollY") == 0

    page.goto(f"{player.url}/#/lesson/footing")
    in_sight("Turn with footing", player.button("Turn left"))
    page.goto(f"{player.url}/#/lesson/energy")
    in_sight("Slow to about 12", page.get_by_role("slider"), player.button("Start turn"))

    page.goto(f"{player.url}/#/lesson/squadrons")
    in_sight("Press Move", player.button("Move…"))
    takao = page.locator('[data-ship="Takao"]').aria_snapshot()
    assert "Takao, heavy cruiser: 10 × 8-inch guns. 5 of 5 hit points left. Worth 5 points." in takao
    assert "CA" not in takao
    player.press("Move…")
    player.press("Turn toward")
    in_sight("Fire the 14-inch salvo", player.button("14-inch salvo"))

    page.goto(f"{player.url}/#/lesson/check")
    expect(page.locator(".out-of-reach")).to_be_attached()
    player.tap("2414")
    in_sight("Skate to the ring", player.tip)
    player.tap("2414")
    go = re.compile("^Go( Enter)?$")
    in_sight("Skate to the ring", player.button(go))
    player.order(go)
    in_sight("then press Fire", player.button(re.compile("^Fire .* at Blue")))
    player.press("Display of Red")
    assert re.search(r'hull\s+- img "(\d+) of \1 boxes"', page.locator(".system-groups").aria_snapshot())


def test_one_finger_scrolls_the_page_until_the_rink_is_zoomed(visit):
    player = visit(PHONE, role=Toucher)
    page = player.page
    page.goto(f"{player.url}/#/lesson/moving")

    def swipe_up():
        x, y = player.where("2015")
        player.drag((x, y), (x, y - 80))

    whole = player.hex_width()
    player.pinch("2015", 3)
    assert player.hex_width() > 2 * whole
    before = player.where("2015")[1]
    swipe_up()
    assert player.where("2015")[1] < before - 40
    assert page.evaluate("scrollY") == 0
    player.press("Show everything")
    expect(player.button("Zoom out")).to_be_hidden()
    swipe_up()
    page.wait_for_function("() => scrollY > 0")


def test_the_last_lessons_prompt_for_their_goal_and_the_slider_buys_the_turn(player):
    page = player.page
    page.goto(f"{player.url}/#/lesson/check")
    expect(player.prompt).to_contain_text("Hold your fire")
    page.goto(f"{player.url}/#/lesson/squadrons")
    expect(player.prompt).to_contain_text("Press Move, and close the range")
    player.press("Move…")
    player.press("Turn toward")
    expect(player.prompt).to_contain_text("Fire the 14-inch salvo")

    page.goto(f"{player.url}/#/lesson/energy")
    player.order("Start turn 1")
    expect(player.prompt).to_contain_text("no high-energy turn paid for")
    player.button("Try again").last.click()
    page.get_by_role("slider", name="Speed").fill("12")
    player.order("Start turn 1")
    expect(page.locator('.goal [aria-current="step"]')).to_contain_text("spin round")
