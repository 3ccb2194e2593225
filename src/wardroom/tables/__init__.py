"""Stored games and who may sit at them. Not a public API: use the HTTP routes."""
