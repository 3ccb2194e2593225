"""What runs between requests or beside them: streams, timers, bots and heavy jobs."""
