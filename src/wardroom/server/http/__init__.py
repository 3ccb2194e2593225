"""What every route shares: guards, rate limits, the caller's context, bodies and answers."""
