"""How a game among rivals ends: the podium, the medals, the last scoreboard, and the log and slider of its replay."""

import re

from playwright.sync_api import expect

from browser.contender import Contender

# Green takes the dash in turns 1 and 2, and Red in turn 3. Blue fires once.
RECORD = """game: olympics
rules: 2
seed: 1
ship: Red federation 1026 A
ship: Green federation 2022 A
ship: Blue federation 1028 A
puck: 4001
setup: free
storms: off
turns: 3
events: none
event: dash most hexes-moved 2

1.00 Red energy speed 0
1.00 Green energy speed 6
1.00 Blue energy speed 0
1.06 Green ahead
1.11 Green slip right
1.22 Green slip left
2.00 Green energy speed 4
2.05 Blue fire phaser-1 1 at Red
3.00 Red energy speed 4
3.00 Green energy speed 0
3.32
"""


def open_the_record(player, text=RECORD):
    player.page.goto(player.url)
    file = {"name": "final.game", "mimeType": "text/plain", "buffer": text.encode()}
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.result).to_be_visible()


def test_a_game_ends_on_a_podium_and_its_replay_leads_with_points_and_combat(visit):
    player = visit(role=Contender)
    page = player.page
    open_the_record(player)
    podium = page.get_by_role("img", name="All-around: gold for Green; silver for Red")
    expect(podium).to_be_visible()
    expect(player.scores).to_contain_text("Green won 2 of 3")
    expect(player.scores).not_to_contain_text("Won by")
    rows = player.result.locator("tbody tr")
    expect(rows.nth(0).get_by_role("img", name="gold medal")).to_have_count(2)
    expect(rows.nth(1).get_by_role("img", name="silver medal")).to_have_count(2)
    expect(rows.nth(2).get_by_role("img")).to_have_count(0)

    expect(player.log.locator(".combat")).to_contain_text("Blue fires")
    slip = player.log.get_by_text("Green sideslips right")
    expect(slip).to_be_hidden()
    player.log.locator("details", has=page.get_by_text("Green sideslips right")).locator("summary").click()
    expect(slip).to_be_visible()

    slider = page.get_by_label("Replay position")
    expect(page.locator(".highlights .point")).to_have_count(3)
    page.locator(".highlights .combat").click()
    expect(slider).to_have_attribute("aria-valuetext", re.compile("Turn 2, impulse 5. Blue fires"))
    expect(podium).to_have_count(0)
    player.key("p")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("Turn 1, impulse 32. Green earns"))
