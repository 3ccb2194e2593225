from contextlib import closing

from playwright.sync_api import expect

from browser.club import call, enrol, seat_both
from support.post import SITE, ChatService, MailServer, code_in, settings_for, stop_key_in
from support.serving import serve
from support.sitting import BATTLE, idle

# A headless browser shows no notices, and takes every tab to have the focus.
UNSEEN = """
window.shown = [];
window.Notification = class {
    static get permission() { return localStorage.permission ?? "default"; }
    static async requestPermission() { return localStorage.permission = "granted"; }
    constructor(title) { this.title = title; shown.push(this); }
    close() { this.closed = true; }
};
document.hasFocus = () => false;
"""


def test_a_player_sets_up_both_kinds_of_notice(visit, tmp_path):
    with closing(MailServer()) as mail, closing(ChatService()) as chat:
        (tmp_path / "notices.toml").write_text(settings_for(mail, chat))
        flags = ["--url", SITE, "--notices", str(tmp_path / "notices.toml")]
        with serve(tmp_path, flags=flags) as server:
            page = visit(url=server.url, expected="ERR_CONNECTION").page
            page.context.add_init_script(UNSEEN)
            page.goto(server.url)
            page.get_by_role("link", name="Notices").click()
            assert page.evaluate("Notification.permission") == "default"
            page.get_by_role("button", name="Turn on").click()
            page.get_by_label("Mail address").fill("ann@example.invalid")
            page.get_by_role("button", name="Send a code").click()
            code = page.get_by_label("Six-digit code")
            code.wait_for()
            code.fill(code_in(mail.last))
            page.get_by_role("button", name="Confirm").click()
            page.get_by_role("button", name="Send a test").click()
            expect(page.get_by_text("A test was sent.")).to_be_visible()

            tabs = [page, page.context.new_page()]
            tabs[1].goto(f"{server.url}/#/stop/{stop_key_in(mail.last)}")
            waiting = []
            page.context.route(
                "**/api/me",
                lambda route: route.fulfill(json={"name": "Ann", "local": False, "your_move": waiting}),
            )

            def notices_once(*tables):
                waiting[:] = tables
                for tab in tabs:
                    tab.evaluate("dispatchEvent(new Event('online'))")
                    tab.wait_for_function(
                        "(on) => document.title.includes('Your move') == on", arg=bool(tables)
                    )
                    tab.evaluate("navigator.locks.request('wardroom.told', () => {})")
                return sum(
                    tab.evaluate("shown.filter((one) => one.title == 'Your move').length") for tab in tabs
                )

            expect(
                tabs[1].get_by_role("link", name="Your name")
            ).to_be_visible()  # it has heard from the server
            assert [notices_once("a1"), notices_once(), notices_once("a1")] == [1, 1, 2]

            tabs[1].get_by_role("button", name="Stop them").click()
            expect(tabs[1].get_by_role("heading", name="Stopped")).to_be_visible()
            page.reload()
            expect(page.get_by_label("Mail address")).to_be_visible()


def test_a_rivals_move_brings_a_notice_that_opens_the_table_and_goes_with_the_wait(visit, tmp_path):
    def move(player):
        view = call(player, f"tables/{table}")
        call(player, f"tables/{table}/orders", {"decision": view["decision"], "order": idle(view)})

    def poll_until(condition):
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_function(f"() => {condition}")

    with serve(tmp_path, flags=["--club"]) as server:
        ann, bob = (visit(url=server.url, expected="ERR_") for _ in range(2))
        page = bob.page
        page.context.add_init_script(UNSEEN)
        enrol(ann, "Ann")
        enrol(bob, "Bob")
        page.goto(f"{server.url}/#/notices")
        page.get_by_role("button", name="Turn on").click()
        page.wait_for_function("() => shown.length == 1")
        table = seat_both(ann, bob, game="squadrons", **BATTLE)
        while not call(bob, f"tables/{table}")["legal"]:
            assert page.evaluate("shown.length") == 1
            move(ann)
        poll_until("shown.length == 2")
        assert page.evaluate("[shown[1].title, shown[1].closed ?? false]") == ["Your move", False]

        while call(bob, f"tables/{table}")["legal"]:  # as from another device
            move(bob)
        poll_until("shown[1].closed")
        while not call(bob, f"tables/{table}")["legal"]:
            move(ann)
        poll_until("shown.length == 3")
        page.evaluate("shown[2].onclick()")
        expect(page).to_have_url(f"{server.url}/#/table/{table}")
        expect(bob.prompt).to_be_visible()
