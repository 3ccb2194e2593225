"""Two browsers at the end of a game, and a browser that has lost what it stored."""

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.club import Club, accept, call, enrol, give_name, link_for, players, seat_both
from browser.contender import Contender
from browser.player import PHONE

DUEL = {"game": "squadrons", "players": 2}
RINK = {"game": "olympics", "ships": ["orion", "gorn"], "storms": False}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    running = Club(tmp_path_factory.mktemp("club"))
    yield running
    running.server.kill()


def sit_down(visit, club, role, **settings):
    """Ann at a desk and Bob on a phone, both at a new table."""
    ann, bob = visit(url=club.url, role=role), visit(PHONE, club.url, role=role)
    enrol(ann, "Ann")
    enrol(bob, "Bob")
    table = seat_both(ann, bob, **settings)
    for player in ann, bob:
        player.page.goto(f"{club.url}/#/table/{table}")
    return ann, bob, table


def move(player, table):
    view = call(player, f"tables/{table}")
    call(
        player, f"tables/{table}/orders", {"decision": view["decision"], "order": view["question"]["default"]}
    )


def move_once_each(table, *both):
    while "called_off" in (view := call(both[0], f"tables/{table}"))["on_leaving"].values():
        move(both[view["seats"].index(view["waiting"][0])], table)


def finished(player):
    player.press("Wardroom home")
    return player.page.get_by_role("region", name="Finished")


@pytest.mark.parametrize(("role", "settings"), [(Captain, DUEL), (Contender, RINK)])
def test_the_last_to_stay_is_told_that_they_win_and_does(visit, club, role, settings):
    ann, bob, table = sit_down(visit, club, role, **settings, online={"absent": "bot"})
    move_once_each(table, ann, bob)
    expect(ann.button("Not now")).to_be_visible()
    bob.press("Not now")
    for name in "This game", "Leave…", "Leave the game":
        ann.press(name)
    expect(players(ann)).to_contain_text("A bot has taken over your seat")
    expect(players(bob)).to_contain_text("a bot plays")
    bob.press("This game")
    bob.press("Leave…")
    expect(bob.page.get_by_role("dialog")).to_contain_text("the game ends here and you win")
    bob.press("Leave the game")
    for player in ann, bob:
        expect(player.page.get_by_role("heading", name="Bob (Blue) wins")).to_be_visible()
        expect(player.page.get_by_text("Ann (Red) left, and a bot played on.")).to_be_visible()
    expect(finished(ann)).to_contain_text("Lost, ")
    expect(finished(bob)).to_contain_text("Won, ")


def test_a_rival_who_leaves_does_not_clear_the_route_being_plotted(visit, club):
    placed = RINK | {"ships": ["orion 0113 B", "gorn 4213 F"], "puck": "2225", "setup": "free"}
    ann, bob, table = sit_down(visit, club, Contender, **placed, online={"absent": "bot"})
    move(bob, table)
    ann.set_speed(12)
    while not call(ann, f"tables/{table}")["question"]:
        move(bob, table)
    ann.plot("0511")
    call(bob, f"tables/{table}/leave", {})
    expect(ann.log).to_contain_text("and a bot takes over")
    expect(ann.orders).to_contain_text("to 0511")


def test_a_game_is_called_off_and_its_rematch_declined_withdrawn_and_then_played(visit, club):
    ann, bob, _ = sit_down(visit, club, Captain, **DUEL, online={"clock": {"seconds": 600}})
    expect(ann.cards).to_have_count(6)
    expect(ann.button("Private link")).to_have_count(0)  # a live game is soon over
    for name in "This game", "Call off…", "Call it off":
        bob.press(name)
    expect(ann.result).to_contain_text("Bob (Blue) left. Not everyone had moved")

    ann.press("Offer a rematch")
    expect(bob.result).to_contain_text("Ann offers a rematch.")
    bob.press("Decline")
    expect(ann.page.get_by_role("alert")).to_have_text("Bob declined the rematch.")
    ann.press("Back to the result")

    for name in "Offer a rematch", "Cancel the table…", "Cancel it":
        bob.press(name)
    expect(ann.result).to_contain_text("Bob withdrew the offer of a rematch.")
    bob.press("Back to the result")

    ann.press("Offer a rematch")
    bob.press("Join the rematch")
    for player in ann, bob:
        expect(player.cards).to_have_count(6)
    expect(finished(ann)).to_contain_text("Called off")


def test_the_asker_is_told_that_a_take_back_was_refused(visit, club):
    ann, bob, table = sit_down(visit, club, Captain, **DUEL)
    move(ann, table)
    expect(ann.prompt).to_contain_text("Bob (Blue)'s turn")
    ann.press("Ask to take back")
    bob.press("Refuse")
    expect(players(ann)).to_contain_text("Bob refused your take-back.")


def test_a_browser_whose_storage_is_cleared_keeps_its_player(visit, club):
    ann = visit(url=club.url)
    with ann.page.expect_response(lambda answer: "set-cookie" in answer.all_headers()):
        enrol(ann, "Ann")
    assert ann.page.evaluate("document.cookie") == ""
    ann.page.evaluate("localStorage.clear()")
    ann.page.reload()
    expect(ann.button("private link").first).to_contain_text("Ann")


@pytest.mark.parametrize("route", ["me/tokens", "me/cookie", "me/tokens/end-others"])
def test_no_lost_answer_to_replacing_the_link_locks_a_player_out(visit, club, route):
    def lose_the_answer(request):
        request.fetch()
        request.abort()

    ann = visit(url=club.url, expected="net::ERR_")
    enrol(ann, "Ann")
    ann.page.route(f"**/api/{route}", lose_the_answer, times=1)
    ann.press("Replace the link…")
    ann.press("Replace it")
    expect(ann.page.get_by_text("replace it again")).to_be_visible()
    for forget in "", "localStorage.clear()":
        ann.page.evaluate(f"() => {{ {forget} }}")
        ann.page.reload()
        expect(ann.button("private link").first).to_contain_text("Ann")


def test_links_warn_before_they_drop_games_and_say_why_they_give_no_seat(visit, club):
    ann, bob, nameless = visit(url=club.url), visit(url=club.url), visit(PHONE, club.url)
    enrol(ann, "Ann")
    ann.page.goto(f"{club.url}/#/new/squadrons/friend")
    ann.press("Open the table")
    invitation = link_for(ann, "Blue")
    ann.press("Private link")
    private = ann.page.get_by_role("textbox", name="Your private link").input_value()
    accept(bob, invitation, "Bob")

    nameless.page.goto(invitation)
    expect(players(nameless)).to_contain_text("Your invitation has been used or replaced.")
    call(nameless, "tables", {"game": "olympics", "ships": ["orion"]})
    nameless.page.goto(private)
    expect(nameless.page.get_by_text("This browser has 1 game of its own")).to_be_visible()
    nameless.press("No")

    nameless.page.goto(f"{club.url}/#/daily")
    nameless.press("Start my try")
    give_name(nameless, "Cy")
    expect(nameless.prompt).to_be_visible()
