"""Section 7: the events. Each is a line of one of four kinds; no code knows an event by name."""
