"""The review: stepping through the coach's line, and trying a costly decision again until it is found."""

import re

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.test_coach import SPARE_TIME, finish, open_the_worst_decision

ONE_SHOT = {
    "ships": ["orion 0910 B"],
    "puck": "0908",
    "setup": "free",
    "storms": False,
    "events": ["hockey"],
    "turns": 1,
    "seed": 1,
}


def give_at_the_retry(player, *orders):
    """From behind the scenes, with the page's own token."""
    table = f"{player.url}/api/tables/{player.page.url.rsplit('/', 1)[1]}"
    token = player.page.request.post(f"{player.url}/api/players").json()["token"]
    headers = {"Authorization": f"Bearer {token}"}
    for order in orders:
        decision = player.page.request.get(table, headers=headers).json()["decision"]
        body = {"order": order, "decision": decision}
        answer = player.page.request.post(f"{table}/orders", data=body, headers=headers)
        assert answer.ok, answer.text()


@pytest.mark.usefixtures("compiled")
def test_a_skater_steps_through_the_coachs_goal_and_tries_until_it_is_found(player):
    page = player.page
    player.sit([("Red", "energy speed 0")], **ONE_SHOT)
    finish(player)
    open_the_worst_decision(player)
    expect(player.prompt).to_contain_text("You missed hockey")
    coach, own = (page.get_by_role("region", name=name) for name in ("The coach's line", "Your line"))
    expect(coach).to_contain_text(re.compile("1 point.*pays for speed [1-9].*Hockey point"))
    expect(own).to_contain_text(re.compile("0 points.*pays for speed 0"))
    expect(page.locator('.line-mark.advised[data-kind="point"]')).to_have_count(1)
    expect(player.ship).to_have_attribute("data-hex", "0910")
    coach.get_by_role("button", name="Hockey point").click()
    expect(player.log).to_contain_text("earns the Hockey point")
    expect(player.ship).not_to_have_attribute("data-hex", "0910")
    expect(page.locator(".other-line .ghost")).to_have_count(1)
    player.press("Your line")
    expect(player.ship).to_have_attribute("data-hex", "0910")
    expect(player.log).not_to_contain_text("Hockey point")

    player.press("Try it again")
    expect(page.get_by_role("list", name="Goal")).to_have_text("Earn 1 more point by the end of turn 1")
    give_at_the_retry(player, "energy speed 0", "route coast")
    expect(player.prompt).to_contain_text(re.compile("Not yet.*You earned 0 points"))
    player.press("Try again")
    expect(player.button("Start turn 1")).to_be_visible()
    give_at_the_retry(player, "energy speed 8, tractor 15", "route tractor puck, coast")
    expect(player.prompt).to_contain_text("Found it!")

    player.press("Back to the review")
    review = page.get_by_role("region", name="Review")
    expect(review.get_by_role("listitem").first).to_contain_text("Found")
    expect(review).not_to_contain_text("Error of the estimate")
    player.press("Back to my result")
    page.locator(".highlights .mistake").first.click()
    expect(page.get_by_label("Replay position")).to_have_attribute(
        "aria-valuetext", re.compile("missed hockey")
    )


def test_a_captain_tries_an_order_again_until_the_admiral_is_content(visit):
    captain = visit(role=Captain)
    captain.deal(bots={"Blue": "greedy"})
    finish(captain)
    open_the_worst_decision(captain)
    captain.press("Try it again")
    expect(captain.page.get_by_role("list", name="Goal")).to_have_text("Find a better order")
    give_at_the_retry(captain, "pass")
    expect(captain.prompt).to_contain_text(
        re.compile(r"Not yet.*by \d+% in the chance to win"), timeout=SPARE_TIME
    )
    captain.press("Try again")
    expect(captain.page.get_by_role("list", name="Goal")).to_be_visible()
    captain.press("Hint")
    captain.press("Play it")
    expect(captain.prompt).to_contain_text("Found it!", timeout=SPARE_TIME)
