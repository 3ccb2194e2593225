"""Ship systems other than weapons, one module each. `base.py` is the interface that they share with weapons."""
