"""What a hit does: shields, internals, lost guns, body checks, explosions and repair."""
