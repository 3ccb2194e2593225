"""Someone at a Squadrons table, who knows it only by what the page shows."""

import re

from playwright.sync_api import expect

from browser.player import Player

# Figures of the tests' own, so that tuning the built-in files changes nothing here.
SHIPS = """name,navy,era,type,guns,calibre,hits,points,role
Alder,North,WWII,BB,9,16,8,10,line
Birch,North,WWII,CA,8,8,4,4,line
Cedar,North,WWII,CL,8,6,3,3,reserve
Maple,South,WWI,BB,10,14,8,10,line
Oak,South,WWI,AC,4,9,4,4,line
"""
DECK = """card,count
6in-2,16
14in-3,6
torpedo-2,2
fire,2
evade,4
smoke,2
confusion,1
damage-control,2
reinforcement,1
"""


class Captain(Player):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.cards = page.locator(".playing-card")
        self.attacks = page.locator('.playing-card[data-family="attack"]:not(.barred)')
        self.targets = page.locator('[data-role="target"] button')
        self.range = page.get_by_role("region", name="Range")
        self.curtain = page.get_by_role("region", name="Curtain")
        self.result = page.get_by_role("region", name="Result")

    def deal(self, **settings):
        """Sits at a small table of known ships and cards."""
        known = {"ships_csv": SHIPS, "deck_csv": DECK, "squadrons": ["Red North", "Blue South"], "seed": 1}
        self.sit(game="squadrons", **known | settings)

    def card(self, title):
        return self.cards.filter(has=self.page.locator(".title", has_text=title)).first

    def warship(self, name):
        return self.page.locator(f'[data-ship="{name}"]')

    def turn(self):
        return int(self.clock.locator("b").first.inner_text())

    def lift(self, seat):
        self.press(f"I am {seat}")
        expect(self.page.get_by_role("region", name=f"{seat}'s hand")).to_be_visible()

    def await_move(self):
        """Waits until there is something to decide, or the game is over."""
        expect(self.page.locator('.orders[aria-busy="false"]').or_(self.result)).to_be_visible()

    def fire(self):
        self.activate(self.attacks.first)
        self.activate(self.targets.first)

    def decide(self):
        """Gives one order: fires if it can, and otherwise lets the game go on."""
        if self.attacks.count():
            self.fire()
        elif self.button("Discard…").count():
            self.press("Discard…")
            self.press("Pick all")
            self.press(re.compile(r"Discard \d"))
        else:
            self.press(re.compile("^(Take the hit|Hold course|End turn|Pass)$"))
        self.await_move()

    def fight(self, until=lambda: False):
        self.await_move()
        while not (self.result.count() or until()):
            self.decide()
