"""What the coach keeps between searches."""

import weakref

import numpy as np
import pytest

from wardroom.bots.olympics.coach import world


@pytest.mark.parametrize(("tasks", "kept"), [(10, [0, 1, 2, 3, 3]), (120, [0, 0, 0, 0, 0])])
def test_a_large_table_of_needs_is_made_with_no_other_in_memory(monkeypatch, request, tasks, kept):
    tables, alive = [], []

    def make_needs(_record):
        alive.append(sum(table() is not None for table in tables))
        tables.append(weakref.ref(table := np.zeros(1)))
        return table

    monkeypatch.setattr(world, "make_needs", make_needs)
    request.addfinalizer(world._needs.cache_clear)
    for snow in (b"a", b"a", b"b", b"c", b"d", b"e"):
        world._needs(world._Keyed({"tasks": tasks}, snow))
    assert alive == kept
