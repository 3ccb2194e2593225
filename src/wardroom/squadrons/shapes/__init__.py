"""The shapes of the plain data that Squadrons gives out. `core/shapes.py` says what they are for."""
