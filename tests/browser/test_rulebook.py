"""The rulebook: searched by itself, and opened beside a game."""

import re

from playwright.sync_api import expect


def as_a_bump(route):
    """The page offers only legal orders, so one is changed on its way."""
    route.continue_(post_data=route.request.post_data_json | {"order": "bump A 5"})


def test_search_and_follow_a_refusal_a_log_line_and_a_tooltip_to_their_rules(visit):
    player = visit(expected="422")
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    drawer = page.get_by_role("dialog", name="Rulebook")
    current = page.locator(".book .current")

    player.sit(ships=["orion 0501 A"], puck="2020", storms=False)
    table = page.url
    form = player.orders
    speed = form.get_by_role("spinbutton", name=re.compile("^Speed")).first
    speed.fill("32")
    refusal = form.get_by_role("alert")
    expect(refusal).to_contain_text("31")
    assert not any("/Book-" in url for url in fetched)
    refusal.get_by_role("link").click()
    expect(current.get_by_role("heading")).to_have_text("Speed")
    assert any("/Book-" in url for url in fetched)
    page.keyboard.press("Escape")
    expect(drawer).to_be_hidden()
    expect(speed).to_have_value("32")
    speed.fill("31")
    form.get_by_role("button", name="Start turn 1").click()

    expect(player.log).to_contain_text("pays for")
    player.settle()
    page.route("**/orders*", as_a_bump, times=1)
    player.key("w")
    expect(page.get_by_role("alert").get_by_role("link")).to_have_attribute("href", "#/rules/olympics/8.2")
    player.key("w")
    player.log.get_by_role("listitem").filter(has_text="hits the wall").get_by_role("link").click()
    expect(current).to_contain_text("5.1 Hitting the wall")
    expect(current).to_be_in_viewport()
    player.clock.hover()
    page.get_by_role("tooltip").get_by_role("link").click()
    expect(current.get_by_role("heading")).to_have_text("Impulses")
    assert page.url == table

    page.goto(f"{player.url}/#/rules")
    page.get_by_role("searchbox").fill("plunging fire")
    expect(page.get_by_role("status")).to_have_text(
        re.compile(r"0 rules found here, and \d rules? in Squadrons")
    )
    page.get_by_role("searchbox").fill("rebound")
    rules = page.get_by_role("region", name="Rules")
    expect(rules).to_contain_text("slantwise")
    page.get_by_label("Only our rulings").check()
    expect(rules.get_by_role("heading").first).to_have_text("5.2 The rebound")
    expect(rules).not_to_contain_text("slantwise")
    rules.get_by_role("link", name="5.2 The rebound").click()
    expect(page).to_have_url(re.compile("#/rules/olympics/5.2$"))
    expect(current.get_by_role("figure")).to_be_in_viewport()


def test_a_file_that_a_rule_links_to_opens_in_the_rulebook(player):
    page = player.page
    text = page.get_by_role("region", name="Rules")
    page.goto(f"{player.url}/#/rules/olympics/weapons")
    text.get_by_role("button", name="data files").first.click()
    expect(text.get_by_role("heading", name="photon.toml")).to_be_attached()
    player.press("Back to the rules")
    expect(text.locator(".current").get_by_role("heading")).to_have_text("Weapons")
    text.get_by_role("button", name="Options", exact=True).first.click()
    expect(text).to_contain_text("Who may enter")
    page.get_by_role("searchbox").fill("coast")
    expect(text.get_by_role("heading", name="Routes")).to_be_visible()
