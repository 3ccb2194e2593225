"""What only happens with several ships: order of movement, links, fire, seekers and tie-breaks."""
