"""A real `wardroom` process, for tests that need one."""

import re
import subprocess
import sys
import threading

WARDROOM = [sys.executable, "-m", "wardroom"]
HURRIED = [
    sys.executable,
    "-c",
    "from wardroom.tables.model import bot_seats; bot_seats.pause_for = lambda question: 0\n"
    "from wardroom.bots.olympics import kit, review; review.EFFORT = kit.OWN_GAME_EFFORT = 20_000\n"
    "from wardroom.bots.squadrons import kit, review; review.EFFORT, kit.OWN_GAME_EFFORT = 120, 30\n"
    "from wardroom.server.routes import coach; coach.WAKES_AHEAD = False\n"
    "import gc; gc.set_threshold(20_000)\n"
    "from wardroom.cli.main import app; app()",
]
PATIENCE = 60


class Server:
    """Started once this returns. Leaving the `with` block kills it."""

    def __init__(self, *command, **popen):
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen)
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        announced = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        watchdog.cancel()
        if not announced:
            self.kill()
            raise RuntimeError(f"{command} did not announce a URL")
        self.url, self.port = announced[0], int(announced[1])

    def kill(self):
        """SIGKILL, so that nothing gets tidied up."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def serve(data, port=0, hurried=False, flags=(), **popen):
    """With `hurried`, bots answer with no pause, and the coach thinks little and starts only when asked."""
    return Server(
        *(HURRIED if hurried else WARDROOM),
        "serve",
        "--port",
        str(port),
        "--data",
        str(data),
        *flags,
        **popen,
    )
