import pytest
from playwright.sync_api import sync_playwright

from browser.player import DESKTOP, Player, launch
from support.serving import serve


@pytest.fixture(scope="module")
def chromium():
    """Kept no longer than a module: while Playwright runs, other tests cannot start an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("browser"), hurried=True) as running:
        yield running


@pytest.fixture
def unused_server(tmp_path):
    """For a newcomer. All who visit `server` are its one local player, with whatever other tests have played."""
    with serve(tmp_path, hurried=True) as running:
        yield running


@pytest.fixture
def visit(chromium, server):
    """Makes players, and fails the test if a console shows an error other than the `expected` one."""
    contexts, errors = [], []

    def make(device=DESKTOP, url=server.url, motion="reduce", expected=None, role=Player):
        def note(message):
            if message.type == "error" and not (expected and expected in message.text):
                errors.append(f"{message.text} at {message.location['url']}")

        contexts.append(chromium.new_context(**device, reduced_motion=motion))
        page = contexts[-1].new_page()
        page.on("console", note)
        page.on("pageerror", errors.append)
        return role(page, url)

    yield make
    seen = list(errors)
    for context in contexts:
        context.close()
    assert seen == []


@pytest.fixture
def player(visit):
    return visit()
