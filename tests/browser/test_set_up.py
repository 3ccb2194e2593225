"""The Olympics' set-up page: the fleet, the options and a player's own ships."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.player import PHONE

REFUSED = "status of 4"


def open_set_up(player):
    player.page.goto(f"{player.url}/#/new/olympics")
    player.page.get_by_text("Options", exact=True).click()
    return player


@pytest.fixture
def player(visit):
    return open_set_up(visit(expected=REFUSED))


def begin(player, button):
    """Starts the game, and gives the settings that the server took."""
    with player.page.expect_response("**/api/tables") as made:
        player.press(button)
    assert made.value.ok, made.value.text()
    expect(player.clock).to_be_visible()
    return made.value.request.post_data_json


def fleet(player):
    return player.page.locator(".fleet button")


def test_every_ship_has_its_own_silhouette_and_a_refit_reaches_the_game(player):
    page = player.page
    expect(fleet(player)).to_have_count(18)
    outlines = page.locator(".fleet .shade").evaluate_all("all => all.map(each => each.getAttribute('d'))")
    assert len(set(outlines)) == 18

    player.press("Compare all")
    page.get_by_role("dialog").get_by_text("Turn A").first.hover()
    expect(page.get_by_role("dialog").get_by_role("tooltip").get_by_role("link")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Gorn").click()
    card = page.get_by_role("region", name="Your ship")
    expect(card).to_contain_text(re.compile("Gorn.*Plasma.*Sourced:.*Reconstructed:"))
    expect(card).not_to_contain_text("Option mounts")

    player.press("Orion raider")
    card.get_by_text("Option mounts", exact=True).click()
    card.get_by_role("combobox").first.select_option("hellbore")
    expect(card.locator(".weapon-list")).to_contain_text("Hellbore")
    (line,) = begin(player, "Quick start")["ships"]
    assert re.fullmatch(r"orion \d{4} [A-F] with hellbore( \S+){4}", line)
    expect(player.ship.locator(".ship-art")).to_have_attribute("data-hull", "orion")
    player.press("Display")
    expect(page.get_by_role("dialog")).to_contain_text("Hellbore")


def test_a_large_weapon_takes_two_mounts_and_a_nose_plasma_d_a_side(player):
    player.press("Orion raider")
    card = player.page.get_by_role("region", name="Your ship")
    card.get_by_text("Option mounts", exact=True).click()
    mounts = card.get_by_role("combobox")
    mounts.nth(2).select_option(label="ESG (2 mounts)")
    expect(mounts.nth(1)).to_have_value("esg")
    mounts.nth(0).select_option(label="Plasma-G (2 mounts)")
    expect(card.locator(".weapon-list")).not_to_contain_text("ESG")
    mounts.nth(2).select_option(label="Right: Plasma-D rack")
    expect(card.locator(".weapon-list")).to_contain_text("1 × Plasma-G")
    (line,) = begin(player, "Quick start")["ships"]
    assert line.endswith("with plasma-g plasma-g plasma-d-right phaser-1 phaser-1")


def test_a_budget_buys_ships_of_the_allowed_empires(player):
    page = player.page
    for name in ("Full contact", "Remove seat 4", "Remove seat 3", "Open class"):
        player.press(name)
    page.get_by_role("group", name="Allowed empires").get_by_role("button", name="Gorn").click()
    ship = page.get_by_label("Ship of seat 1")
    expect(ship.locator("option")).to_have_count(2)
    ship.select_option("gorn-bc")
    player.button("Add a ship").first.click()
    costs = [
        int(each.locator("option:checked").inner_text().split()[0])
        for each in (ship, page.get_by_label("Ship 2 of seat 1"))
    ]
    page.get_by_label("Point budget").fill(str(sum(costs) - 1))
    expect(page.locator(".spending").first).to_contain_text("1 over")
    player.press("Take to the ice")
    expect(page.get_by_role("alert")).to_contain_text(f"Red has spent {sum(costs)} points")

    page.get_by_label("Point budget").fill(str(sum(costs)))
    settings = begin(player, "Take to the ice")
    assert settings["empires"] == ["gorn"]
    assert re.fullmatch(r"Red gorn-bc,Red-2 gorn\S* seat Red,Blue gorn\S*", ",".join(settings["ships"]))


def test_the_rink_follows_the_events_and_a_bad_one_is_explained(player):
    page = player.page
    page.get_by_label("Slalom", exact=True).uncheck()
    page.get_by_label("Giant slalom (ours)").check()
    page.get_by_role("checkbox", name=re.compile("^Figure skating")).uncheck()
    page.get_by_role("checkbox", name="Biathlon").check()
    page.get_by_label("Your own events").fill("luge gates 1023-1126")
    player.press("Quick start")
    expect(page.get_by_role("alert")).to_contain_text("1023-1126 is no gate")

    page.get_by_label("Your own events").fill("luge gates 1023-1026 1420-1423\n\n")
    expect(page.locator(".gate", has_text="Luge")).to_have_count(2)
    expect(page.locator(".gate", has_text=re.compile("^Slalom")).or_(page.locator(".area"))).to_have_count(0)
    begin(player, "Quick start")
    expect(page.locator(".scoreboard .event-name b")).to_have_text(
        ["Bobsled", "Hockey", "Ski jumping", "Giant slalom", "Biathlon", "Luge"]
    )


def test_fighters_only_on_a_phone(visit):
    player = open_set_up(visit(PHONE))
    player.press("Fighters only")
    expect(fleet(player)).to_have_count(3)
    player.press("Full contact")
    player.button("Compare all").first.click()
    player.page.get_by_role("dialog").get_by_role("button", name="Stinger-1").click()
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert begin(player, "Play three bots")["fighters_only"]
    expect(player.prompt).to_contain_text("Place your ship")
    expect(player.ship.last.locator(".ship-art")).to_have_attribute("data-hull", "stinger-1")

    player.order("Quick start")
    expect(player.prompt).to_contain_text("A small craft has no energy to share out")
    expect(player.page.get_by_role("slider", name="Speed")).to_have_value("12")
    expect(player.page.get_by_role("group", name="Energy form")).to_have_count(0)
    player.order("Start turn 1")
    expect(player.page.get_by_role("region", name="Your ship")).to_contain_text(re.compile("Speed12.*Hull8"))
    start = player.ship.first.get_attribute("data-hex")
    player.order("Ahead")
    expect(player.ship.first).not_to_have_attribute("data-hex", start)


def test_a_ship_file_is_checked_by_line_and_then_flown(player):
    page = player.page
    with page.expect_download() as saved:
        player.press("Starting file")
    text = re.sub(r'(?m)^name = ".*"', 'name = "<b>Sleet</b>"', Path(saved.value.path()).read_text(), count=1)

    def load(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.get_by_label("Your ship file").set_input_files(file)

    line = next(number for number, each in enumerate(text.splitlines(), 1) if each.startswith("crew"))
    load(re.sub(r"(?m)^crew = .*", 'crew = "many"', text))
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"mine.toml was not used.*[Ll]ine {line}"))
    expect(fleet(player)).to_have_count(18)

    load(text)
    expect(fleet(player).last).to_have_accessible_name("<b>Sleet</b>")
    expect(fleet(player).last).to_have_attribute("aria-pressed", "true")
    for way, label in (("Two ships", "Ship 1"), ("Full contact", "Ship of seat 1")):
        player.press(way)
        expect(page.get_by_label(label).locator("option:checked")).to_have_text("<b>Sleet</b>")
    player.press("Solitaire")
    with page.expect_response("**/previews/energy?*") as preview:
        assert begin(player, "Quick start")["ship_files"] == [text]
    assert preview.value.ok
    expect(page.locator("main")).to_contain_text("<b>Sleet</b>")


def test_eight_seats_are_all_in_sight_with_the_button_that_starts_them(player):
    player.press("Full contact")
    for _ in range(4):
        player.press("Add a seat")
    for control in (player.button("Take to the ice"), player.page.get_by_label("Ship of seat 8")):
        expect(control).to_be_in_viewport(ratio=1)
