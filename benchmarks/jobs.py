"""How much faster `wardroom simulate` is with `--jobs 2`. It needs two idle cores."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

ROUNDS = 3
BATCHES = {
    "Short games": "squadrons --bots greedy --seeds 1-400",
    "Long games": "olympics --bots greedy --ships orion --seeds 1-60",
}
SPIN = [sys.executable, "-c", "sum(each * each for each in range(30_000_000))"]


def _timed(*commands: list[str]) -> tuple[float, bytes]:
    """Wall-clock seconds for these programs side by side, start-up included, and what they printed."""
    started = time.perf_counter()
    running = [subprocess.Popen(each, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) for each in commands]
    printed = b"".join(each.communicate()[0] for each in running)
    assert not any(each.returncode for each in running)
    return time.perf_counter() - started, printed


def report() -> Iterator[str]:
    ceiling = median(2 * _timed(SPIN)[0] / _timed(SPIN, SPIN)[0] for _ in range(ROUNDS))
    yield f"Two unrelated processes do {ceiling:.2f} times the work of one on this computer"
    for name, flags in BATCHES.items():
        command = [sys.executable, "-m", "wardroom", "simulate", *flags.split(), "--json", "--jobs"]
        rounds = [[_timed([*command, jobs]) for jobs in "12"] for _ in range(ROUNDS)]
        assert len({printed for pair in rounds for _, printed in pair}) == 1, "--jobs changed a result"
        one, two = (median(seconds for seconds, _ in each) for each in zip(*rounds, strict=True))
        yield f"{name}, {flags}: {one:.1f} s with one job, {two:.1f} s with two, {one / two:.2f} times the speed"


if __name__ == "__main__":
    for line in report():
        print(line, flush=True)
