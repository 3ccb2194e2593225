from pathlib import Path

from playwright.sync_api import expect

RECORD = Path(__file__).parents[1] / "fixtures" / "records" / "format-1-finished.game"


def test_an_entered_record_stands_beside_1998_and_opens_its_replay(visit):
    player = visit(expected="409")
    page = player.page
    page.goto(player.url)
    page.get_by_role("main").get_by_role("link", name="Hall of records").click()
    scores = page.get_by_role("region", name="Scores")
    expect(scores).to_contain_text("The record of 1998")
    page.get_by_label("Record to enter").set_input_files(RECORD)
    expect(scores).to_contain_text("nobody vouches for its dice")
    page.get_by_label("Record to enter").set_input_files(RECORD)
    expect(page.get_by_role("alert")).to_contain_text("in the hall already")
    page.get_by_role("button", name="Hockey").click()
    expect(scores.get_by_role("heading")).to_have_text("Hockey · rules version 1")
    scores.locator("summary").click()
    expect(scores.get_by_role("row", name="Hockey").get_by_label("Zoë, on turn 1")).to_be_visible()
    scores.get_by_role("link", name="Replay").click()
    expect(player.prompt).to_contain_text("Final score")


def test_filters_choose_the_list_and_keep_the_focus(player):
    page = player.page
    page.goto(f"{player.url}/#/hall/olympics/contact")
    filters = page.get_by_role("group", name="Filters")
    source = filters.get_by_label("From")
    source.focus()
    source.select_option(label="Uploaded")
    expect(page).to_have_url(f"{player.url}/#/hall/olympics/uploaded-contact")
    expect(source).to_be_focused()
    filters.get_by_label("Show").select_option(label="Ratings")
    filters.get_by_label("Of").select_option(label="Bots")
    expect(page.get_by_role("region", name="Ratings")).to_contain_text("No bot is rated yet")
    page.get_by_role("link", name="Your page").click()
    expect(page.get_by_role("region", name="Medals")).to_contain_text("won at meets")
