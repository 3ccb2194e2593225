"""A bot that plays at a server's table, or in its meet, over HTTP."""
