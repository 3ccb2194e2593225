"""`wardroom print`: sheets for play on a real table."""

from pathlib import Path
from typing import Annotated

import typer

from wardroom.cli.flags import completion
from wardroom.cli.terminal.console import read_text, refusing, say


def print_kit(
    what: Annotated[
        str,
        typer.Argument(
            help="rink, large-rink, scores, pursuit-cards, pursuit-ships, or for Classic cards or ships.",
            show_default=False,
            autocompletion=completion.kits,
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to put the pages.")] = Path(),
    rink: Annotated[Path | None, typer.Option(metavar="FILE", help="A rink of your own.")] = None,
) -> None:
    """Write pages to print, as SVG. Example: wardroom print large-rink --out sheets

    An Olympics ship's display and energy form print from the browser, under "Print" on the home page.
    """
    from wardroom import paper
    from wardroom.cli.terminal.pictures import save_picture
    from wardroom.olympics.rink_files import read_rink

    with refusing(rink):
        options = read_rink(read_text(rink)) if rink else None
    with refusing():
        pages = paper.pages(what, options)
    with refusing(out):
        out.mkdir(parents=True, exist_ok=True)
    for number, svg in enumerate(pages, 1):
        suffix = f"-{number:02}" if len(pages) > 1 else ""
        path = out / f"{what.lower()}{suffix}.svg"
        save_picture(path, svg)
        say(str(path))
