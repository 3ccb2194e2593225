"""Is a rink any good? The coach plays it, and the results are summed up."""
