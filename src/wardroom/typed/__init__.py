"""Playing by typed lines, in a terminal or in the page: short forms of orders, help, and the position in words."""
