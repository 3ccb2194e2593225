"""Weapons. Each kind is a file in `data/` that names the module with its rules; `base.py` is their interface."""
