"""Direct fire and seekers, whatever the weapon. Each weapon's own rules are in `weapons/`."""
