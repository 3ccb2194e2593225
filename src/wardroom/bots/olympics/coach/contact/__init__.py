"""The coach among rivals: what to fire, launch, hold and bid is tried out on the real engine."""
