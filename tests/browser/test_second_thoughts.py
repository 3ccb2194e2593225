"""What each of two people is told when one leaves, or changes their mind about a rematch."""

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.club import Club, call, enrol, players, seat_both
from browser.player import PHONE


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    running = Club(tmp_path_factory.mktemp("club"))
    yield running
    running.server.kill()


@pytest.fixture
def duel(visit, club):
    ann, bob = visit(url=club.url, role=Captain), visit(PHONE, club.url, role=Captain)
    enrol(ann, "Ann")
    enrol(bob, "Bob")
    table = seat_both(ann, bob, game="squadrons", players=2, online={"absent": "bot"})
    for player in ann, bob:
        player.page.goto(f"{club.url}/#/table/{table}")
    return ann, bob, table


def test_a_new_offer_reaches_the_player_whose_rematch_was_declined(duel):
    ann, bob, _ = duel
    for name in "This game", "Call off…", "Call it off":
        bob.press(name)
    ann.press("Offer a rematch")
    expect(ann.page.get_by_role("heading", name="Waiting for 1 player")).to_be_visible()
    expect(ann.page.get_by_text("Links from here")).to_have_count(0)
    bob.press("Decline")
    expect(ann.page.get_by_role("alert")).to_have_text("Bob declined the rematch.")
    bob.press("Offer a rematch")
    expect(ann.page.get_by_role("alert")).to_have_text("Bob offers a rematch.")
    expect(ann.page.get_by_text("declined")).to_have_count(0)
    ann.press("Join the rematch")
    for player in ann, bob:
        expect(player.cards).to_have_count(6)


def test_who_stays_is_told_that_they_win_and_who_left_is_not_their_own_rival(duel):
    ann, bob, table = duel
    while "called_off" in (view := call(ann, f"tables/{table}"))["on_leaving"].values():
        mover = ann if view["waiting"] == ["Red"] else bob
        view = call(mover, f"tables/{table}")
        order = {"decision": view["decision"], "order": view["question"]["default"]}
        call(mover, f"tables/{table}/orders", order)
    for name in "This game", "Leave…", "Leave the game":
        ann.press(name)
    expect(players(bob)).to_contain_text("Everyone else has gone. You win")
    ann.press("Wardroom home")
    listed = ann.page.get_by_role("region", name="In progress")
    expect(listed).to_contain_text("with Bob · a bot plays your seat")
