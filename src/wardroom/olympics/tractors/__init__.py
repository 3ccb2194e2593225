"""Tractor beams, and what they hold: the puck, ships and seekers."""
