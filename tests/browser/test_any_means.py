"""Both games played to the end by touch alone, by keys alone, and by ear."""

import re

import pytest
from playwright.sync_api import expect

from browser.captain import Captain
from browser.means import Listener, Presser, Toucher
from browser.player import CALM, PHONE, with_seed

BOT = {"bots": {"Blue": "greedy"}}
WORDS_OF_A_MEANS = re.compile(r"(Click|Tap again|Press Space) to add a waypoint\..*", re.DOTALL)


def test_the_olympics_by_touch(visit):
    player = visit(PHONE, role=Toucher)
    player.sit(**CALM, turns=2)
    player.order("Start turn 1")
    player.order("Grab the puck")

    whole = player.hex_width()
    player.pinch("0710", 2.5)
    assert player.hex_width() == pytest.approx(2.5 * whole, rel=0.05)
    x, y = player.where("1207")
    player.drag((250, y), (210, y))
    assert player.where("1207") == pytest.approx([x - 40, y], abs=2)

    player.tap("1207")
    expect(player.tip).to_contain_text("+1 Hockey")
    expect(player.orders).not_to_contain_text("Your route")
    player.tap("1207")
    expect(player.orders).to_contain_text("to 1207")
    player.order(re.compile("^Go$"))
    expect(player.log).to_contain_text("earns the Hockey point")
    player.coast()
    player.order("Start turn 2")
    player.coast()
    expect(player.prompt).to_contain_text("Final score")


def test_the_olympics_by_keys(visit):
    player = visit(role=Presser)
    player.page.goto(player.url)
    player.press("New game")
    expect(player.prompt).to_contain_text("Place your ship")
    player.key("r")
    player.steer("2115", "0113")
    player.key("Space")
    player.steer("0113", "0511")
    player.key("Space")
    player.steer("0511", "0113")
    player.key("Space")
    expect(player.page.get_by_text("Facing: B")).to_be_visible()
    player.page.route("**/api/tables", with_seed, times=1)
    player.press("Start the game")

    expect(player.button("Start turn 1")).to_be_enabled()
    player.key("Enter")
    expect(player.button("Grab the puck")).to_be_visible()
    player.key("g")
    player.key("r")
    player.steer("0113", "0511")
    expect(player.tip).to_contain_text("Press Space to add a waypoint")
    player.key("Space")
    expect(player.orders).to_contain_text("to 0511")
    player.key("Enter")
    expect(player.ship).to_have_attribute("data-hex", "0511")
    player.play_out()
    expect(player.prompt).to_contain_text("Final score")


def test_the_olympics_by_ear(visit):
    player = visit(role=Listener, motion="no-preference", expected="status of 422")
    player.sit(ships=["orion"], storms=False, turns=2)
    player.begin_typing()
    player.hear("Type a hex (column, then row) on the wall")
    player.type("0113 B puck 0113", "Type a speed")
    player.type("speed 20, warp 9", "warp")
    player.type("20", "Red in 0113 facing B: speed 20, 20 moves left")
    expect(player.account.locator(".refusal")).to_contain_text("warp")
    player.type("tractor puck", "Red takes hold of the puck")
    player.type("events", "Next net at 1206, 12 hexes away toward B")
    player.type("9999", "off the rink")
    player.type("to 4230", "Out of reach this turn")
    player.type("to 1207", "Your route ends in 1207")
    player.type("", "Red earns the Hockey point")
    player.type("undo", "Taken back")
    player.type("ahead 11, right, coast", "Turn 2 of 2")
    player.type("0", "Red is at speed 0")
    player.type("coast", "Final score")

    told = [entry["text"] for entry in player.whole_log() if entry["text"]]
    assert len(told) > 8
    assert [text for text in told if text not in player.heard()] == []


def test_full_contact_by_ear(visit):
    player = visit(role=Listener)
    ships = ["Red federation 0113 B", "Blue klingon 0125 B"]
    player.sit(ships=ships, puck="1208", turns=1, tiebreak="die", seed=2, **BOT)
    player.begin_typing()
    player.hear("Type a speed")
    player.type("where", "Blue (klingon, 0 points) in 0125 facing B, range 12")
    player.type("10", "Red is at speed 10")
    player.type("fire all at Blue", "Red fires")
    player.type_until_the_end(lambda: "coast")
    assert re.search(r"Red has \d points?", player.heard())
    assert "Damage roll" not in player.heard()
    player.type("more", "Damage roll")


def test_a_lesson_by_ear(visit):
    player = visit(role=Listener)
    player.page.goto(f"{player.url}/#/lesson/energy")
    player.hear("A ring marks hex")
    player.begin_typing()
    player.type("hint", "you could type")
    for order in player.account.locator("p", has_text="you could type").locator("code").all_inner_texts():
        player.type(order, "Red in", "Well done!")
    player.hear("Well done!")


def test_a_hint_by_ear(visit):
    captain = visit(role=ListeningCaptain)
    captain.deal(**BOT)
    captain.begin_typing()
    captain.type("hint", "Hint: ")
    captain.type("play", "fires", "discards", "launches", "turns")


def test_the_menu_opens_typing_and_the_tip_opens_its_rule(player):
    player.start()
    player.point("0618")
    expect(player.tip).to_contain_text("Risky shortcut")
    player.key("F1")
    expect(player.page.get_by_role("heading", name="The ice roll")).to_be_in_viewport()
    player.press("This game")
    player.page.get_by_role("dialog").get_by_role("button", name="Type orders").click()
    expect(player.page.get_by_role("textbox", name="Your order")).to_be_focused()


def test_mouse_touch_keys_and_typing_give_the_same_preview(visit):
    def tip_of(player):
        expect(player.tip).to_contain_text("Risky shortcut")
        return WORDS_OF_A_MEANS.sub("", player.tip.inner_text()), player.drawn_routes()

    mouse, finger, keys, ear = visit(), visit(PHONE, role=Toucher), visit(role=Presser), visit(role=Listener)
    for player in (mouse, finger, keys, ear):
        player.sit([("Red", "energy speed 31")], **CALM)
        expect(player.page.locator(".out-of-reach")).to_be_attached()
    mouse.point("0618")
    finger.tap("0618")
    keys.key("r")
    keys.steer("0113", "0618")
    words, routes = tip_of(mouse)
    assert routes
    assert tip_of(finger) == tip_of(keys) == (words, routes)
    ear.begin_typing()
    ear.type("0618", "adds it to your route")
    assert [line for line in words.splitlines() if line.strip() not in ear.heard()] == []


def test_squadrons_by_touch(visit):
    class TouchingCaptain(Toucher, Captain):
        pass

    captain = visit(PHONE, role=TouchingCaptain)
    captain.deal(**BOT)
    captain.await_move()
    captain.attacks.first.tap()
    expect(captain.targets.first).to_contain_text(re.compile(r"\d hits?|Sinks"))
    captain.press("Cancel")
    captain.fight()
    expect(captain.log).to_contain_text("Alder fires")


def test_squadrons_by_keys(visit):
    class PressingCaptain(Presser, Captain):
        def fire(self):
            self.key(str(self.cards.evaluate_all(FIRST_ATTACK) + 1))
            self.page.keyboard.press("ArrowRight")
            expect(self.targets.first).to_be_focused()
            self.page.keyboard.press("Enter")

    captain = visit(role=PressingCaptain)
    captain.deal(**BOT)
    captain.fight()
    expect(captain.log).to_contain_text("Alder fires")


FIRST_ATTACK = """cards => cards.findIndex((card) => card.matches('[data-family="attack"]:not(.barred)'))"""


class ListeningCaptain(Listener, Captain):
    def next_line(self):
        """From the last thing heard: the first choice of a menu, a salvo, or whatever moves the game on."""
        last = self.last_heard()
        if "to go back" in last:
            return "1"
        if salvo := re.search(r"(\d): \d+-inch salvo", last):
            return salvo[1]
        return "discard 1" if "discard 1 2" in last else ""


def test_squadrons_by_ear(visit):
    captain = visit(role=ListeningCaptain, motion="no-preference")
    captain.deal(**BOT)
    captain.begin_typing()
    captain.type("where", "Maple: 14-inch guns, 8 of 8 hit points left")
    captain.type("hand", "Any ship with")
    captain.type_until_the_end(captain.next_line)
    told = [entry["text"] for entry in captain.whole_log() if entry["turn"] > 1 and entry["text"]]
    assert any("Alder fires" in text for text in told)
    assert [text for text in told if text not in captain.heard()] == []


def test_a_listener_is_not_prompted_for_a_question_that_the_page_answers(visit):
    captain = visit(role=ListeningCaptain)
    captain.deal(hands=[seat + " 6in-2" * 6 for seat in ("Red", "Blue")], **BOT)
    captain.begin_typing()
    captain.hear("Enter ends the turn")

    def dawdle(route):
        """Holds the page's answer back, so that a prompt would have time to come."""
        captain.page.wait_for_timeout(300)
        route.continue_()

    captain.page.route("**/orders*", dawdle)
    captain.type("pass", "Enter ends the turn")
    assert "takes 2 hits" in captain.last_heard()
    assert "Enter passes" not in captain.heard()


def test_the_account_passes_no_secret_to_the_next_person_at_the_screen(visit):
    captain = visit(role=ListeningCaptain)
    captain.deal()
    captain.begin_typing()
    captain.hear("type your name")
    first = re.search(r"Pass the screen to (\w+)", captain.heard())[1]
    captain.type(first, "You can play")
    captain.type("discard 1", f"Pass the screen to {'Blue' if first == 'Red' else 'Red'}")
    expect(captain.account).not_to_contain_text("You can play")
    captain.page.keyboard.press("ArrowUp")
    expect(captain.field).to_have_value("")


def test_a_refusal_names_no_card_to_the_next_person_at_the_screen(visit):
    captain = visit(role=ListeningCaptain, expected="status of 422")
    captain.deal(hands=["Red 6in-2", "Blue" + " 14in-3" * 6])
    captain.begin_typing()
    captain.type("Red", "You can play")
    captain.type("salvo 6in-2 from Alder at Maple", "Pass the screen to Blue")
    captain.type("Blue", "no card for this")
    captain.type("1", "14in-3: ")
    captain.decide()
    expect(captain.curtain).to_contain_text("Pass the screen to Red")
    expect(captain.page.get_by_role("region", name="Typing")).not_to_contain_text("14in-3")
