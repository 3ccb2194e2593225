"""The bots that play the Winter Olympics."""
