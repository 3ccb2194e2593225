"""What every route shares: guards, rate limits, bodies and answers."""
