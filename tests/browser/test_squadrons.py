import re

import pytest
from playwright.sync_api import expect

import wardroom
from browser.captain import DECK, SHIPS, Captain
from browser.player import PHONE
from wardroom import bots

AGAINST_A_BOT = {"bots": {"Blue": "greedy"}}
NO_ANSWER = "Blue 6in-2 6in-2 6in-2 6in-2 6in-2 6in-2"


@pytest.fixture
def captain(visit):
    return visit(role=Captain)


def upload(captain, noun, text, encoding="utf-8"):
    file = {"name": f"my-{noun}.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
    captain.page.get_by_label(f"Your {noun} file").set_input_files(file)


def test_a_game_against_a_bot_is_played_to_its_end_replayed_and_opened_again(captain):
    page = captain.page
    page.goto(captain.url)
    captain.press("New battle")
    upload(captain, "ships", SHIPS, "utf-16")
    expect(page.get_by_role("region", name="Seats")).to_contain_text("Alder")
    upload(captain, "deck", DECK)
    expect(page.get_by_text("Using my-deck.csv")).to_be_visible()
    page.get_by_label("Name of seat 1").fill("Zoë")
    captain.press(f"Play the {bots.names('squadrons')[-1]}")
    captain.fight()

    with page.expect_download() as saved:
        captain.press("Download the record")
    game = wardroom.load(saved.value.path().read_bytes())
    assert game.over
    verdict = f"{game.winners[0]} wins" if len(game.winners) == 1 else "Zoë and Blue share the win"
    expect(captain.result.get_by_role("heading")).to_have_text(verdict)
    expect(captain.result).to_contain_text(f"Zoë {game.scores['Zoë']} point")

    page.goto(captain.url)
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(captain.result.get_by_role("heading")).to_have_text(verdict)
    expect(captain.log).to_contain_text("Turn 2: Blue")
    page.get_by_label("Replay position").fill("0")
    expect(captain.log).not_to_contain_text("Turn 1")
    expect(page.locator(".warship")).to_have_count(4)
    expect(page.locator(".hit-boxes .lost")).to_have_count(0)


def test_two_people_play_to_a_break_off_with_a_curtain_between_their_hands(captain):
    captain.deal(hands=["Red evade 14in-3 14in-3 14in-3 14in-3 14in-3", NO_ANSWER])

    def take_over(seat):
        expect(captain.curtain).to_contain_text(f"Pass the screen to {seat}")
        assert not re.search("playing-card|Any ship with| drew ", captain.page.content())
        captain.lift(seat)

    take_over("Red")
    captain.press("Move…")
    captain.press("Turn away")
    take_over("Blue")  # Asked, though it holds no reaction card.
    expect(captain.cards.locator(".title")).to_have_text(["6-inch salvo"] * 6)
    expect(captain.range).to_contain_text("long range ×½")
    expect(captain.range.get_by_role("img", name="Red is stern on")).to_be_visible()
    captain.order("Hold course")
    for turns in (1, 2):
        expect(captain.prompt).to_contain_text("Blue: your turn")
        captain.press("Pass")
        take_over("Red")
        captain.page.reload()
        take_over("Red")
        expect(captain.range.get_by_role("img", name=f"{turns} of 3 turns")).to_have_count(2)
        expect(captain.button("Break off")).to_have_count(0)
        captain.press("Pass")
        take_over("Blue")
    captain.press("Pass")
    take_over("Red")
    captain.press("Break off")
    expect(captain.result).to_contain_text("The battle is broken off")


def test_a_critical_a_chosen_firer_confusion_and_a_repair(captain):
    captain.deal(hands=["Red 6in-2 6in-2 fire", "Blue confusion damage-control"])
    captain.lift("Red")
    captain.card("6-inch").click()
    expect(captain.button("Birch: Fires")).to_be_visible()
    captain.press("Alder: Can fire")
    captain.press("Add Fire")
    captain.press("Maple: 2 hits")
    captain.lift("Blue")
    expect(captain.prompt).to_contain_text("Alder attacks Maple for 2 hits and a fire critical")
    captain.press("Confusion…")
    captain.order("Oak: Draw fire")
    oak = captain.warship("Oak")
    expect(oak).to_have_attribute("aria-description", re.compile("1 of 4 hit points left(.|\n)*On fire"))
    captain.press("Repair…")
    captain.order("Put out a fire on Oak")
    expect(oak.locator(".flames svg")).to_have_count(0)


def test_a_shot_that_would_sink_says_so_to_both_sides(captain):
    captain.deal(hands=["Red evade smoke 6in-2", NO_ANSWER])
    captain.lift("Red")
    captain.press("Move…")
    expect(captain.prompt).to_contain_text("Or pick another reaction card")
    captain.press("Turn toward")
    captain.lift("Blue")
    captain.order("Hold course")
    expect(captain.card("6-inch")).to_have_accessible_name(re.compile("^6-inch salvo 4 hits"))
    captain.card("6-inch").click()
    expect(captain.button("Alder: 4 hits")).to_be_visible()
    captain.press("Birch: Sinks")
    captain.lift("Red")
    expect(captain.prompt).to_contain_text("Red: Birch would sink")


def test_a_seat_that_the_ships_file_leaves_without_a_navy_says_so(captain):
    page = captain.page
    page.goto(f"{captain.url}/#/new/squadrons")
    captain.press("Add a seat")
    upload(captain, "ships", SHIPS)
    expect(page.get_by_text("no navy left for this seat")).to_have_count(1)
    captain.press("Start the battle")
    expect(page.get_by_role("alert")).to_contain_text("the ships file has 2")
    captain.press("Remove seat 1")
    expect(page.get_by_label("Navy of seat 2")).to_have_value("North WWII")


def test_shots_play_out_one_by_one(visit):
    captain = visit(role=Captain, motion="no-preference")
    captain.deal(hands=["Red 14in-3 6in-2", NO_ANSWER], **AGAINST_A_BOT)
    captain.card("14-inch").click()
    # The story is noted as the page tells it, since each line shows for under a second.
    captain.prompt.evaluate("""prompt => {
        window.told = [];
        new MutationObserver(() => told.push(prompt.textContent))
            .observe(prompt, {subtree: true, characterData: true, childList: true});
    }""")
    captain.press("Oak: 3 hits")
    expect(captain.prompt).to_contain_text("Red: your turn")
    expect(captain.button("End turn")).to_be_visible()
    assert re.search("Alder fires a 14-inch salvo.*Oak takes 3 hits", " ".join(captain.page.evaluate("told")))
    expect(captain.warship("Oak").locator(".lost")).to_have_count(3)


def test_a_bad_file_is_refused_by_line_and_the_built_in_one_is_a_good_start(visit):
    captain = visit(role=Captain, expected="422")
    page = captain.page
    page.goto(f"{captain.url}/#/new/squadrons")
    upload(captain, "deck", DECK.replace("fire,2", "<b>fireworks</b>,2"))
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("my-deck.csv.*line 5.*<b>fireworks", re.IGNORECASE)
    )
    with page.expect_download() as saved:
        captain.press("Download the built-in deck.csv")
    page.get_by_label("Your deck file").set_input_files(saved.value.path())
    expect(page.get_by_text("Using ")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    for _ in range(4):
        captain.press("Add a seat")
    captain.press("Start the battle")
    expect(page.locator(".squadron")).to_have_count(6)
    expect(captain.range).to_have_count(0)


def test_a_phone_shows_the_whole_table_and_plays_by_touch(visit):
    captain = visit(PHONE, role=Captain)
    captain.deal(hands=["Red 14in-3 14in-3 6in-2 fire confusion damage-control", NO_ANSWER], **AGAINST_A_BOT)
    expect(captain.cards).to_have_count(6)
    for part in (*captain.cards.all(), *captain.page.locator(".warship").all(), captain.range):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert captain.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    captain.card("14-inch").tap()
    captain.button("Oak: 3 hits").tap()
    expect(captain.log).to_contain_text("Oak takes 3 hits")
    captain.card("14-inch").tap()
    expect(captain.prompt).to_contain_text("Every ship that could fire it has fired")


@pytest.mark.parametrize("players", [4, 6])
def test_a_phone_shows_every_squadron_above_the_hand(visit, players):
    captain = visit(PHONE, role=Captain)
    captain.sit(game="squadrons", players=players, seed=1)
    captain.lift("Red")
    own, dock = (captain.box(captain.page.locator(part).last) for part in (".warship", ".dock"))
    assert own["y"] + own["height"] <= dock["y"]
