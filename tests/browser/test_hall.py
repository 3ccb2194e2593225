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
