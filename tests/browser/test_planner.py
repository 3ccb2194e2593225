"""One plan for the turn: speed, route and puck."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wardroom
from browser.contender import FACE_OFF, Contender
from browser.means import Presser, Toucher
from browser.player import CALM, PHONE

BEST_GAME = Path(__file__).parents[2] / "examples" / "games" / "all-around.game"
GO = re.compile("^Go( Enter)?$")
GRAB, DROP, SCORE = "Grab the puck", "Drop the puck", "Shoot to score"
# For each turn: what is entered beside the rink, and then the hexes picked and the buttons pressed.
BEST_TURNS = [
    (
        ["Speed 26", "Add a change of speed", "New speed 31", "From impulse 11"],
        f"0219, {GRAB}, 0715, 1016, 1215, Ahead, Turn left, 1111, {SCORE}, 0910, {GRAB}, 0808, 0609",
    ),
    (
        ["Repeat", "Tractor beam 15"],
        f"0115, 0520, 0619, 0720, {DROP}, Slip right, {GRAB}, 0923, Turn left, 1221",
    ),
    ([], f"{GRAB}, 2522, Slip left, 2722, Slip left, 3719"),
    (
        ["High-energy turns 1", "Tractor beam 7"],
        f"3818, Spin to face down-left, 3321, {DROP}, 3121, {GRAB}, Ahead, {SCORE}, 2920, Turn left, 1421",
    ),
    (["High-energy turns 1"], "1321, Spin to face down-right, 2921, 3719"),
]


def do(player, action):
    if action.isdigit():
        player.plot(action)
    elif entry := re.fullmatch(r"(.+) (\d+)", action):
        player.enter(entry[1], int(entry[2]))
    else:
        if action.startswith("Spin"):
            player.unfold("High-energy turn")
        player.order(action)


def test_the_coachs_best_game_takes_no_more_than_100_clicks(player):
    """Every press of the mouse counts, as the page itself saw them, and so does each field that is filled."""
    page = player.page
    page.add_init_script("window.presses = 0; addEventListener('pointerdown', () => presses++, true)")
    player.sit(ships=["Red orion"], seed=5)
    expect(player.prompt).to_contain_text("Place your ship")
    for label in ("0119", "0521", "0320"):
        player.pick(label)
    player.order("Start the game")
    for turn, (energy, route) in enumerate(BEST_TURNS, 1):
        for action in energy:
            do(player, action)
        player.order(f"Start turn {turn}")
        for action in route.split(", "):
            do(player, action)
        player.order(GO)

    best = wardroom.load(BEST_GAME.read_text()).scores["Red"]
    expect(player.prompt).to_contain_text(re.compile(f"Final score.*{best}"))
    fields = sum(action[-1].isdigit() for energy, _ in BEST_TURNS for action in energy)
    assert player.clicks == page.evaluate("presses") + fields
    print(f"{player.clicks} clicks")
    assert player.clicks <= 100


def test_the_speed_shows_its_reach_and_a_route_plotted_with_it_outlasts_the_start(player):
    player.sit(**CALM)
    times, slider = player.page.locator(".gate-time"), player.page.get_by_role("slider", name="Speed")
    expect(player.button("Earn Slalom")).to_have_accessible_description(re.compile("reach: 3 of its 4 gates"))
    slider.fill("4")
    expect(times).to_have_count(0)
    expect(player.button("Earn Hockey")).to_have_accessible_description(re.compile("reach: 0 of its 2 nets"))
    slider.fill("16")
    expect(player.button("Earn Hockey")).to_have_accessible_description(re.compile("reach: 1 of its 2 nets"))
    player.pick("0909")
    expect(player.stops).to_have_text(["0909"])
    player.order("Start turn 1")
    player.order(GO)
    expect(player.ship).to_have_attribute("data-hex", "0909")


def test_the_slider_and_standing_orders_leave_what_was_entered(visit):
    player = visit(role=Contender)
    player.sit(**FACE_OFF, seed=1)
    player.lift_curtain("Red")
    player.enter("Arm Photon", 2)
    player.enter("Photon torpedo load", "Overload")
    player.page.get_by_role("slider", name="Speed").fill("5")
    player.give_standing_orders("wake rival 2")
    expect(player.energy_field("Speed")).to_have_value("5")
    expect(player.orders).to_contain_text("Overload: 2 photons")
    player.order("Start turn 1")
    player.lift_curtain("Blue")
    expect(player.energy_field("Speed")).not_to_have_value("5")


def test_a_shot_in_mid_route_is_drawn_with_its_goal_and_scores_then(player):
    player.start()
    player.order(GRAB)
    player.plot("0710", "1715")
    player.pick("0610")
    player.order(SCORE)
    expect(player.stops).to_have_text(["0610", re.compile("^Shot"), "0710", "1715"])
    goal = player.page.locator(".puck-path text")
    player.point("2020")
    expect(goal).to_have_text(re.compile(r"Goal: impulse \d+"))
    impulse = int(goal.text_content().split()[-1])
    player.order(GO)
    expect(player.log.get_by_role("listitem").filter(has_text="Hockey point")).to_contain_text(
        f"1.{impulse:02}"
    )
    expect(player.ship).to_have_attribute("data-hex", "1715")


def test_the_route_shows_where_a_shot_would_score(player):
    player.start()
    player.order(GRAB)
    player.plot("0710", "1715")
    dots = player.page.locator(".shot-chance")
    expect(dots.first).to_be_attached()
    player.order("A shot scores from impulse")
    player.order(SCORE)
    expect(player.orders).to_contain_text("+1 Hockey")
    expect(dots).to_have_count(0)


def test_a_reload_keeps_the_energy_and_the_plan_until_they_are_sent(player):
    player.sit(**CALM)
    player.enter("Speed", 20)
    player.enter("High-energy turns", 1)
    player.settle()
    player.pick("0909")
    expect(player.stops).to_have_text(["0909"])
    player.energy_field("Speed").fill("")
    player.page.reload()
    expect(player.energy_field("Speed")).to_have_value("20")
    expect(player.energy_field("High-energy turns")).to_have_value("1")
    player.order("Start turn 1")
    player.page.reload()
    expect(player.stops).to_have_text(["0909"])
    player.order(GO)
    expect(player.ship).to_have_attribute("data-hex", "0909")
    player.page.reload()
    expect(player.button("Coast to the end")).to_be_visible()
    expect(player.stops).to_have_count(0)


def test_an_event_is_planned_from_the_scoreboard_or_by_its_number_until_it_is_safe(player):
    player.start()
    player.order("Plan for Hockey")
    expect(player.button("Plan for Hockey")).to_have_count(0)
    player.key("4")
    expect(player.stops).to_have_text(["Hockey", "Figure skating"])
    player.order(GO)
    expect(player.page.get_by_role("region", name="Scoreboard")).to_contain_text("enough")
    expect(player.button("Earn Slalom")).to_be_visible()
    expect(player.button(re.compile("(Earn|Plan for) Figure"))).to_have_count(0)


def test_a_bump_and_a_swing_go_into_a_plan(player):
    player.start({"Speed": 8}, puck="0312")
    player.plot("0312")
    player.unfold("Bump the puck")
    player.page.get_by_role("slider", name="Speed").fill("0")
    player.order("Bump the puck up-right")
    player.order(GRAB)
    player.order("then coast")
    expect(player.log).to_contain_text("bumps the puck and leaves it lying in 0312")

    player.pick("1306")
    player.page.get_by_role("slider", name="At impulse").fill("-1")
    player.unfold("Swing the puck")
    player.press("Toward down (D)")
    player.order("Swing the puck down (D)")
    player.order("Start turn 2")
    player.order(GO)
    expect(player.log).to_contain_text("swings the puck one hex toward D")


def test_undo_gives_the_plan_back(player):
    player.start()
    player.plot("0909", "2012")
    player.order(GO)
    expect(player.stops).to_have_count(0)
    player.order("Undo")
    expect(player.stops).to_have_text(["0909", "2012"])


def test_the_facings_suit_the_whole_route_and_an_event_is_one_click(player):
    player.start(ships=["orion 4216 E"], puck="0101")
    player.plot("3718", "3122", "2018", "1622")
    expect(player.orders).to_contain_text("+1 Slalom")
    player.key("Escape")
    player.order("Earn Ski jumping")
    expect(player.orders.get_by_role("alert")).to_contain_text("snow")
    player.order("Earn Slalom")
    expect(player.stops).to_have_text(["Slalom"])
    player.order(GO)
    expect(player.log).to_contain_text("earns the Slalom point")


@pytest.mark.parametrize("means", ["mouse", "touch", "keys"])
def test_a_waypoint_is_moved_and_removed(visit, means):
    player = visit(PHONE, role=Toucher) if means == "touch" else visit(role=Presser)
    player.sit([("Red", "energy speed 31")], **CALM)
    for label in ("0909", "2012"):
        for _ in range(2 if means == "touch" else 1):
            player.tap(label) if means == "touch" else player.pick(label)
    expect(player.orders).to_contain_text("to 2012")
    if means == "touch":
        player.drag(player.where("0909"), player.where("0914"))
    elif means == "mouse":
        player.point("0909")
        player.page.mouse.down()
        player.page.mouse.move(*player.where("0914"), steps=3)
        player.page.mouse.up()
    else:
        player.press("0909")
        player.press(re.compile("^Move$"))
        player.key("r")
        player.steer("0113", "0914")
        player.key("Space")
    expect(player.stops).to_have_text(["0914", "2012"])
    player.settle()
    player.order(re.compile("^Remove$"))
    expect(player.stops).to_have_text(["2012"])


def test_a_route_runs_on_as_a_ghost_and_is_offered_again(player):
    player.start({"Speed": 8})
    player.point("1306")
    expect(player.tip).to_contain_text(re.compile("Out of reach this turn.*into the next turn"))
    player.pick("1306")
    expect(player.orders).to_contain_text("On to 1306 next turn")
    expect(player.page.locator(".route.next-turn")).to_be_attached()
    player.order(GO)
    expect(player.stops).to_have_text(["1306"])
    player.order("Start turn 2")
    player.order(GO)
    expect(player.ship).to_have_attribute("data-hex", "1306")


def test_a_hex_that_costs_the_puck_is_offered_with_its_price(player):
    player.start(snow=["1010"], puck="0312")
    player.order(GRAB)
    player.point("1010")
    expect(player.tip).to_contain_text("Loses the puck")
    expect(player.tip).not_to_contain_text("Safe way")


def test_acting_in_mid_route_keeps_the_free_turn(visit):
    player = visit(role=Contender)
    given = [("Red", "energy speed 0"), ("Blue", "energy speed 8")]
    given += [("Blue", "orders none"), ("Blue", "route coast"), ("Red", "route coast, tac left")]
    player.sit(
        given, **FACE_OFF | {"ships": ["Red federation 2008 B", "Blue klingon 2605 E"]}, ice=False, seed=1
    )
    player.lift_curtain("Red")
    player.order(re.compile("^Fire .* at Blue"))
    player.go_on_until(lambda: "Turn 2 of" in player.clock.inner_text())
    expect(player.log).to_contain_text("on the spot to face A")
