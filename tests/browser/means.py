"""Players who have no mouse."""

import re

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from browser.player import Player

MOST_TABS = 120
# What a screen reader would say unasked: text that arrives in a live region.
LISTEN = """() => {
    window.heard = [];
    const live = '[role="log"], [role="status"], [role="alert"], [aria-live="polite"]';
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes)
            for (const node of type === "characterData" ? [target] : addedNodes) {
                const element = node instanceof Element ? node : node.parentElement;
                const spoken = element?.closest(live) && !element.closest('[aria-hidden="true"]');
                if (spoken && element.checkVisibility()) heard.push(node.textContent);
            }
    }).observe(document, { subtree: true, childList: true, characterData: true });
}"""


class Toucher(Player):
    def activate(self, control):
        control.tap()

    def drag(self, *paths):
        """Each finger's start and end."""
        screen = self.page.context.new_cdp_session(self.page)
        fingers = list(zip(paths[::2], paths[1::2], strict=True))
        for step in range(6):
            points = [
                {"id": number, "x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
                for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
            ]
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def pinch(self, label, factor):
        x, y = self.where(label)
        self.drag((x, y - 30), (x, y - 30 * factor), (x, y + 30), (x, y + 30 * factor))

    def hex_width(self):
        return self.where("0301")[0] - self.where("0101")[0]

    def coast(self):
        self.order("Coast to the end")
        if "Into the wall?" in self.prompt.inner_text():
            self.page.wait_for_timeout(600)  # a quicker tap would count as half of a double one
            self.order("anyway")


class Presser(Player):
    def activate(self, control):
        expect(control).to_be_enabled()
        target = control.element_handle()
        for _ in range(MOST_TABS):
            if target.evaluate("element => element === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def steer(self, start, end):
        """Moves the cursor from one hex to another."""
        for part, keys in ((slice(2), ("Left", "Right")), (slice(2, 4), ("Up", "Down"))):
            way = int(end[part]) - int(start[part])
            strides, steps = divmod(abs(way), 5)
            for key in ["Shift+Arrow"] * strides + ["Arrow"] * steps:
                self.page.keyboard.press(key + keys[way > 0])

    def play_out(self):
        while "Final score" not in (prompt := self.prompt.inner_text()):
            if "Choose your speed" in prompt or "for the next" in prompt:
                expect(self.button(re.compile(r"^Start turn"))).to_be_enabled()
                self.key("Enter")
            else:
                self.key("c")


class Listener(Player):
    """Knows only what a screen reader says, and only types."""

    def __init__(self, page, url):
        super().__init__(page, url)
        page.add_init_script(f"({LISTEN})()")
        self.field = page.get_by_role("textbox", name="Your order")
        self.account = page.get_by_role("log", name="Account")
        self.mark = 0

    def begin_typing(self):
        expect(self.button("Type orders")).to_be_attached()
        self.page.keyboard.press("Tab")
        self.page.keyboard.press("Enter")
        expect(self.field).to_be_focused()

    def heard(self):
        return "\n".join(self.page.evaluate("heard"))

    def last_heard(self):
        return "\n".join(self.page.evaluate("mark => heard.slice(mark)", self.mark))

    def hear(self, *any_of):
        said = (
            "([mark, wanted]) => heard.slice(mark).some((text) => wanted.some((each) => text.includes(each)))"
        )
        try:
            self.page.wait_for_function(said, arg=[self.mark, any_of], timeout=20_000)
        except Timeout:
            raise AssertionError(f"None of {any_of} was said, but:\n{self.last_heard()}") from None

    def type(self, line, *any_of):
        expect(self.page.locator('.typed[data-settled="true"]')).to_be_attached()
        self.mark = self.page.evaluate("heard.length")
        self.page.keyboard.type(line)
        self.page.keyboard.press("Enter")
        self.hear(*any_of)

    def type_until_the_end(self, next_line):
        endings = ("Game over", "The result and")
        cues = ("Type ", "Steer", "Enter passes", "Enter ends", "You could type", "order again", *endings)
        self.type("now", *cues)
        while not any(each in self.last_heard() for each in endings):
            self.type(next_line(), *cues)

    def whole_log(self):
        headers = {"Authorization": f"Bearer {self.table['seats']['Red']}"}
        return self.page.request.get(f"{self.url}/api/tables/{self.table['id']}", headers=headers).json()[
            "log"
        ]
