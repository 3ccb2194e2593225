"""Pursuit on the page: its set-up, the move chart, the card count, and questions that need not be asked."""

import re

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.player import PHONE

AGAINST_A_BOT = {"bots": {"Blue": "greedy"}}
SALVOS = "Blue 6in-2 6in-2 6in-2 6in-2 6in-2 6in-2"


@pytest.fixture
def captain(visit):
    return visit(role=Captain)


def test_the_page_leads_with_pursuit_and_offers_classic(captain):
    page = captain.page
    for edition, cards in ((None, 5), ("Classic", 6)):
        page.goto(captain.url)
        captain.press("New battle")
        if edition:
            page.get_by_role("combobox", name="Edition").select_option(label=edition)
            expect(page.get_by_text("Named battles are for two seats, in Pursuit")).to_be_visible()
        captain.press("Play the admiral")
        expect(captain.cards).to_have_count(cards)


def test_a_named_battle_is_fought_from_either_side_with_its_handicap(captain):
    page = captain.page
    page.goto(f"{captain.url}/#/new/squadrons")
    page.get_by_role("combobox", name="Battle").select_option("river-plate")
    expect(page.get_by_label("Navy of seat 1")).to_have_value("Germany")
    page.get_by_label("Navy of seat 1").select_option("UK")
    expect(page.get_by_label("Navy of seat 2")).to_have_value("Germany")
    captain.press("Play the admiral")
    expect(page.get_by_role("region", name="The battle")).to_contain_text(
        re.compile(r"Admiral Graf Spee.*starts with [\d.]+ point")
    )
    expect(page.locator(".squadron").last).to_contain_text("Exeter")


def test_choosing_a_move_charts_its_ranges_and_a_torpedo_cannot_reach_long_range(captain):
    captain.deal(edition="pursuit", hands=["Red 14in-3 torpedo-2 fire evade evade", SALVOS], **AGAINST_A_BOT)
    chart = captain.page.get_by_role("region", name="Where each move leads")
    captain.press("Move…")
    expect(chart.get_by_role("table").first.get_by_role("row")).to_have_text(
        [
            "Turn towardRangeYour hand",
            "Unansweredclose10 hits",
            "Blue turns towardclose10 hits",
            "Blue turns awaymedium5 hits",
        ]
    )
    expect(chart.get_by_role("table").last).to_contain_text("Unansweredlong1 hit + 1 plunge")
    captain.press("Cancel")
    expect(chart).to_have_count(0)
    captain.press("Move…")
    captain.press("Turn away")
    expect(captain.card("Torpedo")).to_contain_text("Out of range")


def test_the_discards_and_unseen_cards_are_one_tap_away(captain):
    captain.deal(edition="pursuit", hands=["Red 14in-3 14in-3 6in-2 fire evade", SALVOS], **AGAINST_A_BOT)
    captain.card("14-inch").click()
    captain.order("Oak: 3 hits")
    captain.press("Cards")
    row = captain.page.get_by_role("dialog").get_by_role("row", name="14-inch salvo, 3 hits")
    expect(row.get_by_role("cell")).to_have_text(["1", "4"])


def test_against_a_bot_alone_a_question_with_one_answer_is_not_asked(captain):
    captain.deal(hands=["Red 6in-2 6in-2 6in-2 6in-2 6in-2 6in-2", SALVOS], **AGAINST_A_BOT)
    captain.press("Pass")
    expect(captain.log).to_contain_text(re.compile("Turn 3: Red.*takes 2 hits.*takes 2 hits"))
    expect(captain.prompt).to_contain_text("Red: your turn")


def test_a_phone_keeps_the_sea_in_sight_in_a_replay(visit):
    captain = visit(PHONE, role=Captain)
    captain.deal(edition="pursuit", **AGAINST_A_BOT)
    captain.fight()
    captain.page.get_by_label("Replay position").fill("3")
    expect(captain.result).to_be_hidden()
    own, dock = (captain.box(captain.page.locator(part).last) for part in (".warship", ".dock"))
    assert own["y"] + own["height"] <= dock["y"]
