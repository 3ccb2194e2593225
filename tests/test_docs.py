"""The Python examples in the README and the docs run as they are written."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in PAGES
    if page.name != "http.md"  # its example needs a server
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL), 1)
]


def test_the_readme_has_an_example():
    assert EXAMPLES[0].id == "README.md-1"


@pytest.mark.parametrize("code", EXAMPLES)
def test_example_runs(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_into_a_page_lead_to_a_heading(page):
    def anchors(name):
        text = (page.parent / (name or page.name)).read_text("utf-8").lower()
        return {re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in re.findall(r"(?m)^#+ (.*)", text)}

    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [(name, anchor) for name, anchor in links if anchor not in anchors(name)] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_files_that_the_architecture_names_are_there():
    pages = ("architecture.md", "develop/extending.md")
    text = "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages)
    paths = [each for each in re.findall(r"`([\w.]+/[\w./]*)`", text) if each.islower()]
    assert "core/game.py" in paths
    homes = (ROOT, ROOT / "src" / "wardroom")
    assert [each for each in paths if not any((home / each).exists() for home in homes)] == []
