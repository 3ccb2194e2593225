"""How a ship moves: speed, maneuvers, ice, snow, and the ways in which they go wrong."""
