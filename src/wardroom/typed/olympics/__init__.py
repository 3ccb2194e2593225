"""The Winter Olympics by typed lines."""
