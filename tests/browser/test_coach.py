import re
import sys

import httpx2
import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.player import CALM
from support.serving import PATIENCE, Server
from support.sitting import Seat, idle

SPARE_TIME = 120_000
"""Milliseconds. The coach thinks at a low priority, so other tests can keep it waiting."""


def finish(player):
    """Red idles to the end, behind the scenes, and leaves to the open page what it answers by itself."""
    table = f"{player.url}/api/tables/{player.table['id']}"
    with httpx2.Client(timeout=PATIENCE, trust_env=False) as client:
        red = Seat(client, table, player.table["seats"]["Red"])
        while not (view := red.get().json())["over"]:
            page_answers = view["game"] == "squadrons" and len(view["legal"]) == 1
            if view["question"] and not page_answers:
                red.order(idle(view))


def take_the_first_hint(player, warned=True):
    hint = player.page.get_by_role("region", name="Hint")
    player.key("h")
    if warned:
        expect(hint).to_contain_text("A hint marks this game")
        expect(player.page.locator(".hinted")).to_have_count(0)
        player.press("Show the hint")
    expect(hint.locator(".expected")).to_be_visible(timeout=SPARE_TIME)
    expect(player.page.locator(".hinted")).to_be_visible()
    return hint


def open_the_worst_decision(player):
    player.press("Review my game")
    review = player.page.get_by_role("region", name="Review")
    expect(review.get_by_role("img")).to_be_visible(timeout=SPARE_TIME)
    review.get_by_role("listitem").first.get_by_role("button", name="Show me").click()


def test_a_rival_coach_that_fails_is_told_of_and_the_game_goes_on(visit, tmp_path):
    with_no_coach = (
        "import sys; from wardroom.server.coach import thinker; thinker.WORKER = (sys.executable, '-c', '')\n"
        "from wardroom.cli.main import app; app()"
    )
    with Server(
        sys.executable, "-c", with_no_coach, "serve", "--port", "0", "--data", str(tmp_path)
    ) as server:
        player = visit(url=server.url)
        player.sit(ships=["Red orion 0113 B", "Blue gorn 4218 E"], storms=False, bots={"Blue": "coach"})
        note = player.page.get_by_role("alert").filter(has_text="The coach could not start.")
        expect(note).to_contain_text("its ship gives no order")
        player.order("Start turn 1")
        expect(player.log).to_contain_text("pays for")
        expect(note).to_be_visible()
        player.page.close()  # or it would log the loss of its server


@pytest.mark.usefixtures("compiled")
def test_a_skater_takes_hints_watches_the_coach_and_plays_on_from_a_mistake(player):
    page = player.page
    player.sit(**CALM, turns=2, seed=1)
    player.settle()
    expect(player.orders).to_be_visible()
    hint = take_the_first_hint(player)
    expect(page.locator(".route.advised")).to_be_attached()
    player.order("Play it")
    expect(player.log).to_contain_text("pays for")
    expect(hint).to_have_count(0)
    page.get_by_role("button", name="Hint: hinted game").click()
    expect(hint).to_contain_text("Expected score", timeout=SPARE_TIME)
    player.order("Play it")
    expect(player.button("Start turn 2")).to_be_visible()
    player.give("Red", "energy speed 0")
    finish(player)

    expect(page.get_by_text("You had hints")).to_be_visible()
    player.press("Watch the coach")
    watched = page.get_by_role("region", name="The coach's game")
    expect(watched).to_contain_text("The coach plays Red", timeout=SPARE_TIME)
    expect(page.locator(".thinking")).to_have_count(0, timeout=SPARE_TIME)
    expect(page.get_by_text("You had hints")).to_have_count(0)
    player.press("Back to my result")
    open_the_worst_decision(player)
    expect(player.prompt).to_contain_text(re.compile("Start of turn 2.*You missed"))
    expect(page.get_by_role("region", name="Your line")).to_contain_text("pays for speed 0")
    expect(page.locator(".route.advised")).to_be_attached()
    player.press("Play on from here")
    expect(player.button("Start turn 2")).to_be_visible()
    assert player.table["id"] not in page.url
    page.goto(player.url)
    expect(page.locator(f'a[href$="{player.table["id"]}"]')).to_contain_text("hinted")


def test_a_captain_takes_a_hint_and_plays_on_from_a_mistake(visit):
    captain = visit(role=Captain)
    captain.deal(bots={"Blue": "greedy"})
    captain.await_move()
    hint = take_the_first_hint(captain, warned=False)  # a game with bots never counts for records
    expect(hint).to_contain_text(re.compile(r"Chance to win: \d+%"))
    expect(captain.page.locator(".playing-card.advised").first).to_be_visible()
    captain.press("Play it")
    expect(hint).to_have_count(0)
    finish(captain)

    expect(captain.result).to_contain_text("Red had hints.")
    open_the_worst_decision(captain)
    expect(captain.prompt).to_contain_text(re.compile("Better: .* You chose: "))
    hand = captain.cards.locator(".title").all_inner_texts()
    captain.press("Play on from here")
    expect(captain.orders).to_be_visible()
    expect(captain.cards.locator(".title")).to_have_text(hand, ignore_case=True)
