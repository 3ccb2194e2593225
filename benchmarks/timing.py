"""Fair timing: the things compared take turns, and each gets its median."""

import resource
import time
from collections.abc import Callable, Mapping
from statistics import median


def cpu_seconds() -> float:
    """Of this process and its finished children. Other programs disturb that less than the wall clock."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def take_turns(contenders: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The median seconds of each."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            started = cpu_seconds()
            run()
            times[name].append(cpu_seconds() - started)
    return {name: median(each) for name, each in times.items()}
