"""`!top` and `!stats`."""
