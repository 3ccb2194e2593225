"""Fair timing: the things compared take turns, and each gets its median."""

import time
from collections.abc import Callable, Mapping
from statistics import median


def take_turns(contenders: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The median seconds of each, on the wall clock."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            started = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - started)
    return {name: median(each) for name, each in times.items()}
