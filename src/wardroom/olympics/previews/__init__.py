"""Answers to "what if" for the page, each worked out on a game rebuilt from the asker's view."""
