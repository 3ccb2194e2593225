"""The rules of a meet, as plain functions. Nothing here has SQL."""
