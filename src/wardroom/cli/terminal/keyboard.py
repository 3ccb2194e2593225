"""Reading typed lines, and wiping what one player left in the terminal before another sits down."""

import io
import sys
from contextlib import suppress

from rich.console import Console

from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.words import quoted

ERASE_SCROLLBACK = "\x1b[3J"


def prepare() -> None:
    """No letter may stop a game, and where Python has line editing, the arrow keys work."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401


def read(console: Console, prompt: str) -> str:
    """One line. From a pipe it is echoed, as a terminal would."""
    try:
        if sys.stdin.isatty():
            return input(prompt)
        line = rest = sys.stdin.readline(MAX_ORDER_CHARS + 2)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_ORDER_CHARS)
        if not line:
            raise EOFError
    except (EOFError, KeyboardInterrupt):
        console.print()
        raise
    console.print(prompt + quoted(line.strip())[1:-1])
    return line


def drop_keys_typed_ahead() -> None:
    """A stray Enter must not answer a question that nobody has seen."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def wipe(console: Console) -> None:
    """Clears the screen, the scrollback, and the lines that the up arrow would bring back."""
    if console.is_terminal and not console.is_dumb_terminal:
        console.clear()
        console.file.write(ERASE_SCROLLBACK)
        console.file.flush()
    else:
        console.print("\n" * console.height)
    if readline := sys.modules.get("readline"):
        readline.clear_history()
    drop_keys_typed_ahead()
