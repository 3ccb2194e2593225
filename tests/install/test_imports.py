"""import-linter can forbid only the libraries that it is told of. This holds the games to no library at all."""

import sys

import grimp

from wardroom import games


def test_the_games_import_only_the_standard_library():
    graph = grimp.build_graph("wardroom", include_external_packages=True, cache_dir=None)
    modules = {"wardroom", "wardroom.games"}
    for package in ("core", *games.NAMES):
        modules |= {f"wardroom.{package}", *graph.find_descendants(f"wardroom.{package}")}
    imported = {
        name.partition(".")[0] for each in modules for name in graph.find_modules_directly_imported_by(each)
    }
    assert imported - sys.stdlib_module_names == {"wardroom"}
