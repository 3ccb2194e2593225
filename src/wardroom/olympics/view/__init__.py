"""What a seat may know, as plain data, and a game rebuilt from that."""
