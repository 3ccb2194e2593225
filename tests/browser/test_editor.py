"""The rink editor."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

RINK = "game: olympics\nevents: none\nevent: luge gates 1023-1026 1420-1423\nsnow: 1808\n"


def test_a_rink_is_drawn_shared_and_tried(visit):
    maker = visit(expected="status of 422")
    page = maker.page
    page.goto(f"{maker.url}/#/editor")
    for pole, words in ("1026", "in column 10"), ("1126", "1126 will not do"), ("1123", "1123 became 1023"):
        maker.pick(pole)
        expect(maker.prompt).to_contain_text(words)
    for pole in ("1420", "1423", "1422", "1425"):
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


def test_a_rink_file_opens_from_the_home_page_and_keeps_its_verdict(player):
    page = player.page
    verdict = {"ship": "Orion", "turns": 5, "games": 4, "score": 2, "heat": {}, "events": [], "warnings": []}
    answer = (
        f"data: {json.dumps({'result': verdict})}\n\n"  # the real coach takes long, and has its own tests
    )
    page.route("**/rinks/verdict", lambda route: route.fulfill(body=answer), times=1)
    page.goto(player.url)
    with page.expect_file_chooser() as chooser:
        player.press("Open a record")
    chooser.value.set_files({"name": "luge.game", "mimeType": "text/plain", "buffer": RINK.encode()})
    expect(page.get_by_label("The rink's lines")).to_have_value(RINK)

    page.get_by_role("status").evaluate_all("all => all.forEach((each) => each.dataset.early = true)")
    regions = page.locator("[data-early]")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(regions.filter(has_text="Saved “Luge”")).to_have_count(1)
    player.button("Is it any good?").press("Enter")
    expect(regions.filter(has_text="the coach scores 2.0")).to_be_visible()
    expect(page.get_by_role("heading", name="The coach's verdict")).to_be_focused()

    player.press("Try it")
    expect(player.button("Quick start")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("the coach scores 2.0")).to_be_visible()
    page.get_by_label("Snow storms").click()
    expect(player.button("Is it any good?")).to_be_visible()


@pytest.mark.parametrize("own", [RINK, RINK + "event: half typed"])
def test_a_friends_link_does_not_cost_an_unsaved_rink(visit, own):
    player = visit(expected="status of 422")
    page = player.page
    lines = page.get_by_label("The rink's lines")
    friends = "game: olympics\nevents: none\nevent: curling nets 0803-0806 3603-3606\n"
    page.goto(f"{player.url}/#/editor")
    lines.fill(own)
    for _ in range(2):
        page.goto("about:blank")
        page.goto(f"{player.url}/#/editor/{quote(friends, safe='')}")
        expect(lines).to_have_value(friends)
        expect(page.get_by_role("list", name="Saved in this browser").get_by_role("listitem")).to_have_count(
            1
        )
    lines.fill(friends + "snow: 2412\n")
    page.reload()
    player.press("Open My draft")
    expect(lines).to_have_value(own)
