"""Flags that several commands share, and their values for the shell to complete."""
