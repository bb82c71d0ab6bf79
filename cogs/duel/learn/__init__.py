"""`!learn`: short lessons in the duel and its draft."""
