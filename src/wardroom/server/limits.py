"""The server's limits, each well above real use. docs/build/http.md and docs/host/hosting.md list them."""

from typing import NamedTuple

MAX_BODY_BYTES = 64 * 1024  # any request that carries no file
MAX_FILES_BYTES = 2_500_000  # a game's two files of 100,000 characters, however JSON escapes them
MAX_OPTION_VALUES = 1000  # of a new table, counting each item of a list
MAX_RINK_CHARS = 50_000  # a rink file in the editor
MAX_CONTRIBUTION_CHARS = 256
MAX_NUMBER = 2**31 - 1  # decisions and log ids
MAX_STREAMS = 2000
HEAVY_JOBS_RUNNING = 2  # in each queue; more threads would only share one interpreter lock
HEAVY_JOBS_WAITING = 32
MAX_REPLAY_BYTES = 64_000_000  # the JSON of its frames, on all its pages
MAX_REPLAY_SECONDS = 60  # of a processor
SHORT_REPLAY_SECONDS = 1.0  # a replay that needs more, or has a longer record, is made in another process
SHORT_RECORD_CHARS = 200_000
LONG_REPLAYS_AT_ONCE = 8  # one is made, and the rest wait
LONG_REPLAYS_EACH = 3
REPLAYS_KEPT = 8  # compressed, for their later pages
ANSWERS_AT_ONCE = {"hint": 32, "review": 8, "game": 4, "verdict": 4}  # each has at most one job waiting
ANSWERS_KEPT = 32  # finished reviews, coach's games and verdicts, in memory
BOTS_THINKING = 4  # the rest take their turn


class Rate(NamedTuple):
    amount: int
    what: str
    seconds: int

    def __str__(self) -> str:
        return f"{self.amount:,} {self.what} in {self.seconds // 60} minutes"


# For each client of a club, which may be a whole club behind one address.
RATES = {
    "players": Rate(300, "new players", 3600),
    "tables": Rate(300, "new tables", 3600),
    "meets": Rate(100, "new meets", 3600),
    "messages": Rate(600, "chat messages", 300),
    "uploads": Rate(300, "uploaded files", 600),
    "codes": Rate(30, "requests for a code", 3600),
    "coach": Rate(1800, "seconds of the coach's time", 3600),
    "work": Rate(300, "seconds of work on replays, files and the hall", 600),
    "rinks": Rate(120, "seconds of work on rinks", 600),
}
STREAMS_EACH = 400
ANSWERS_EACH = {"hint": 24, "review": 6, "game": 3, "verdict": 3}
CLIENTS_REMEMBERED = 20_000


KEEP_ALIVE_SECONDS = 15.0  # the longest that a stream of events stays silent
