"""Replays for the page and for scripts: making them within limits, and writing them whole or by pages."""
