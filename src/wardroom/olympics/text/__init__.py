"""The game in words: reading orders, writing records, and telling what happened or why not."""
