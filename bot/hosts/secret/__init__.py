"""Guess the secret, run against the store."""
