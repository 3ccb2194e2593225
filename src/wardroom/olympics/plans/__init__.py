"""Plans answer questions for a ship: its route for this turn, and its standing orders."""
