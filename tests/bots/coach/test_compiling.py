"""Where compiled code is kept, on installs that cannot be written to."""

import numba
import platformdirs
import pytest

from wardroom.bots.olympics.coach.kernel import compiling


def double(number):
    return 2 * number


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """A kernel beside which nothing can be written, even by root, since a file is in the folder's way."""
    (tmp_path / "__pycache__").touch()
    (tmp_path / "rules.py").write_text("SPEED = 1")
    monkeypatch.setattr(compiling, "HERE", tmp_path)
    monkeypatch.setattr(compiling, "_cache_folder", compiling._cache_folder.__wrapped__)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    return tmp_path


def test_with_nowhere_to_write_it_compiles_all_the_same(kernel, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_dir", lambda *_, **__: kernel / "__pycache__" / "home")
    function = compiling.compiled(double)
    assert (function(2), function.stats.cache_path) == (4, None)


def test_in_the_users_cache_an_upgrade_of_any_file_compiles_afresh(kernel, monkeypatch):
    def was_kept():
        function = compiling.compiled(double)
        assert function(2) == 4
        assert function.stats.cache_path.startswith(str(kernel / "home"))
        return bool(function.stats.cache_hits)

    monkeypatch.setattr(platformdirs, "user_cache_dir", lambda *_, **__: kernel / "home")
    assert [was_kept(), was_kept()] == [False, True]
    (kernel / "rules.py").write_text("SPEED = 2")
    assert not was_kept()
