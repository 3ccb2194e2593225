"""The rink editor."""

from playwright.sync_api import expect

RINK = "game: olympics\nevents: none\nevent: luge gates 1023-1026 1420-1423\nsnow: 1808\n"


def test_a_rink_is_drawn_shared_and_tried(visit):
    maker = visit(expected="status of 422")
    page = maker.page
    page.goto(f"{maker.url}/#/editor")
    for pole in ("1026", "1123", "1420", "1423", "1422", "1425"):  # a second pole keeps to the column
        maker.pick(pole)
    expect(page.get_by_role("alert")).to_contain_text("1420-1423 and 1422-1425 overlap")
    page.get_by_role("button", name="Snow", exact=True).click()
    maker.pick("1808")
    expect(page.get_by_label("The rink's lines")).to_have_value(RINK)
    link = page.get_by_role("textbox", name="Link to this rink").input_value()

    friend = visit()
    friend.page.goto(link + ".")
    lines = friend.page.get_by_label("The rink's lines")
    expect(lines).to_have_value(RINK)
    lines.fill(RINK + "event: curling nets 0803-0806")
    friend.press("Try it")
    friend.press("Quick start")
    expect(friend.page.locator(".scoreboard .event-name b")).to_have_text(["Luge", "Curling"])
    expect(friend.page.locator(".snow text")).to_have_count(7)
