"""Tells players by mail or chat that it is their move. Apprise is imported only if notices are set up."""
