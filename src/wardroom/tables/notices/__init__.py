"""What "your move" notices keep in the database: players' addresses, and the waits to tell them of."""
