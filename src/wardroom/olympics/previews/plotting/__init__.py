"""A plan for the turn: the search picks the moves between its stops, and the engine plays them out."""
