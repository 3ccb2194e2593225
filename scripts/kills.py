"""Kills a server under load, on SQLite and then with two workers on PostgreSQL: python scripts/kills.py [KILLS]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.kills_under_load import kill_under_load
from support.postgres import own_cluster

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 50
    with TemporaryDirectory() as folder:
        print("SQLite:", kill_under_load(f"sqlite:///{folder}/club.db", kills), flush=True)
    with own_cluster(options="") as cluster:
        print("PostgreSQL:", kill_under_load(cluster.start().new_database(), kills, workers=2))
