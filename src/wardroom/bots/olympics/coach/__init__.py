"""The coach: a beam search over a compiled model of the rink."""
