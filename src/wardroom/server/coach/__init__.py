"""The coach's processes, and the hints, reviews and games that the server asks of them."""
