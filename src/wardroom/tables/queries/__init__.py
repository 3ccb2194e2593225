"""Questions about many tables, answered from stored summaries. No game is replayed."""
