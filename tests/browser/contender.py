"""A player in a game of several ships."""

import re

from browser.player import Player

MOST_STEPS = 60
FACE_OFF = {
    "ships": ["Red federation 2008 B", "Blue klingon 2107 E"],
    "puck": "3020",
    "setup": "free",
    "storms": False,
}


class Contender(Player):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.target = page.get_by_role("group", name="Target")
        self.curtain = page.get_by_role("region", name="Curtain")
        self.scores = page.get_by_role("region", name="Scoreboard")
        self.result = page.get_by_role("table", name="Result")

    def offered(self, name):
        return self.button(name).count() > 0

    def asks(self, words):
        """Whether the screen is someone's, with these words in the prompt's title."""
        return not self.curtain.count() and words in self.prompt.get_by_role("heading").inner_text()

    def lift_curtain(self, seat):
        self.order(f"I am {seat}")

    def set_speed(self, speed):
        self.page.get_by_role("slider", name="Speed").fill(str(speed))
        self.order("Start turn")

    def fill_in(self, speed, **fields):
        """Starts the turn. Each keyword begins a label of the energy form, with `_` for a space or a hyphen."""
        self.page.get_by_role("slider", name="Speed").fill(str(speed))
        for name, value in fields.items():
            self.enter(name.replace("_", "[ -]"), value)
        self.order("Start turn")

    def use(self, fold, name, *choices):
        """Gives a system's order from one of the folded lists, pressing its choices if it has any."""
        self.unfold(fold)
        self.order(re.compile(f"^{name}…?$"))
        for choice in choices:
            self.press(choice)
        if self.offered("Cancel"):
            self.order("Confirm")

    def give_standing_orders(self, text):
        self.press("Standing orders")
        self.page.get_by_label("Standing orders as text").fill(text)
        self.order("Give these orders")

    def go_on(self):
        """Takes the least effort that the page allows."""
        easiest = "^(I am |Quick start|Start turn|Carry on|Bid up to|Stand on|Leave it|Go on|Coast)"
        self.clicks += 1
        self.button(re.compile(easiest)).first.click()
        self.settle()

    def go_on_until(self, done):
        for _ in range(MOST_STEPS):
            if done():
                return
            self.go_on()
        raise AssertionError(f"the game is stuck at: {self.prompt.inner_text()}")
