"""Meets: competitions that an organiser holds among many players."""
