"""What any game is: orders, decisions, dice, the record, and the loop that joins them."""
