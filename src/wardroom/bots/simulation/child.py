"""The program of a child process: it reads a batch and then seeds, and writes a result for each."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import traceback
import warnings
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

from wardroom.bots.simulation.referee import Referee
from wardroom.bots.simulation.trail import note
from wardroom.core.errors import FileWarning, WardroomError

IDLE_SECONDS = 120
"""A cluster's worker is not told when a batch's client is lost, so a child with no work ends itself."""


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """What a bot prints then goes to standard error, and what it reads is empty."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _listen(pipe: BinaryIO, requests: SimpleQueue[Any]) -> None:
    """If the parent is lost, end at once, even in the middle of a bot's endless loop."""
    try:
        while (request := pickle.load(pipe)) is not None:
            requests.put(request)
        requests.put(None)
    except (EOFError, OSError, pickle.UnpicklingError):
        os._exit(1)


def main(trail_path: str) -> None:
    incoming, outgoing = _take_pipes()
    warnings.simplefilter("ignore", FileWarning)  # the batch has said so once
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()

    def reply(message: object) -> None:
        pickle.dump(message, outgoing)
        outgoing.flush()

    with Path(trail_path).open("ab", buffering=0) as trail:
        faulthandler.enable(trail, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGTERM, trail, all_threads=False, chain=True)
            Path(trail_path).unlink()  # both ends have it open, and now no kill can leave it behind
        try:
            referee = Referee(requests.get(), partial(note, trail))
            reply(message=True)  # ready to play
            while (seed := requests.get(timeout=IDLE_SECONDS)) is not None:
                reply(referee.play(seed))
        except (Empty, BrokenPipeError):
            pass
        except WardroomError as error:
            reply(WardroomError(str(error)))
        except Exception:
            reply(WardroomError(f"Wardroom itself failed, which is a bug.\n{traceback.format_exc()}"))


if __name__ == "__main__":
    main(sys.argv[1])
