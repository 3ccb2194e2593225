"""A table and the changes that can be made to it, as plain values. No SQL."""
