"""The live tables that were used last. Each carries its history's length, so a stale one is harmless."""

from collections import OrderedDict
from threading import Lock

from wardroom.tables.model.table import Table


class Cache:
    def __init__(self, size: int) -> None:
        self._size = size
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = Lock()

    def get(self, table_id: str) -> Table | None:
        with self._lock:
            if table_id in self._tables:
                self._tables.move_to_end(table_id)
            return self._tables.get(table_id)

    def keep(self, table: Table) -> None:
        """Holds a table as committed, unless a later state of it is held already."""
        with self._lock:
            held = self._tables.get(table.terms.id)
            if held is None or held.history.length <= table.history.length:
                self._tables[table.terms.id] = table
            if len(self._tables) > self._size:
                self._tables.popitem(last=False)
