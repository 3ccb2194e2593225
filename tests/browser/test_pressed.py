"""A player under pressure: what is in sight on a phone, and what Enter would spend."""

from playwright.sync_api import expect

from browser.contender import FACE_OFF, Contender
from browser.player import PHONE
from browser.test_systems import OPEN_ICE

# Both are measured in one frame.
FIRE_TO_WARNINGS = """() => {
    const edges = (part) => document.querySelector(part).getBoundingClientRect();
    return edges(".orders .fire").top - edges(".orders .facts").bottom;
}"""


def test_the_fire_button_never_covers_the_warnings_of_a_route(visit):
    player = visit(PHONE, role=Contender)
    given = [
        ("Red", "energy speed 24"),
        ("Red", "route coast"),
        ("Blue", "energy speed 0"),
        ("Blue", "orders none"),
    ]
    given += [("Blue", "route launch plasma-s at Red, launch plasma-f at Red, coast")]
    player.sit(given, ships=["Red federation 2020 A", "Blue gorn 2012 D"], **OPEN_ICE)
    player.lift_curtain("Red")
    expect(player.orders.locator(".facts")).to_contain_text("wall")
    expect(player.target).to_contain_text("Your standing orders fire at it once it is close")
    expect(player.orders.locator(".fire")).to_be_visible()
    assert player.page.evaluate(FIRE_TO_WARNINGS) >= 0


def test_an_auction_leaves_the_rink_in_place_and_its_first_bid_spares_the_batteries(visit):
    player = visit(PHONE, role=Contender)
    given = [(seat, "energy speed 0, tractor 4") for seat in ("Red", "Blue")]
    given += [(seat, "route tractor puck") for seat in ("Red", "Blue")]
    ships = ["Red federation 2008 B", "Blue federation 2207 E"]
    player.sit(given, **FACE_OFF | {"ships": ships, "puck": "2108"}, seed=1)
    expect(player.curtain).to_be_visible()
    height = player.box(player.prompt)["height"]
    player.order("I am")
    expect(player.prompt).to_contain_text("So far")
    expect(player.button("Bid up to")).to_contain_text("Bid up to 4")
    expect(player.page.locator(".bids")).to_have_text("28")
    assert player.box(player.prompt)["height"] == height


def test_the_prompt_says_when_a_check_has_ended_the_route(visit):
    player = visit(role=Contender)
    given = [("Red", "energy speed 4"), ("Blue", "energy speed 0")]
    given += [("Red", "orders none"), ("Blue", "orders none"), ("Blue", "route fire all at Red, coast")]
    ships = ["Red federation 2020 A", "Blue klingon 2017 D"]
    player.sit(given, ships=ships, **OPEN_ICE)
    player.lift_curtain("Red")
    player.order("Coast")
    expect(player.prompt).to_contain_text("CheckedThe hit has ended your route.")
