"""Section 7: the events. Each is data of one of three kinds; no code knows an event by name."""
