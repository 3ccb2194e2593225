"""Squadrons by typed lines."""
