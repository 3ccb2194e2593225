import re

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.player import PHONE
from browser.test_coach import SPARE_TIME, finish, open_the_worst_decision
from browser.test_planner import GO, SCORE, do
from browser.test_review import ONE_SHOT
from wardroom.lessons.puzzles import ideas

# The hexes picked, the fields filled and the buttons pressed.
ON_THE_RINK = {
    "slip-1": "3123",
    "shot-1": f"2204, Turn right, Ahead, Ahead, {SCORE}",
    "rebound-1": f"3405, Ahead, Ahead, Turn left, Ahead, Ahead, {SCORE}",
    "snow-2": "1623",
    "het-1": "1008, Spin to face down (D), 0614",
    "speed-change-1": "Speed 30, Add a change of speed, New speed 15, From impulse 25, Start turn 1, "
    "3006, Turn right, 3024, Turn left, Ahead, Ahead, Turn right, Ahead, Ahead, Turn left",
}


def open_puzzle(player, name):
    player.page.goto(f"{player.url}/#/puzzle/{name}")
    expect(player.page.get_by_role("region", name="Puzzle")).to_be_visible()
    player.settle()


@pytest.mark.parametrize("name", ON_THE_RINK)
def test_a_puzzle_of_each_idea_is_solved_with_the_planner(player, name):
    open_puzzle(player, name)
    expect(player.page.get_by_role("button", name=re.compile("^Earn "))).to_have_count(0)
    for action in ON_THE_RINK[name].split(", "):
        if action.startswith("Start"):
            player.order(action)
        else:
            do(player, action)
    player.order("Go, then coast" if SCORE in ON_THE_RINK[name] else GO)
    if "Into the wall?" in player.prompt.inner_text():
        player.order("anyway")
    expect(player.prompt).to_contain_text("Well done!")


def test_a_puzzle_of_each_idea_is_solved_with_the_cards(visit):
    captain = visit(role=Captain)
    for name in ("move-1", "counter-move-1"):
        open_puzzle(captain, name)
        captain.press("Move…")
        captain.press("Turn toward")
        expect(captain.range).to_contain_text("Close", ignore_case=True)
        expect(captain.prompt).to_contain_text("your turn")
        captain.activate(captain.attacks.first)
        captain.activate(captain.targets.filter(has_text="Sinks"))
        expect(captain.prompt).to_contain_text("Well done!")
    open_puzzle(captain, "break-off-1")
    captain.press("Break off")
    expect(captain.prompt).to_contain_text("Well done!")
    expect(captain.button("New battle")).to_have_count(0)
    captain.press("Next puzzle")
    expect(captain.page.get_by_role("region", name="Puzzle")).to_contain_text("2 of 3")


def test_a_missed_idea_is_suggested_in_another_browser_until_it_is_solved(visit, unused_server):
    player = visit(url=unused_server.url)
    page = player.page
    page.clock.install()
    page.goto(player.url)
    player.press("Puzzles")
    player.press("Pirouette")
    player.press("Hint")
    expect(page.get_by_role("region", name="Puzzle")).to_contain_text("too few moves")
    player.press("Turn left")
    expect(player.prompt).to_contain_text("A puzzle is solved without luck")

    phone = visit(PHONE, url=unused_server.url)
    phone.page.goto(phone.url)
    expect(phone.page.get_by_role("region", name="What next")).to_contain_text("A puzzle on snow")
    expect(phone.button("Solve: Stay in the snow")).to_be_visible()

    player.press("Show me")
    expect(player.prompt).to_contain_text("Ahead 4, turn left")
    page.clock.fast_forward(2500)  # the time to read it
    expect(player.prompt).to_contain_text("That is how")
    player.press("Try it yourself")
    expect(player.button("Hint")).to_be_visible()
    player.settle()
    player.plot("1221")
    for step in ("Ahead", "Turn left", "Ahead", "Ahead", "Turn left", "Ahead", "Ahead", "Turn left"):
        player.order(step)
    player.order(GO)
    expect(player.prompt).to_contain_text("Well done!")
    phone.page.goto(f"{phone.url}/#/puzzles/snow")
    expect(phone.button("Done: Pirouette")).to_be_in_viewport()
    phone.press("Wardroom home")
    expect(phone.button("Start the first lesson")).to_be_visible()


def test_lessons_that_only_the_browser_remembers_move_to_the_server(visit, unused_server):
    old, other = (visit(url=unused_server.url) for _ in range(2))
    old.page.add_init_script("""localStorage["wardroom.lessons"] ??= '[["moving",true]]'""")
    for player in (old, other):
        player.page.goto(player.url)
        expect(player.button("Next: Footing")).to_be_visible()


WAYS_TO_SCORE = {"shot": "a shot", "rebound": "off the wall", "het": "high-energy turn"}


@pytest.mark.usefixtures("compiled")
def test_the_idea_that_a_review_finds_missed_is_suggested_on_the_home_page(visit, unused_server):
    """The ship faces the wall, far from both nets, so it cannot just carry the puck in."""
    player = visit(url=unused_server.url)
    page = player.page
    player.sit([("Red", "energy speed 0")], **ONE_SHOT | {"ships": ["orion 0130 E"], "puck": "0229"})
    finish(player)
    with page.expect_response("**/me/progress", timeout=SPARE_TIME) as noted:
        open_the_worst_decision(player)
    idea = noted.value.json()["missed"]
    expect(player.prompt).to_contain_text("You missed hockey, which the coach's line wins")
    expect(player.prompt).to_contain_text(WAYS_TO_SCORE[idea])
    page.goto(player.url)
    what_next = page.get_by_role("region", name="What next")
    expect(what_next).to_contain_text(f"A puzzle on {ideas()[idea].title.lower()}")
    expect(what_next).to_contain_text("This is the idea that you last missed")
