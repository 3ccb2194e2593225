"""Speed measurements, each a ratio or a figure from one run. `make bench` runs them all."""
