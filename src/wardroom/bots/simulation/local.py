"""A batch on this computer's cores."""

from collections.abc import Generator, Sequence
from queue import SimpleQueue
from threading import Event, Lock, Thread

from wardroom.bots.simulation.batch import Batch, Result
from wardroom.bots.simulation.worker import Worker


def play_locally(batch: Batch, seeds: Sequence[int], jobs: int) -> Generator[Result, None, None]:
    """Results as they come. A worker takes the next seed when it is free, so none waits for another."""
    left, taking, stopped = iter(seeds), Lock(), Event()
    results: SimpleQueue[Result | Exception] = SimpleQueue()

    def take() -> int | None:
        with taking:
            return None if stopped.is_set() else next(left, None)

    def work(worker: Worker) -> None:
        try:
            while (seed := take()) is not None:
                results.put(worker.play(seed))
        except Exception as error:
            results.put(error)
        finally:
            worker.close()

    workers = [Worker(batch) for _ in range(min(jobs, len(seeds)))]
    threads = [Thread(target=work, args=(worker,), daemon=True) for worker in workers]
    try:
        for thread in threads:
            thread.start()
        for _ in seeds:
            if isinstance(result := results.get(), Exception):
                raise result
            yield result
    except BaseException:
        stopped.set()
        for worker in workers:
            worker.cancel()
        raise
    finally:
        for thread in filter(Thread.is_alive, threads):
            thread.join()
