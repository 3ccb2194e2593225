"""Values for the shell to complete. Each list is loaded only when Tab is pressed."""

from collections.abc import Callable, Iterable


def kits() -> list[str]:
    from wardroom.paper import PRINTOUTS

    return list(PRINTOUTS)


def ships() -> list[str]:
    from wardroom.olympics.fleet.sheets import built_in

    return list(built_in())


def ship_list(incomplete: str) -> list[str]:
    return _continuing(incomplete, ships())


def bot_list(game: str) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        from wardroom.bots import names

        return _continuing(incomplete, names(game))

    return complete


def _continuing(typed: str, names: Iterable[str]) -> list[str]:
    """Each name as the last of a list with commas."""
    earlier, comma, _ = typed.rpartition(",")
    return [f"{earlier}{comma}{name}" for name in names]
