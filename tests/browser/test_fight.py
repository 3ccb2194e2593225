"""Seeing a fight: one's own ship, any ship's display, the rink's labels, and each big moment."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from browser.contender import Contender
from browser.player import DESKTOP, PHONE
from browser.test_systems import OPEN_ICE, card, face

SITTING_OUT = ("energy speed 0", "orders none", "route coast")
HUDDLE = [
    "Red gorn 2015 B",
    "Blue klingon 2114 E",
    "Wilhelmina kzinti 2114 A",
    "Gold orion 2016 A",
    "Violet lyran 1916 C",
    "Grey tholian 2019 A",
]

# The browser rounds a line's height up to whole hexes, so the height of words is taken from their type.
LABEL_BOXES = """labels => labels.map((label) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    const box = { text: label.parentNode.textContent, left, right, top, bottom };
    if (label.matches("rect")) return box;
    const { d: scale, f: middle } = label.parentNode.getScreenCTM();
    const half = (scale * parseFloat(getComputedStyle(label).fontSize)) / 2;
    return { ...box, top: middle - half, bottom: middle + half };
})"""
# A banner stays for five seconds, which a slow test could miss.
NOTE_BANNER = """() => new MutationObserver(() => {
    const boxes = (parts) => [...document.querySelectorAll(parts)].map((part) => part.getBoundingClientRect().toJSON());
    const [banner] = boxes(".incident");
    if (banner) window.seen ??= { banner, ships: boxes(".piece.ship") };
}).observe(document.body, { subtree: true, childList: true })"""
COUNT_NOTES = """() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
}"""


@pytest.fixture
def player(visit):
    return visit(role=Contender)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0 and down > 0


def fire_at_blue(player):
    player.order(re.compile("^Fire .* at Blue"))
    player.go_on_until(lambda: "checked" in player.log.inner_text())


def printed_pages(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_in_a_huddle_no_labels_collide_and_ones_own_ship_stays_in_sight(visit, device):
    player = visit(device, role=Contender)
    page = player.page
    given = [(ship.split()[0], order) for ship in HUDDLE[1:] for order in SITTING_OUT]
    player.sit([*given, ("Red", "energy speed 0")], ships=HUDDLE, **OPEN_ICE | {"puck": "2215"})
    player.lift_curtain("Red")
    for kind in "SF":
        player.order(re.compile(f"^Launch plasma-{kind}$"))
    expect(page.locator(".warhead")).to_have_count(2)
    expect(page.locator(".fan").first).to_be_attached()
    expect(page.locator(".name-tag .speed")).to_have_text(["0"] * len(HUDDLE))
    boxes = page.locator(".labels .plate, .labels > g > text, .arcs text").evaluate_all(LABEL_BOXES)
    assert len(boxes) > len(HUDDLE) + 2
    assert [
        (one["text"], other["text"]) for one, other in combinations(boxes, 2) if overlap(one, other)
    ] == []

    for fold in "Other attacks", "Pick weapons", "Systems":
        player.unfold(fold)
    player.button("Standing orders").scroll_into_view_if_needed()
    expect(player.target.get_by_role("heading").first).not_to_be_in_viewport()
    weapons = card(player).get_by_role("list", name="Ready weapons")
    expect(weapons).to_contain_text("Plasma-F 1/2")
    for part in weapons, card(player).get_by_role("group", name="Shields"), card(player).get_by_text("Speed"):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_check_is_a_moment_and_the_displays_show_what_it_did(player):
    page = player.page
    face(player, "federation", rival="klingon 2107 E")
    page.evaluate(COUNT_NOTES)
    fire_at_blue(player)
    banner = page.locator('[data-incident="check"]')
    expect(banner).to_contain_text(re.compile(r"Red hits Blue for \d+Front shield −30, down.*\d+ inside: "))
    expect(banner.locator("[data-struck]")).to_have_text("−30")
    expect(page.locator(".shield-harm.down")).to_have_count(1)
    expect(page.locator(".name-tag", has_text="Blue").locator(".soundness")).to_be_attached()
    assert page.evaluate("notes") > 0

    player.go_on_until(lambda: player.asks("Red"))
    player.key("s")
    display = page.get_by_role("dialog")
    photons = display.get_by_role("row", name="Photon torpedo")
    expect(photons).to_contain_text(re.compile(r"FA(empty|\d).*(from 2\.01|once loaded)"))
    display.get_by_role("button", name="Blue").click()
    expect(display.get_by_role("img", name="Front shield: 0 of 30 boxes, 30 just lost")).to_be_visible()
    expect(display.get_by_role("row", name="Disruptor")).to_contain_text("secret")
    expect(display).not_to_contain_text(re.compile("armed|charged|Batteries"))
    inside = int(re.search(r"(\d+) go inside", player.log.text_content())[1])
    expect(display.locator(".ship-display i.fresh")).to_have_count(inside)
    assert printed_pages(page) == 2


def test_a_fighter_that_is_shot_down_is_a_wreck(player):
    given = [("Blue", order) for order in SITTING_OUT]
    ships = ["Red stinger-2 2220 A", "Blue stinger-1 2219 D"]
    player.sit(given, ships=ships, fighters_only=True, **OPEN_ICE)
    expect(player.curtain).to_be_visible()
    for order in "energy speed 0", "orders none", "route fire all at Blue":
        player.give("Red", order)
    expect(player.page.locator('[data-incident="wreck"]')).to_contain_text(
        re.compile("Destroyed!.*Red hits Blue")
    )


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_threats_do_not_shift_the_rink_and_the_fire_button_keeps_to_a_line(visit, device):
    player = visit(device, role=Contender)
    ships = ["Red federation 2020 A", "Wilhelmina gorn 2012 D"]
    given = [("Red", "energy speed 0, arm photon 4 overload"), ("Red", "route coast")]
    given += [("Wilhelmina", "energy speed 0"), ("Wilhelmina", "orders none")]
    given += [("Wilhelmina", "route launch plasma-s at Red, launch plasma-f at Red, coast")]
    player.sit(given, ships=ships, **OPEN_ICE)
    expect(player.curtain).to_be_visible()
    height = player.box(player.prompt)["height"]
    player.lift_curtain("Red")
    expect(player.prompt).to_contain_text(
        re.compile(r"plasma-S, warhead 30 .*, hits your front shield in \d+")
    )
    expect(player.page.locator(".news")).to_contain_text("Wilhelmina's plasma-F, warhead 20")
    assert player.box(player.prompt)["height"] == height
    for part in player.rink, player.button("Carry on"), player.button(re.compile(r"^Fire \d")):
        expect(part).to_be_in_viewport(ratio=1)

    player.press("Target Wilhelmina 8 hexes away")
    fire = player.button(re.compile(r"^Fire \d+ weapons at Wilhelmina"))
    expect(player.target).to_contain_text("4 overloaded photons")
    assert player.box(fire)["height"] < 45


def test_on_a_phone_the_turn_starts_with_no_scrolling_and_loaded_tubes_say_so(visit):
    player = visit(PHONE, role=Contender)
    given = [("Blue", order) for order in SITTING_OUT]
    player.sit(given, ships=["Red federation 2020 A", "Blue gorn 2010 D"], **OPEN_ICE)
    player.lift_curtain("Red")
    expect(player.orders).to_contain_text("Photon torpedo: 4 loaded")
    expect(player.orders).not_to_contain_text("Arm Photon")
    for part in player.rink, player.page.get_by_role("slider", name="Speed"), player.button("Start turn"):
        expect(part).to_be_in_viewport(ratio=1)
    player.enter("Arm Photon", 0)
    expect(player.energy_field("Arm Photon")).to_have_value("0")


def test_a_banner_covers_neither_ship_though_they_are_at_opposite_walls(player):
    given = [("Blue", order) for order in SITTING_OUT] + [("Red", "energy speed 0")]
    player.sit(given, ships=["Red federation 1228 A", "Blue klingon 1204 D"], **OPEN_ICE)
    player.lift_curtain("Red")
    player.pick("1204")
    player.page.evaluate(NOTE_BANNER)
    player.order(re.compile("^Fire .* at Blue"))
    seen = player.page.wait_for_function("window.seen").json_value()
    assert [overlap(seen["banner"], ship) for ship in seen["ships"]] == [False, False]


def test_a_launch_holds_back_fire_and_the_chase_stays_in_the_prompt(player):
    given = [("Red", "energy speed 0"), ("Blue", "energy speed 0"), ("Blue", "orders none")]
    given += [("Blue", "route launch plasma-s at Red, launch plasma-f at Red, coast")]
    given += [("Red", "route fire phaser-1 6 at Blue")]
    player.sit(given, ships=["Red federation 2020 A", "Blue gorn 2012 D"], **OPEN_ICE)
    player.lift_curtain("Red")
    expect(player.log).to_contain_text("Blue launches 1 plasma-S and 1 plasma-F at Red.")
    expect(player.orders).to_contain_text("Not done yet: fire 6 × phaser-1 at Blue")
    player.order("Carry on")
    expect(player.log).to_contain_text("Red fires 6 phaser-1s")
    expect(player.prompt).to_contain_text(
        re.compile(r"plasma-. is after you, \d hexes off, and 1 more follows")
    )


def test_only_the_phasers_that_the_capacitor_can_pay_for_count_as_ready(player):
    given = [("Blue", order) for order in SITTING_OUT]
    given += [
        ("Red", order) for order in ("energy speed 0", "orders none", "route fire phaser-1 6 at Blue, coast")
    ]
    player.sit(given, ships=["Red federation 2020 A", "Blue gorn 2010 D"], **OPEN_ICE)
    player.lift_curtain("Red")
    expect(card(player).get_by_role("list", name="Ready weapons")).to_contain_text(
        re.compile("Phaser-1 3/8.*Phaser-3 0/2")
    )


def test_typed_standing_orders_stay_in_their_dialog_and_one_tap_gives_them(visit):
    player = visit(PHONE, role=Contender, motion="no-preference")
    player.sit([("Blue", order) for order in SITTING_OUT], ships=HUDDLE[:2], **OPEN_ICE)
    player.lift_curtain("Red")
    player.press("Standing orders")
    words, give = player.page.get_by_label("Standing orders as text"), player.button("Give these orders")
    words.fill("none")
    assert 0 < player.box(give)["y"] - player.box(words)["y"] < 80
    give.tap()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_sound_stays_muted_and_the_view_follows_only_when_asked(player):
    page = player.page
    face(player, "federation", rival="klingon 2107 E")
    rink = page.get_by_role("group", name="The rink")
    for zoomed in "true", "false":
        player.press("Follow the action")
        expect(rink).to_have_attribute("data-zoomed", zoomed)
    player.press("Sound")
    page.reload()
    page.evaluate(COUNT_NOTES)
    player.go_on_until(lambda: player.asks("Red"))
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    fire_at_blue(player)
    expect(page.locator('[data-incident="check"]')).to_be_attached()
    assert page.evaluate("notes") == 0


def test_a_chime_calls_a_player_who_has_waited(player):
    page = player.page
    page.clock.install()
    player.sit([("Blue", order) for order in SITTING_OUT], ships=HUDDLE[:2], **OPEN_ICE)
    expect(player.curtain).to_be_visible()
    page.evaluate(COUNT_NOTES)
    page.clock.run_for(200)
    page.clock.fast_forward(5000)
    player.lift_curtain("Red")
    page.wait_for_function("() => notes > 0")


def test_a_new_ship_prints_with_its_energy_form(player):
    page = player.page
    page.goto(f"{player.url}/#/print/rink")
    player.press("A ship and its energy form")
    page.get_by_label("Ship", exact=True).select_option(label="Kzinti cruiser")
    expect(page.get_by_role("table", name="energy form")).to_contain_text("Disruptor (left)")
    expect(page.get_by_role("listitem").filter(has_text="Sensor")).to_contain_text("665310")
    assert printed_pages(page) == 2
