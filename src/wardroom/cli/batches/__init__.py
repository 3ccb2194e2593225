"""How `wardroom simulate` runs a batch, and what it makes of it: a folder, reports, a table and a plot."""
