"""The `wardroom` command: one file a subcommand."""
