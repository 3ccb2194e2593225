"""Someone at the page, who knows it only by what it shows."""

import json
import math
import re
import shutil

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

USUAL_START = {"ships": ["orion 0113 B"], "puck": "0113"}
CALM = {**USUAL_START, "storms": False}
TOUR_SEED = 3
TOUR = [["1207", "2712"], ["3406", "2603"], ["1207", "1016"], ["2018", "3123"], ["3313", "2010"]]

ON_SCREEN = """([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(document.querySelector(".live > g").getScreenCTM());
    return [at.x, at.y];
}"""

STILL = """async () => {
    await document.fonts.ready;
    const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));
}"""


def with_seed(route):
    """The page never picks a seed, and this test needs the same snow each time."""
    route.continue_(post_data=json.dumps({**route.request.post_data_json, "seed": TOUR_SEED}))


def launch(playwright):
    """The headless shell draws the same pages as the whole browser, for about half the work."""
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not chromium:
        raise RuntimeError("chromium is not on PATH: `make browser` installs it")
    # With no graphics card, emulating one costs more than drawing without it.
    return playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.clicks = 0
        self.prompt = page.locator(".prompt")
        self.tip = page.locator(".board-tip")
        self.ship = page.locator(".piece.ship")
        self.rink = page.get_by_role("group", name="The rink")
        self.clock = page.get_by_role("timer")
        self.log = page.get_by_role("region", name="Log")
        self.orders = page.get_by_role("group", name="Orders")
        self.stops = page.get_by_role("group", name="Stops").get_by_role("button")

    def sit(self, given=(), **settings):
        """Opens a table that the set-up page cannot make, such as one with a seed or some orders given."""
        answer = self.page.request.post(f"{self.url}/api/tables", data={"game": "olympics", **settings})
        assert answer.ok, answer.text()
        self.table = answer.json()
        for seat, order in given:
            self.give(seat, order)
        self.page.goto(f"{self.url}/#/table/{self.table['id']}")

    def give(self, seat, order):
        """An order from behind the scenes, for a seat whose controls are not the point."""
        table = f"{self.url}/api/tables/{self.table['id']}"
        headers = {"Authorization": f"Bearer {self.table['seats'][seat]}"}
        decision = self.page.request.get(table, headers=headers).json()["decision"]
        body = {"order": order, "decision": decision}
        answer = self.page.request.post(f"{table}/orders", data=body, headers=headers)
        assert answer.ok, answer.text()

    def start(self, form=None, **settings):
        """Sits at a rink with no snow, and starts the first turn: at top speed, or with these figures."""
        self.sit(**CALM | settings)
        for name, figure in (form or {}).items():
            self.enter(name, figure)
        self.order("Start turn 1")

    def energy_field(self, name):
        """The field whose label begins so. The parts of the form are unfolded until one has it."""
        expect(self.button("Start turn")).to_be_visible()
        field = self.orders.get_by_label(re.compile(f"^{name}")).and_(self.page.locator("input, select"))
        weapon = re.sub(r"^Arm( |\[ -\])", "", name)
        reload = self.button(re.compile(f"^Change the load: {weapon}"))
        if not field.count() and reload.count():
            self.clicks += 1
            self.activate(reload)
        for part in ("Engines", "Defence", "Systems"):
            if not field.count():
                self.press(re.compile(f"^{part}$"))
        return field.first

    def enter(self, name, value):
        """Fills in one field of the energy form, which counts as a click."""
        field = self.energy_field(name)
        self.clicks += 1
        if isinstance(value, str):
            field.select_option(label=value)
        elif value is True:
            field.check()
        else:
            field.fill(str(value))

    def button(self, name):
        return self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name))

    def press(self, name):
        self.clicks += 1
        self.activate(self.button(name))

    def activate(self, control):
        control.click()

    def settle(self):
        """Waits until the last order has played out."""
        expect(self.page.locator('[aria-busy="true"]')).to_have_count(0)

    def note_prompts(self):
        """Keeps every prompt from now on in the page's `told`, since a slow test could miss a brief one."""
        self.page.evaluate("""() => {
            window.told = [];
            new MutationObserver(() => told.push(document.querySelector(".prompt")?.textContent))
                .observe(document.body, {subtree: true, characterData: true, childList: true});
        }""")

    def order(self, name):
        self.press(name)
        self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def where(self, label):
        column, row = int(label[:2]), int(label[2:])
        drawn = [1.5 * (column - 1), math.sqrt(3) * (row - (1 if column % 2 else 0.5))]
        # Reaching a control may have scrolled the rink away. This also waits until it has stopped moving.
        self.page.locator(".live").scroll_into_view_if_needed()
        return self.page.evaluate(ON_SCREEN, drawn)

    def box(self, part):
        """Its place on the screen, once no late font and no animation can move it."""
        expect(part).to_be_visible()
        self.page.evaluate(STILL)
        return part.bounding_box()

    def drawn_routes(self):
        return self.page.locator(".live .route").evaluate_all("paths => paths.map((each) => each.outerHTML)")

    def point(self, label):
        self.page.mouse.move(*self.where(label))

    def pick(self, label):
        self.clicks += 1
        self.page.mouse.click(*self.where(label))

    def tap(self, label):
        self.page.touchscreen.tap(*self.where(label))

    def plot(self, *labels):
        for label in labels:
            self.pick(label)
            expect(self.stops.last).to_have_text(label)
            self.settle()
            expect(self.orders).to_contain_text(f"to {label}")

    def skate(self, *labels):
        """Plots to each of these hexes that can be reached with no worse than a pole, and finishes the turn."""
        for label in labels:
            self.point(label)
            expect(self.tip).to_contain_text(re.compile("there on impulse|Out of reach|[Yy]our route"))
            if re.search("Safe way|Hits a pole", self.tip.inner_text()):
                self.plot(label)
        self.order(re.compile("^Go( Enter)?$" if "Ready to go" in self.prompt.inner_text() else "[Cc]oast"))
        if "Into the wall?" in self.prompt.inner_text():
            self.order("anyway")

    def unfold(self, name):
        summary = self.orders.locator("summary", has_text=re.compile(f"^{name}$"))
        if not summary.evaluate("summary => summary.parentElement.open"):
            self.clicks += 1
            summary.click()

    def tour(self, turns=5):
        """Plays from the default start, with the puck if it is there to be had."""
        for turn, waypoints in enumerate(TOUR[:turns], 1):
            self.order(f"Start turn {turn}")
            if self.button("Grab the puck").count():
                self.order("Grab the puck")
            self.skate(*waypoints)
