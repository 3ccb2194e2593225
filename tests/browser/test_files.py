"""Files that are long or in doubt, and links for friends."""

from playwright.sync_api import expect

from browser.club import call, enrol, link_for
from support.serving import serve


def choose(player, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    player.page.locator("input[type=file]").first.set_input_files(file)


def test_a_long_record_comes_by_pages_and_a_code_page_is_named(player):
    page, pages = player.page, []
    page.on("request", lambda request: "/api/replays" in request.url and pages.append(request.url[-6:]))
    page.goto(player.url)
    record = "game: olympics\nship: Иван orion 0113 B\nturns: 21\n1.00 Иван energy speed 4\n21.32\n"
    choose(player, "run.game", record.encode("cp1251"))
    slider = page.get_by_role("slider")
    expect(slider).to_have_attribute("max", str(21 * 32 - 1))
    assert pages == ["page=0", "page=1"]
    slider.fill("650")
    expect(slider).to_have_attribute("aria-valuetext", "Turn 21, impulse 11")
    doubt = page.get_by_role("alert").filter(has_text="run.game")
    expect(doubt).to_contain_text("read as Cyrillic (Windows-1251)")
    player.press("Close this note")
    expect(doubt).to_be_hidden()


def test_a_skipped_column_is_named_while_its_file_is_in_use(player):
    player.page.goto(f"{player.url}/#/new/squadrons")
    ships = "name,navy,calibre,tons,armor belt\nKönig,North,15,28000,330\nBeta,South,14,28000,330\n"
    choose(player, "mine.csv", ships.encode("cp1252"))
    warning = player.page.get_by_role("status").filter(has_text='"armor belt" was skipped')
    expect(warning).to_contain_text("head it so")
    player.press("Go back to the built-in ships")
    expect(warning).to_be_hidden()


def test_an_invitation_made_on_localhost_names_the_address_that_friends_use(visit, tmp_path):
    with serve(tmp_path, flags=["--url", "https://club.invalid"]) as server:
        ann = visit(url=server.url, expected="ERR_")
        enrol(ann, "Ann")
        table = call(ann, "tables", {"game": "squadrons", "online": {"seats": {"Blue": "open"}}})["id"]
        ann.page.goto(f"{server.url}/#/table/{table}")
        assert link_for(ann, "Blue") == f"https://club.invalid/#/table/{table}"
        expect(ann.page.get_by_text("work only on this computer")).to_be_hidden()
