"""Keeping live cards true: the outbox in the store, delivered to Discord."""
