"""The rink as SVG, drawn from a view. Each layer is a function that gives markup in the units of `layout`."""
