"""What axe, the accessibility checker, finds on a page."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

RUN = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""


def faults(page: Page) -> list[str]:
    """Runs all of axe's default rules on the page as it stands, in light and in dark."""
    if not page.evaluate("'axe' in window"):
        # The page's content security policy would refuse a script tag.
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {each}" for each in page.evaluate(RUN)]
    return found
