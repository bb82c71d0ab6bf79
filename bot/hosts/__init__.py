"""Hosts run the games and the bookkeeping against the store. They know no Discord."""
