"""The hall of records, its ratings and the daily challenge."""
