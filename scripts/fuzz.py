"""A long run of Schemathesis on each database: python scripts/fuzz.py [EXAMPLES FOR EACH ROUTE] [SEED]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.fuzzing import fuzz, fuzzed_server
from support.post import MailServer
from support.postgres import own_cluster

if __name__ == "__main__":
    examples, seed = [*map(int, sys.argv[1:]), *(100, 1)[len(sys.argv) - 1 :]]
    failed = False
    with TemporaryDirectory() as folder, own_cluster() as cluster:
        notices = Path(folder) / "notices.toml"
        notices.write_text(f'[services.mail]\nurl = "{MailServer().url}"\n')  # ours, on loopback
        databases = {"PostgreSQL": cluster.start().new_database(), "SQLite": f"sqlite:///{folder}/club.db"}
        for name, database in databases.items():
            with fuzzed_server(database, "--url", "http://localhost", "--notices", str(notices)) as server:
                statuses, faults = fuzz(server.url, examples, seed)
            for route, counts in statuses.items():
                print(route, dict(sorted(counts.items())))
            total = sum(counts.total() for counts in statuses.values())
            print(
                *faults, f"{name}: {total} requests to {len(statuses)} routes, {len(faults)} faults", sep="\n"
            )
            failed |= bool(faults)
    sys.exit(failed)
