"""The bots that play Squadrons."""
