"""What `wardroom simulate` makes of a batch: its folder, reports, table and plot."""
