from support.fuzzing import SOUND_BODIES, fuzz, fuzzed_server

STARTS_THE_COACH = (
    "/hint",
    "/review",
    "/coach-game",
    "/verdict",
    "/{day}",
    "/try",
)  # scripts/fuzz.py has these too


def test_schemathesis_finds_no_server_error(cluster):
    """On PostgreSQL, which takes fewer texts and numbers than SQLite does."""
    with fuzzed_server(cluster.new_database()) as server:
        statuses, faults = fuzz(server.url, examples=5, seed=1, leave_out=STARTS_THE_COACH)
    assert faults == []
    assert sum(200 in counts for counts in statuses.values()) > len(statuses) / 3
    assert [path for path in SOUND_BODIES if 200 not in statuses[f"POST {path}"]] == []
