"""A server where each browser is a player of its own, and what its members do at any table."""

from contextlib import contextmanager

from playwright.sync_api import expect

from support.serving import serve


class Club:
    def __init__(self, data):
        self.data = data
        self.server = serve(data, hurried=True, flags=["--club"])
        self.url = self.server.url

    @contextmanager
    def down(self):
        """Kills the server, and afterwards starts another on the same port and database."""
        self.server.kill()
        try:
            yield
        finally:
            self.server = serve(self.data, self.server.port, hurried=True, flags=["--club"])


def give_name(player, name):
    player.page.get_by_role("textbox", name="Your name").fill(name)
    player.press("Continue")


def link_for(player, seat):
    return player.page.get_by_role("textbox", name=f"Link for {seat}").input_value()


def sit_by(player, link, name):
    player.page.goto(link)
    player.press("Take your seat")
    give_name(player, name)
    expect(player.button("I am ready")).to_be_visible()


def accept(player, link, name):
    sit_by(player, link, name)
    player.press("I am ready")
    expect(players(player)).to_contain_text(name)


def players(player):
    return player.page.get_by_role("region", name="Players")


def chat(player):
    return player.page.get_by_role("region", name="Chat")


def offline(player):
    return player.page.get_by_role("alert").filter(has_text="Offline")


def call(player, path, body=None):
    """A request from behind the scenes, as this browser's player."""
    token = player.page.evaluate("localStorage['wardroom.token']")
    answer = player.page.request.fetch(
        f"{player.url}/api/{path}",
        method="GET" if body is None else "POST",
        data=body,
        headers={"Authorization": f"Bearer {token}"},
    )
    assert answer.ok, answer.text()
    return answer.json()


def enrol(player, name):
    player.page.goto(f"{player.url}/#/me")
    player.page.get_by_role("textbox", name="Your name").fill(name)
    player.press("Save")
    expect(player.button("private link").first).to_contain_text(name)


def seat_both(host, guest, **settings):
    """Starts a game of Red against Blue, and gives its id. Neither page is at it yet."""
    online = {"seats": {"Red": "me", "Blue": "open"}, "listed": True, **settings.pop("online", {})}
    table = call(host, "tables", {**settings, "online": online})["id"]
    call(host, f"tables/{table}/ready", {"contribution": "host"})
    call(guest, f"tables/{table}/join", {"contribution": "guest"})
    return table


def hide(player, hidden):
    """Headless Chromium never hides a tab, so this tells the page what a browser would."""
    player.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
