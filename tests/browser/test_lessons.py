import re

from playwright.sync_api import expect


def test_a_newcomer_earns_a_point_in_three_clicks_and_goes_on_learning(player):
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
