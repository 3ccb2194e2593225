"""The grid, the charts and the units of measure. Nothing here knows a game in play."""
