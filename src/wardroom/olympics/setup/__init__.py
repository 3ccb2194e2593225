"""What is settled before turn 1: settings, options, rink files and starting places."""
