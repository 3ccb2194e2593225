"""The shapes of the plain data that the Olympics gives out. `core/shapes.py` says what they are for."""
