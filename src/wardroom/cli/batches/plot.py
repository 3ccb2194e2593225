"""A batch as a picture: how the scores fall, and the means with their intervals."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wardroom.bots.estimates import Estimate
from wardroom.bots.simulation.batch import Batch
from wardroom.bots.simulation.totals import Standing
from wardroom.cli.batches.report import labelled
from wardroom.core import extras
from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.core.svg import COLOURS
from wardroom.core.words import counted, one_of

_KINDS = (".png", ".svg", ".pdf")
_MOST_BARS = 20
_MARKERS = "osD^vP*X"
_STYLE: Any = {
    "text.parse_math": False,  # a name may hold dollar signs
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.hashsalt": "wardroom",
}


def check_plot(path: Path) -> None:
    if path.suffix.lower() not in _KINDS:
        raise WardroomError(f"The name for --plot must end in {one_of(_KINDS)}.")
    extras.check("matplotlib", extra="plot", purpose="--plot")


def write_plot(path: Path, batch: Batch, rows: Sequence[Json]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    bots = labelled(batch, rows)
    colours = list(COLOURS.values())
    columns = 1  # the scores
    if batch.events:
        columns += 1
    if len(bots) > 1:
        columns += 1
    with rc_context(_STYLE):
        figure = Figure(figsize=(4 * columns, 4.5), layout="constrained")
        figure.suptitle(f"{batch.game.title()}: {counted(len(rows), 'game')}", fontweight="bold")
        panels = iter(figure.subplots(1, columns, squeeze=False)[0])
        bars = _histogram(next(panels), bots, colours, f"{batch.goal} points" if batch.goal else "score")
        if batch.events:
            _intervals(next(panels), [bot.events for bot in bots], colours, "mean points")
        if len(bots) > 1:
            _intervals(panel := next(panels), [{"": bot.wins} for bot in bots], colours, "share of wins")
            panel.set(xlim=(-0.02, 1.02), yticks=[])
        figure.legend(bars, [bot.name for bot in bots], loc="outside lower center", ncols=2, frameon=False)
        figure.savefig(path, dpi=150)


def _histogram(panel: Any, bots: Sequence[Standing], colours: Sequence[str], label: str) -> list[Any]:
    values = [bot.points for bot in bots]
    low, high = math.floor(min(map(min, values))), math.ceil(max(map(max, values)))
    step = math.ceil((high - low + 1) / _MOST_BARS)
    edges = [at - 0.5 for at in range(low, high + step + 1, step)]
    panel.hist(values, bins=edges, color=colours[: len(bots)], rwidth=0.85)
    panel.set(xlabel=label, ylabel="games")
    panel.locator_params(integer=True, min_n_ticks=1)
    return [bars[0] for bars in panel.containers]


def _intervals(
    panel: Any, bots: Sequence[Mapping[str, Estimate]], colours: Sequence[str], label: str
) -> None:
    for place, estimates in enumerate(bots):
        shift = (place - (len(bots) - 1) / 2) * 0.6 / len(bots)
        for line, (value, low, high) in enumerate(estimates.values()):
            panel.plot([low, high], [line + shift] * 2, color=colours[place], linewidth=2)
            panel.plot(value, line + shift, _MARKERS[place % len(_MARKERS)], color=colours[place])
    panel.set_yticks(range(len(bots[0])), list(bots[0]))
    panel.set(xlabel=f"{label}, with 95% intervals", ylim=(len(bots[0]) - 0.5, -0.5))
    panel.grid(axis="x", alpha=0.3)
