"""Energy allocation: the form, the speeds that it may plot, what it costs, and the question that asks for it."""
