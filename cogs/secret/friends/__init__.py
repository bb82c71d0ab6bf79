"""`!secret friends`: one board that everyone in a channel may play once."""
