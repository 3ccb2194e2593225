"""Why a request to a table fails, other than by the rules of its game."""


class TableError(Exception):
    """Its text is one plain sentence, fit to show to the caller."""


class NotFound(TableError):
    """No such table, seat or preview."""


class UnknownToken(TableError):
    """The token is missing, or was not issued here."""


class Forbidden(TableError):
    """The caller may not do or see this, or not yet."""


class StaleDecision(TableError):
    """The decision number is not the seat's next, and the request is not a repeat."""


class Conflict(TableError):
    """The table is not as the request needs it: the seat is taken, say, or the game has not started."""


class TooMany(TableError):
    """A seat has passed a limit of rate."""


class CannotUndo(TableError):
    """There is no order that the seat may take back."""


class StorageError(TableError):
    """The database cannot be opened, read or written. Nothing was changed."""


class Damaged(StorageError):
    """A table's stored entries do not replay. Trying again will not help."""
