"""The ships that can be flown: their sheets, option mounts and files, and who enters a game."""
